from dataclasses import replace

import pytest
import torch
from transformers import AutoModelForCausalLM

from keywright.shared.catalog import find_model
from keywright.workers.engine import unconstrained
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.unconstrained import FREE_TEXT, SINGLE_SENTENCE, Task, write_unconstrained
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.prompts import Brief


@pytest.fixture(scope="module")
def parts(tiny_models):
    base = tiny_models.parent / "base"
    decoder = load_decoder(base, torch.device("cpu"), torch.float32)
    return decoder, Vocabulary(base), Adapter.load(find_model("tiny", tiny_models), decoder)


@pytest.fixture
def script(parts, monkeypatch):
    """Makes the model write a given text, and records whether each of its tokens was prompted, and by what."""
    decoder, vocabulary, _ = parts

    def run(text, keywords, decoding):
        tokens, prompts, prompted = iter(vocabulary.encode_words(text)), [], []

        def run_batch(_decoder, _cache, lanes):
            [(lane, _)] = lanes
            [row] = lane.steered_rows
            prompted.append(row.sees.bit_count() > row.position + 1)
            prompts.extend([vocabulary.decode([row.token for row in lane.prompt_rows])] if lane.prompt_rows else [])
            return 20.0 * torch.eye(len(decoder.embedding))[[next(tokens)]]

        monkeypatch.setattr(unconstrained, "run_batch", run_batch)
        decoding = replace(decoding, beams=1, start="", tokens=len(vocabulary.encode_words(text)))
        [written] = write_unconstrained(*parts, [Task(Brief(keywords=keywords))], decoding)
        return written, prompts, prompted

    return run


def test_without_a_prompt_it_is_the_beam_search_of_transformers(parts, tiny_models):
    _, vocabulary, _ = parts
    decoding = replace(FREE_TEXT, tokens=10, repetition_penalty=1.0, start="")
    [text] = write_unconstrained(*parts, [Task(Brief(), "The harbour", preamble="A report.")], decoding)
    start = [*vocabulary.opening, *vocabulary.encode("A report."), *vocabulary.encode_words("The harbour")]
    ends = [token for token, piece in enumerate(vocabulary.pieces) if "\n" in piece or token in vocabulary.special]
    model = AutoModelForCausalLM.from_pretrained(tiny_models.parent / "base")
    [tokens] = model.generate(
        torch.tensor([start]), num_beams=4, max_new_tokens=10, suppress_tokens=ends, renormalize_logits=True
    )
    assert text == vocabulary.decode(tokens[len(start) :].tolist()).strip()


def test_free_text_drops_the_prompt_once_every_keyword_is_there(script, parts):
    text = "The ferry left. The market opened early."
    written, prompts, prompted = script(text, ("market", "ferry"), FREE_TEXT)
    assert written == text
    assert len(prompts) == 1
    assert sum(prompted) == len(parts[1].encode_words("The ferry left. The market")) < len(prompted)


def test_an_adaptive_prompt_drops_what_has_been_said(script):
    _, prompts, _ = script("The ferry left. The market opened.", ("market", "ferry"), replace(FREE_TEXT, adaptive=True))
    assert [prompt.split("\n")[1] for prompt in prompts] == ["Use: market; ferry", "Use: market"]


def test_a_single_sentence_is_prompted_to_its_end(script):
    written, [prompt], prompted = script("The ferry left. The market opened.", ("ferry",), SINGLE_SENTENCE)
    assert (written, all(prompted), "Length: 15" in prompt) == ("The ferry left.", True, True)


def test_keyword2text_favours_missing_words_more_and_more_and_blocks_those_that_were_said(parts, monkeypatch):
    decoder, vocabulary, _ = parts
    [ferry], [market], [the] = map(vocabulary.encode_words, ("ferry", "market", "the"))
    logits = torch.zeros(1, len(decoder.embedding))
    logits[0, [the, ferry, market]] = torch.tensor([10.0, 9.9, 9.0])
    monkeypatch.setattr(unconstrained, "run_batch", lambda *_: logits.clone())
    decoding = replace(FREE_TEXT, beams=1, repetition_penalty=1.0, start="", tokens=10, keyword2text=True)
    [text] = write_unconstrained(*parts, [Task(Brief(keywords=("ferry", "market")))], decoding)
    # 0.5 * exp(5.5 * (T - 1)) passes 10 / 9.9 - 1 at T = 0.3, and 10 / 9 - 1 at T = 0.8.
    assert text == "the the the ferry the the the the market the"
