"""A tiny base model and prompt model with random weights. Only the search makes their documents succeed."""

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import AutoModelForCausalLM, GPT2Config, LlamaConfig, PreTrainedTokenizerFast

from keywright.shared.catalog import Card, Steering
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.fudge.embedding import compress, expand

SPECIAL = ["<|endoftext|>", "<|im_end|>"]
TEXT = """
The harbour opened in the morning and a ferry left for the island with its cargo. She said that the price of the ticket
was not high. It has no garage, but the garden is large. Revenue fell while costs rose. They drink coffee or wine at
breakfast. We saw art at the party. A report on the company will follow when the audit is done. Many people start work
early, and some finish late. This city is known for trams, markets and music. Our team won the match on Saturday.
"""


def build_tiny(folder, family="llama"):
    """Returns a folder for KEYWRIGHT_MODELS_DIR that holds the prompt model `tiny`, and three discriminators."""
    base = folder / "base"
    tokenizer = _tokenizer()
    tokenizer.save_pretrained(base)
    common = {"vocab_size": len(tokenizer), "bos_token_id": 0, "eos_token_id": 0, "initializer_range": 0.15}
    if family == "llama":
        sizes = {"hidden_size": 32, "intermediate_size": 48, "num_attention_heads": 4, "num_key_value_heads": 2}
        config = LlamaConfig(num_hidden_layers=2, **sizes, **common)
    else:
        config = GPT2Config(n_layer=2, n_embd=32, n_head=4, **common)
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(config)
    with torch.no_grad():
        for weight in model.parameters():
            if weight.dim() == 1:  # norms and biases start as ones and zeros, which would hide a mix-up
                weight += 0.1 * torch.randn_like(weight)
    model.save_pretrained(base)

    decoder = load_decoder(base, torch.device("cpu"), torch.float32)
    adapter = Adapter.blank(decoder, rank=2, seed=0)
    for weight in adapter.weights.values():
        weight.normal_(std=0.2)
    vocabulary, packed = Vocabulary(base), compress(decoder.embedding)
    card = Card(
        name="tiny", version=1, base=str(base), base_fingerprint=decoder.fingerprint, tokenizer=vocabulary.fingerprint
    )
    adapter.save(card, folder / "models" / "tiny")
    for name, task, labels in (
        ("topic", "topic", ()),
        ("formal", "label", ("false", "true")),
        ("couplet", "couplet", ()),
    ):
        own = card.model_copy(update={"name": f"tiny-{name}", "steering": Steering(task=task, labels=labels, weight=1)})
        discriminator = Discriminator.blank(own, expand(packed), vocabulary, seed=0)
        for network in discriminator.networks:
            network.head.normal_()
        discriminator.save(own, packed, folder / "models" / own.name)
    return folder / "models"


def _tokenizer():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(
        vocab_size=600, special_tokens=SPECIAL, initial_alphabet=alphabet, show_progress=False
    )
    tokenizer.train_from_iterator([TEXT.replace("\n", " ")], trainer)
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, bos_token=SPECIAL[0], eos_token=SPECIAL[0])
