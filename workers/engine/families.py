"""Arranging the weights of a GPT-2 or Llama model, as transformers loads them, for the one `Decoder`."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from safetensors import safe_open
from torch import Tensor
from transformers import AutoConfig, AutoModelForCausalLM
from transformers.activations import get_activation

from keywright.shared.errors import Refused
from keywright.workers.engine.decoder import Block, Decoder, Layer
from keywright.workers.engine.linear import Linear, int8_linear

MakeLinear = Callable[[str, Tensor, Tensor | None], Linear]


def load_decoder(folder: Path, device: torch.device, dtype: torch.dtype, int8: bool = False) -> Decoder:
    config = AutoConfig.from_pretrained(folder)
    if config.model_type not in ("gpt2", "llama"):
        raise Refused(f"The base model is a {config.model_type!r} model. Use one of the GPT-2 or Llama family.")
    model: Any = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype, use_safetensors=True)
    model.requires_grad_(False).to(device)
    heads = config.num_attention_heads
    # GPT-2 loses too much in int8: its likeliest token changes about one time in six.
    llama = config.model_type == "llama"
    linear = int8_linear if int8 and llama else Linear
    return Decoder(
        **(_llama(model.base_model, config, linear) if llama else _gpt2(model.base_model, config)),
        embedding=model.get_input_embeddings().weight,
        head=linear("head", model.lm_head.weight, None),
        heads=heads,
        kv_heads=getattr(config, "num_key_value_heads", heads),
        head_size=getattr(config, "head_dim", config.hidden_size // heads),
        max_positions=config.max_position_embeddings,
        fingerprint=fingerprint(folder),
    )


def fingerprint(folder: Path) -> str:
    """Names a base model by the first row of each matrix, whatever its folder, sharding or stored precision."""
    rows = {}
    for path in folder.glob("*.safetensors"):
        with safe_open(path, "pt") as file:
            for name in file.keys():  # noqa: SIM118
                if len(file.get_slice(name).get_shape()) == 2 and "lm_head" not in name:
                    rows[name.removeprefix("transformer.")] = file.get_slice(name)[0].bfloat16().view(torch.int16)
    return hashlib.sha256(torch.cat([rows[name] for name in sorted(rows)]).numpy().tobytes()).hexdigest()[:16]


def _gpt2(model: Any, config: Any) -> dict[str, Any]:
    if config.scale_attn_by_inverse_layer_idx or not config.scale_attn_weights:
        raise Refused("The base model scales its attention in a way that is not supported. Use a standard GPT-2.")

    def transposed(name: str, layer: Any) -> Linear:
        return Linear(name, layer.weight.T, layer.bias)

    activation = config.activation_function
    blocks = [
        Block(
            attention_norm=block.ln_1,
            qkv=transposed(f"{n}.qkv", block.attn.c_attn),
            out=transposed(f"{n}.out", block.attn.c_proj),
            mlp_norm=block.ln_2,
            up=transposed(f"{n}.up", block.mlp.c_fc),
            activation=get_activation("gelu_pytorch_tanh" if activation == "gelu_new" else activation),
            down=transposed(f"{n}.down", block.mlp.c_proj),
        )
        for n, block in enumerate(model.h)
    ]
    return {"blocks": blocks, "norm": model.ln_f, "position_embedding": model.wpe.weight, "frequencies": None}


def _llama(model: Any, config: Any, linear: MakeLinear) -> dict[str, Any]:
    if model.rotary_emb.rope_type not in ("default", "linear", "llama3"):
        raise Refused(f"The base model's {model.rotary_emb.rope_type!r} position scaling is not supported.")

    def fused(name: str, *layers: Any) -> Linear:
        bias = None if layers[0].bias is None else torch.cat([layer.bias for layer in layers])
        result = linear(name, torch.cat([layer.weight for layer in layers]), bias)
        for layer in layers:
            layer.weight = None  # frees it, so that loading never holds the model twice
        return result

    def norm(layer: Any) -> Layer:
        return partial(F.rms_norm, normalized_shape=layer.weight.shape, weight=layer.weight, eps=config.rms_norm_eps)

    activation = get_activation(config.hidden_act)

    def gated(x: Tensor) -> Tensor:
        gate, up = x.chunk(2, dim=-1)
        return activation(gate) * up

    blocks = [
        Block(
            attention_norm=norm(block.input_layernorm),
            qkv=fused(f"{n}.qkv", block.self_attn.q_proj, block.self_attn.k_proj, block.self_attn.v_proj),
            out=fused(f"{n}.out", block.self_attn.o_proj),
            mlp_norm=norm(block.post_attention_layernorm),
            up=fused(f"{n}.up", block.mlp.gate_proj, block.mlp.up_proj),
            activation=gated,
            down=fused(f"{n}.down", block.mlp.down_proj),
        )
        for n, block in enumerate(model.layers)
    ]
    frequencies = model.rotary_emb.inv_freq.float()
    return {"blocks": blocks, "norm": norm(model.norm), "position_embedding": None, "frequencies": frequencies}
