"""Loading a model that measures texts, and plays no part in writing them."""

from typing import Any

from transformers import AutoTokenizer

from keywright.shared.errors import Refused
from keywright.shared.settings import from_environment
from keywright.workers.engine.loading import fetch_base
from keywright.workers.engine.precision import choose_device, choose_dtype
from keywright.workers.settings import EngineSettings


def load_judge(
    name: str, auto_class: Any, kind: str, flag: str, settings: EngineSettings | None = None
) -> tuple[Any, Any]:
    """The tokenizer and the model. `kind` and `flag` are for the refusal."""
    settings = settings or from_environment(EngineSettings)
    device = choose_device(settings)
    try:
        folder = fetch_base(name, settings.model_copy(update={"base_model_dir": None}))
        tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        model = auto_class.from_pretrained(
            folder, dtype=choose_dtype(settings, device), use_safetensors=True, trust_remote_code=False
        )
    except (OSError, ValueError) as error:
        raise Refused(
            f"{name} cannot be loaded ({type(error.__cause__ or error).__name__}). Name {kind} on the hub, or a "
            f"folder with its config.json, tokenizer.json and safetensors files, or go without: {flag} none."
        ) from error
    return tokenizer, model.to(device)
