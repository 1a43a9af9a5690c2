"""The base model, simply prompted."""

from random import Random

from transformers import AutoModelForCausalLM, AutoTokenizer

from keywright.shared.labels import readable
from keywright.workers.engine.precision import choose_device, choose_dtype
from keywright.workers.settings import EngineSettings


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
        tokens = self.model.generate(**batch, max_new_tokens=report_room(documents), do_sample=False)
        return self.tokenizer.batch_decode(tokens[:, batch.input_ids.shape[1] :], skip_special_tokens=True)


def report_room(documents):
    return 60 + 14 * max(len(document.facts) for document in documents)


def ask_for_report(document):
    words = f" Use these words: {'; '.join(document.keywords)}." if document.keywords else ""
    facts = "\n".join(f"{readable(fact.label)}: {fact.value}" for fact in document.facts)
    return f"Write one short paragraph that states every fact below exactly, and nothing else.{words}\n\n{facts}"


def three_examples(training_rows):
    whole = [row for row in training_rows if row["references"][0][0].isupper() and row["references"][0][-1] == "."]
    examples = [f"{ask(row)} {row['references'][0]}\n" for row in Random(0).sample(whole, 3)]
    return "Write a sentence that uses all of the words.\n" + "".join(examples)


def ask(row):
    return f"Words: {', '.join(row['keywords'])}\nSentence:"
