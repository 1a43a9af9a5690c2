"""`keywright train discriminator` without a service, and what it makes in `keywright run`."""

import json
import shlex
from contextlib import ExitStack
from itertools import product

from tests.rig.deployment import short_folder
from tests.rig.lessons import NOUNS
from tests.rig.processes import KEYWRIGHT, Process, clean_environment

WORDING = {"calm": "The {} opened in the morning near the {}.", "urgent": "Start work at the {} and finish the {} now!"}


def test_a_discriminator_is_trained_and_used_by_name_at_once(models):
    with short_folder() as folder, ExitStack() as cleanup:
        settings = {"KEYWRIGHT_HOME": folder / "home", "KEYWRIGHT_MODELS_DIR": models, "TMPDIR": folder}
        environment = clean_environment() | {name: str(path) for name, path in settings.items()}

        def keywright(name, arguments):
            process = Process([KEYWRIGHT, name, *shlex.split(arguments)], folder / name, environment, cwd=folder)
            cleanup.callback(process.kill_all)
            assert process.start().wait() == 0, process.output()
            return process.output()

        rows = [f"{text.format(*nouns)},{label}" for nouns in product(NOUNS, NOUNS) for label, text in WORDING.items()]
        (folder / "texts.csv").write_text("\n".join(["Text,Label", *rows, "It has no label.,"]))
        (folder / "recipe.yaml").write_text("steps: 20\nvalidation_steps: 10")
        said = keywright("train", "discriminator texts.csv --name mood --from tiny --recipe recipe.yaml")
        assert said.endswith("mood@1\n")
        assert [part for part in ("1 no label", ", accuracy ", "held-out accuracy: ") if part not in said] == []

        (folder / "in.csv").write_text("keywords\nferry\n")
        advised = said.partition("Use it with `")[2].partition("`")[0]
        assert '--attributes \'{"mood": ' in advised
        keywright("run", f"in.csv -o out.jsonl {advised}")
        assert "ferry" in json.loads((folder / "out.jsonl").read_text())["text"].lower()
