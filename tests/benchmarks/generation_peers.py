"""Other engines that a user could run the same base model on."""

import time
from random import Random

from transformers import AutoModelForCausalLM, AutoTokenizer

from keywright.shared.labels import readable
from keywright.workers.engine.precision import choose_device, choose_dtype
from keywright.workers.settings import EngineSettings

BATCH_SIZES = (8, 16, 32)
MAX_NEW_TOKENS = 32


def load(base):
    settings = EngineSettings()
    device = choose_device(settings)
    tokenizer = AutoTokenizer.from_pretrained(base, padding_side="left")
    tokenizer.pad_token = tokenizer.eos_token
    return tokenizer, AutoModelForCausalLM.from_pretrained(base, dtype=choose_dtype(settings, device)).to(device)


class ReportPeer:
    """The instruction-tuned base model, asked for a report in its chat format. Greedy."""

    def __init__(self, base):
        self.tokenizer, self.model = load(base)

    def write(self, documents):
        chats = [[{"role": "user", "content": ask_for_report(document)}] for document in documents]
        batch = self.tokenizer.apply_chat_template(
            chats, add_generation_prompt=True, padding=True, return_dict=True, return_tensors="pt"
        ).to(self.model.device)
        room = 60 + 14 * max(len(document.facts) for document in documents)
        tokens = self.model.generate(**batch, max_new_tokens=room, do_sample=False)
        return self.tokenizer.batch_decode(tokens[:, batch.input_ids.shape[1] :], skip_special_tokens=True)


def ask_for_report(document):
    words = f" Use these words: {'; '.join(document.keywords)}." if document.keywords else ""
    facts = "\n".join(f"{readable(fact.label)}: {fact.value}" for fact in document.facts)
    return f"Write one short paragraph that states every fact below exactly, and nothing else.{words}\n\n{facts}"


class TransformersPeer:
    """Batched `generate`, prompted with three training examples, stopping at the end of the line."""

    def __init__(self, base, training_rows):
        self.tokenizer, self.model = load(base)
        self.preamble = three_examples(training_rows)
        pieces = self.tokenizer.batch_decode([[token] for token in range(len(self.tokenizer))])
        self.ends = [self.tokenizer.eos_token_id, *(token for token, piece in enumerate(pieces) if "\n" in piece)]

    def best_batch_size(self, rows, beams):
        def seconds_a_row(size):
            started = time.perf_counter()
            count = len(self.generate(rows[:size], beams, size))
            return (time.perf_counter() - started) / count

        self.generate(rows[:2], beams, 2)
        return min((size * (2 if beams == 1 else 1) for size in BATCH_SIZES), key=seconds_a_row)

    def generate(self, rows, beams, batch_size):
        texts = []
        for start in range(0, len(rows), batch_size):
            prompts = [self.preamble + ask(row) for row in rows[start : start + batch_size]]
            batch = self.tokenizer(prompts, padding=True, return_tensors="pt").to(self.model.device)
            tokens = self.model.generate(
                **batch,
                max_new_tokens=MAX_NEW_TOKENS,
                do_sample=False,
                num_beams=beams,
                eos_token_id=self.ends,
                pad_token_id=self.tokenizer.pad_token_id,
                **({"early_stopping": True} if beams > 1 else {}),
            )
            texts += self.tokenizer.batch_decode(tokens[:, batch.input_ids.shape[1] :], skip_special_tokens=True)
        return [text.split("\n")[0].strip() for text in texts]


def three_examples(training_rows):
    whole = [row for row in training_rows if row["references"][0][0].isupper() and row["references"][0][-1] == "."]
    examples = [f"{ask(row)} {row['references'][0]}\n" for row in Random(0).sample(whole, 3)]
    return "Write a sentence that uses all of the words.\n" + "".join(examples)


def ask(row):
    return f"Words: {', '.join(row['keywords'])}\nSentence:"
