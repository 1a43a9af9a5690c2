"""Arranging the weights of a GPT-2 or Llama model for the one `Decoder`."""

import hashlib
from functools import partial
from math import tau
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from safetensors import safe_open
from torch import Tensor

from keywright.shared.errors import Refused
from keywright.workers.engine.base_files import BaseFiles
from keywright.workers.engine.decoder import Block, Decoder, Layer
from keywright.workers.engine.linear import Int8Linear, Linear, int8_linear

_TANH_GELU = partial(F.gelu, approximate="tanh")
_ACTIVATIONS: dict[str, Layer] = {"silu": F.silu, "gelu_new": _TANH_GELU, "gelu_pytorch_tanh": _TANH_GELU}


def load_decoder(folder: Path, device: torch.device, dtype: torch.dtype, int8: bool = False) -> Decoder:
    files = BaseFiles(folder, device, dtype)
    family = files.config.get("model_type")
    if family not in ("gpt2", "llama"):
        raise Refused(f"The base model is a {family!r} model. Use one of the GPT-2 or Llama family.")
    # GPT-2 loses too much in int8: its likeliest token changes about one time in six.
    llama = family == "llama"
    source = "embed_tokens.weight" if llama else "wte.weight"
    tied = files.config.get("tie_word_embeddings", not llama) and "lm_head.weight" not in files
    head = _int8(files, "head", [source if tied else "lm_head.weight"], None) if int8 and llama else None
    # Beside an int8 head it is only looked up, so it stays in its file and only the rows in use take memory.
    embedding = files.stored(source) if head else files.read(source)
    head = head or Linear("head", embedding if tied else files.read("lm_head.weight"), None)
    parts = _llama(files, int8, device) if llama else _gpt2(files)
    return Decoder(**parts, dtype=dtype, embedding=embedding, head=head, fingerprint=fingerprint(folder))


def fingerprint(folder: Path) -> str:
    """Names a base model by the first row of each matrix, whatever its folder, sharding or stored precision."""
    rows = {}
    for path in folder.glob("*.safetensors"):
        with safe_open(path, "pt") as file:
            for name in file.keys():  # noqa: SIM118
                if len(file.get_slice(name).get_shape()) == 2 and "lm_head" not in name:
                    rows[name.removeprefix("transformer.")] = file.get_slice(name)[0].bfloat16().view(torch.int16)
    return hashlib.sha256(torch.cat([rows[name] for name in sorted(rows)]).numpy().tobytes()).hexdigest()[:16]


def _gpt2(files: BaseFiles) -> dict[str, Any]:
    config = files.config
    if config.get("scale_attn_by_inverse_layer_idx") or not config.get("scale_attn_weights", True):
        raise Refused("The base model scales its attention in a way that is not supported. Use a standard GPT-2.")

    def transposed(name: str, layer: str) -> Linear:
        return Linear(name, files.read(f"{layer}.weight").T, files.read(f"{layer}.bias"))

    def norm(layer: str) -> Layer:
        module = torch.nn.LayerNorm(config["n_embd"], config.get("layer_norm_epsilon", 1e-5))
        module.load_state_dict({part: files.read(f"{layer}.{part}") for part in ("weight", "bias")}, assign=True)
        return module.requires_grad_(False)

    blocks = [
        Block(
            attention_norm=norm(f"h.{n}.ln_1"),
            qkv=transposed(f"{n}.qkv", f"h.{n}.attn.c_attn"),
            out=transposed(f"{n}.out", f"h.{n}.attn.c_proj"),
            mlp_norm=norm(f"h.{n}.ln_2"),
            up=transposed(f"{n}.up", f"h.{n}.mlp.c_fc"),
            activation=_activation(config.get("activation_function", "gelu_new")),
            down=transposed(f"{n}.down", f"h.{n}.mlp.c_proj"),
        )
        for n in range(config["n_layer"])
    ]
    heads, positions = config["n_head"], files.read("wpe.weight")
    sizes = {"heads": heads, "kv_heads": heads, "head_size": config["n_embd"] // heads, "max_positions": len(positions)}
    return {"blocks": blocks, "norm": norm("ln_f"), "position_embedding": positions, "frequencies": None, **sizes}


def _llama(files: BaseFiles, int8: bool, device: torch.device) -> dict[str, Any]:
    config = files.config
    heads = config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    frequencies = _frequencies(config, head_size).to(device)
    activation = _activation(config.get("hidden_act", "silu"))

    def fused(name: str, module: str, *parts: str) -> Linear:
        weights, biases = ([f"{module}.{part}_proj.{kind}" for part in parts] for kind in ("weight", "bias"))
        bias = files.read(*biases) if biases[0] in files else None
        rounded = _int8(files, name, weights, bias) if int8 else None
        return rounded or Linear(name, files.read(*weights), bias)

    def norm(layer: str) -> Layer:
        weight = files.read(f"{layer}.weight")
        return partial(F.rms_norm, normalized_shape=weight.shape, weight=weight, eps=config.get("rms_norm_eps", 1e-6))

    def gated(x: Tensor) -> Tensor:
        gate, up = x.chunk(2, dim=-1)
        return activation(gate) * up

    blocks = [
        Block(
            attention_norm=norm(f"layers.{n}.input_layernorm"),
            qkv=fused(f"{n}.qkv", f"layers.{n}.self_attn", "q", "k", "v"),
            out=fused(f"{n}.out", f"layers.{n}.self_attn", "o"),
            mlp_norm=norm(f"layers.{n}.post_attention_layernorm"),
            up=fused(f"{n}.up", f"layers.{n}.mlp", "gate", "up"),
            activation=gated,
            down=fused(f"{n}.down", f"layers.{n}.mlp", "down"),
        )
        for n in range(config["num_hidden_layers"])
    ]
    sizes = {
        "heads": heads,
        "kv_heads": config.get("num_key_value_heads") or heads,
        "head_size": head_size,
        "max_positions": config.get("max_position_embeddings", 2048),
    }
    return {"blocks": blocks, "norm": norm("norm"), "position_embedding": None, "frequencies": frequencies, **sizes}


def _int8(files: BaseFiles, name: str, weights: list[str], bias: Tensor | None) -> Linear | None:
    """Straight from the stored precision, which spares a copy. None if the layer does not suit int8."""
    layer = int8_linear(name, files.stored(*weights), bias)
    return layer if isinstance(layer, Int8Linear) else None


def _frequencies(config: dict[str, Any], head_size: int) -> Tensor:
    """Of the rotary positions, [d / 2], in radians a position."""
    rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
    theta = rope.get("rope_theta") or config.get("rope_theta", 10_000)
    plain = 1 / theta ** (torch.arange(0, head_size, 2) / head_size)
    match rope.get("rope_type") or rope.get("type", "default"):
        case "default":
            return plain
        case "linear":
            return plain / rope["factor"]
        case "llama3":  # only those that turn seldom within the original context are slowed
            turns = plain * rope["original_max_position_embeddings"] / tau
            low, high = rope["low_freq_factor"], rope["high_freq_factor"]
            return torch.lerp(plain / rope["factor"], plain, ((turns - low) / (high - low)).clamp(0, 1))
        case other:
            raise Refused(f"The base model's {other!r} position scaling is not supported.")


def _activation(name: str) -> Layer:
    if name in _ACTIVATIONS:
        return _ACTIVATIONS[name]
    from transformers.activations import get_activation

    return get_activation(name)
