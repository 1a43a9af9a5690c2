"""Each stack is started once and kept to the end."""

import pytest
import torch

from keywright.shared.catalog import find_model
from keywright.shared.recipe import Recipe
from keywright.shared.training import Sample
from keywright.workers.training.checkpoint import FileCheckpoints
from keywright.workers.training.session import train_prompt_model
from tests.rig.lessons import PARAGRAPHS, RECIPE
from tests.rig.processes import watchful_environment


@pytest.fixture(scope="session")
def hosts_named(tmp_path_factory):
    return tmp_path_factory.mktemp("watchful") / "hosts"


@pytest.fixture(scope="session")
def embedded(start_service, hosts_named):
    """Its one actor holds every core, as by default."""
    variables = watchful_environment(hosts_named)
    with start_service("embedded", variables=variables, actors=None, trainings=None, precision="float32") as service:
        yield service


@pytest.fixture(scope="session")
def cluster(start_service):
    with start_service("redis", actors=1, trainings=None, precision="float32") as service:
        yield service


@pytest.fixture(scope="session")
def unbroken(models, tmp_path_factory):
    """The lesson's model, from one worker on two cores that nothing interrupts."""
    folder, threads = tmp_path_factory.mktemp("unbroken"), torch.get_num_threads()
    samples = [Sample(texts=(paragraph,)) for paragraph in PARAGRAPHS]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KEYWRIGHT_PRECISION", "float32")
        torch.set_num_threads(2)
        start, checkpoints = find_model("tiny", models), FileCheckpoints(folder)
        model = train_prompt_model(Recipe(**RECIPE), samples, start, folder, checkpoints, lambda _: None)
    torch.set_num_threads(threads)
    return model
