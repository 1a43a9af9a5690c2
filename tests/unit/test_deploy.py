"""The manifests cannot be run here, but they can be kept in step with the command and its settings."""

import re
from pathlib import Path

import pytest
import typer
import yaml

from keywright.scheduler.cli import app
from keywright.shared.settings import Settings
from keywright.workers.settings import EngineSettings

DEPLOY = Path(__file__).parents[2] / "deploy"


def commands(node):
    if isinstance(node, dict) and node.get("command", [""])[0] == "keywright":
        yield node["command"]
    elif isinstance(node, dict | list):
        for part in node.values() if isinstance(node, dict) else node:
            yield from commands(part)


@pytest.mark.parametrize("pattern", ["compose.yaml", "kuberay/*.yaml"])
def test_each_deployment_serves_every_role(pattern):
    serve = typer.main.get_command(app).commands["serve"]
    manifests = [list(yaml.safe_load_all(path.read_text())) for path in DEPLOY.glob(pattern)]
    roles = [serve.make_context("serve", command[2:]).params["role"] for command in commands(manifests)]
    assert sorted(role for [role] in roles) == ["api", "scheduler", "worker"]


def test_every_variable_is_a_setting():
    text = "".join(path.read_text() for path in DEPLOY.rglob("*") if path.is_file())
    named = {name.lower() for name in re.findall(r"KEYWRIGHT_(\w+)", text)}
    assert {"broker_url"} < named <= {*Settings.model_fields, *EngineSettings.model_fields}
