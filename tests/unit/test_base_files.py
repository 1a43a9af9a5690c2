"""Reading a base model's files gives what transformers makes of them."""

import json

import pytest
import torch
import torch.nn.functional as F
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig

from keywright.shared.errors import Refused
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.vocabulary import Vocabulary

CPU = torch.device("cpu")
TOKENS = torch.arange(40)
SIZES = {"vocab_size": 40, "hidden_size": 32, "intermediate_size": 48, "num_attention_heads": 2, "num_hidden_layers": 2}
LLAMA3 = {"factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, "original_max_position_embeddings": 32}


def saved(folder, shard_size="1GB", **changes):
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(LlamaConfig(**SIZES, initializer_range=0.2))
    model.save_pretrained(folder, max_shard_size=shard_size)
    config = json.loads((folder / "config.json").read_text()) | changes
    (folder / "config.json").write_text(json.dumps({key: value for key, value in config.items() if value is not None}))
    return folder


def assert_as_in_transformers(folder):
    def attend(_layer, *parts):
        return F.scaled_dot_product_attention(*(part.transpose(0, 1) for part in parts), is_causal=True).transpose(0, 1)

    logits = load_decoder(folder, CPU, torch.float32).run(TOKENS, TOKENS, attend, len(TOKENS))
    expected = AutoModelForCausalLM.from_pretrained(folder)(TOKENS[None]).logits[0]
    torch.testing.assert_close(logits, expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(
    "changes",
    [
        {"rope_parameters": {"rope_type": "llama3", "rope_theta": 500.0, **LLAMA3}},
        {"rope_parameters": None, "rope_theta": 500.0, "rope_scaling": {"type": "linear", "factor": 4.0}},
        {"rope_parameters": None, "head_dim": None, "num_key_value_heads": None, "rms_norm_eps": None},
        {"hidden_act": "relu"},
    ],
)
def test_old_and_new_configurations_are_read(tmp_path, changes):
    assert_as_in_transformers(saved(tmp_path, **changes))


def test_a_tied_head_and_biases_are_read(tmp_path):
    config = LlamaConfig(**SIZES, tie_word_embeddings=True, attention_bias=True, mlp_bias=True)
    model = AutoModelForCausalLM.from_config(config)
    for weight in model.parameters():
        torch.nn.init.normal_(weight, std=0.2)
    model.save_pretrained(tmp_path)
    assert_as_in_transformers(tmp_path)


def test_shards_make_the_same_model_and_a_lost_one_is_refused(tmp_path):
    whole, sharded = saved(tmp_path / "whole"), saved(tmp_path / "sharded", "20KB")
    assert_as_in_transformers(sharded)
    assert len({load_decoder(folder, CPU, torch.float32).fingerprint for folder in (whole, sharded)}) == 1
    for shard in sharded.glob("*.safetensors"):
        hidden = shard.rename(shard.with_suffix(".hidden"))
        with pytest.raises(Refused, match="lack the weight"):
            load_decoder(sharded, CPU, torch.float32)
        hidden.rename(shard)


def test_an_unknown_position_scaling_is_refused(tmp_path):
    with pytest.raises(Refused, match="yarn"):
        load_decoder(saved(tmp_path, rope_parameters={"rope_type": "yarn"}), CPU, torch.float32)


def test_a_vocabulary_is_the_same_from_files_as_from_transformers(tiny_models):
    base = tiny_models.parent / "base"
    read, given = Vocabulary(base), Vocabulary(AutoTokenizer.from_pretrained(base))
    for name in ("size", "special", "opening", "fingerprint", "pieces"):
        assert getattr(read, name) == getattr(given, name)
    assert read.encode("Café <|im_end|> 12") == given.encode("Café <|im_end|> 12")
