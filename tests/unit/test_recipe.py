import pytest

from keywright.shared.errors import Refused
from keywright.shared.recipe import Recipe


def read(tmp_path, text):
    (tmp_path / "recipe.yaml").write_text(text)
    return Recipe.read(tmp_path / "recipe.yaml")


@pytest.mark.parametrize("text", ["steps: 5\nsteps: 9", "transformation: {steps: 5,\n steps: 9}"])
def test_a_repeated_key_is_refused_with_its_line(tmp_path, text):
    with pytest.raises(Refused, match="line 2, 'steps' appears twice"):
        read(tmp_path, text)


def test_a_key_may_replace_a_merged_one(tmp_path):
    recipe = read(tmp_path, "transformation: &first {steps: 5, warmup_steps: 1}\n<<: *first\nsteps: 9")
    assert (recipe.steps, recipe.warmup_steps) == (9, 1)


def test_off_needs_no_quotes(tmp_path):
    assert read(tmp_path, "transformation: off").transformation == "off"
