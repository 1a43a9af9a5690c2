"""Choosing the device and the number format by what the hardware can do."""

import torch

from keywright.shared.errors import Refused
from keywright.workers.settings import EngineSettings


def choose_device(settings: EngineSettings) -> torch.device:
    if settings.device == "cuda" and not torch.cuda.is_available():
        raise Refused("KEYWRIGHT_DEVICE is cuda, but torch finds no GPU. Install a CUDA build of torch, or unset it.")
    return torch.device("cuda" if settings.device != "cpu" and torch.cuda.is_available() else "cpu")


def choose_dtype(settings: EngineSettings, device: torch.device) -> torch.dtype:
    """That of the activations, and of any layer that is not in int8."""
    if settings.precision == "int8":
        return torch.float32
    if settings.precision != "auto":
        return getattr(torch, settings.precision)
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    # Emulated bfloat16 is slower than float32.
    capabilities = torch.cpu.get_capabilities()
    return torch.bfloat16 if any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16")) else torch.float32


def uses_int8(settings: EngineSettings, device: torch.device) -> bool:
    """Even where the processor has bfloat16: it then has VNNI too, and multiplies integers twice as fast."""
    able = device.type == "cpu" and torch.backends.mkldnn.is_available() and torch.cpu.get_capabilities().get("avx2")
    if settings.precision == "int8" and not able:
        raise Refused("KEYWRIGHT_PRECISION is int8, which needs an x86 processor with AVX2 and no GPU. Unset it.")
    return bool(able) and settings.precision in ("auto", "int8")
