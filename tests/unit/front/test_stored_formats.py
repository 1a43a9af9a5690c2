"""What was stored before attributes and discriminators still opens. The samples are as that code wrote them."""

import hashlib
import json

from keywright.scheduler.archive import current_document
from keywright.scheduler.job import Submission
from keywright.scheduler.ledger import jobs as job_rows
from keywright.scheduler.model_list import describe_models
from keywright.scheduler.training.display import findings
from keywright.shared.catalog import CARD_FILE, WEIGHTS_FILE, ModelFiles
from keywright.shared.option_layers import layer_options
from keywright.shared.pinning import attribute_refs
from keywright.shared.training_files import TrainingFiles
from keywright.shared.training_job import Plan

DOCUMENT = (
    '{"id":"a","keywords":["audit"],"avoid":[],"context":"",'
    '"facts":[{"field":"Revenue","label":"Revenue","value":"£12","about":null}],"options":{"plan":'
    '[{"fields":["Revenue"],"heading":"Sales"},{"sentences":[{"keywords":["audit"],"sentence_length":12}]}]}}'
)
PLAN = '{"name":"house","base":"gpt2","parent":"default@2","recipe":{"max_minutes":10.0},"workers":1}'
PROGRESS = (
    '{"stage":"fine-tuning","step":120,"share_done":0.3,"loss":1.4,"eta_seconds":412,'
    '"validations":[{"stage":"fine-tuning","step":100,"seconds":155.0,"loss":1.5,"coverage":0.94}],'
    '"data":{"trained":52,"held_out":2,"dropped":{"x":1}}}'
)
CARD = (
    '{"format":3,"name":"house","version":1,"base":"gpt2","base_fingerprint":"f00d","parent":"default@2",'
    '"data_digest":null,"sentence_facts":null,"takes_offers":true,"sources":{},"scores":{"loss":1.5}}'
)
VERSION = '{"card":CARD,"origin":"trained","weights":"DIGEST","training":"j","first":true}'.replace("CARD", CARD)
OUTCOME = '{"trained":{"card":CARD,"weights":"abc"},"progress":null,"refusal":null,"crash":null,"trace":null}'.replace(
    "CARD", CARD
)


def test_a_job_with_a_plan_runs_and_is_retried(open_jobs):
    jobs = open_jobs()

    def store(job_id):
        jobs.archive.write_input(job_id, 0, [DOCUMENT])
        return {"total": 1, "fingerprint": "", "model": "default@900", "pins": {"default": "default@900"}}

    job = jobs.cancel(jobs.accept(store, Submission()).id)
    assert [(record.id, record.model) for record in jobs.results(job.id).records()] == [("a", "default@900")]
    jobs.retry(job.id, layer_options({"model": "other"}))
    with jobs.ledger.begin() as db:
        document = current_document(job_rows.get(db, job.id), DOCUMENT)
    first, second = document.options.plan
    assert (document.problem, document.options.model, attribute_refs(document.options)) == (None, "other@900", [])
    assert (first.heading, first.fields, second.sentences[0].sentence_length) == ("Sales", ("Revenue",), 12)


def test_a_training_is_of_a_prompt_model_and_keeps_its_progress(open_jobs):
    jobs = open_jobs()
    columns = {"kind": "training", "plan": json.loads(PLAN), "progress": json.loads(PROGRESS), "skipped_rows": {}}
    job = jobs.accept(lambda _id: columns | {"fingerprint": ""}, Submission())
    assert (job.training.kind, Plan.model_validate_json(PLAN).kind, job.eta_seconds) == ("prompt", "prompt", 412)
    assert list(findings(job))[-1].endswith("loss 1.500, coverage 94.0%.")

    for name, text in (("progress", PROGRESS), ("outcome", OUTCOME)):
        jobs.storage.put(f"jobs/{job.id}/training-v1/state/attempt/{name}.json", text.encode())
    files = TrainingFiles(jobs.storage, job.id)
    assert files.read_progress("attempt") == job.training.progress
    trained = files.read_outcome("attempt").trained
    assert jobs.registry.register("house", trained.card, trained.weights, job.id).card.ref == "house@1"


def test_a_version_and_a_card_of_format_3_are_prompt_models(open_jobs, tmp_path):
    jobs, digest = open_jobs(), hashlib.sha256(b"weights").hexdigest()
    jobs.storage.put(f"models-v1/weights/{digest}/{WEIGHTS_FILE}", b"weights")
    jobs.storage.put("models-v1/versions/house@1.json", VERSION.replace("DIGEST", digest).encode())
    stored = jobs.registry.open(jobs.registry.find("house", "prompt"))
    assert (stored.card.format, stored.card.takes_offers) == (3, True)
    assert (stored.folder / WEIGHTS_FILE).read_bytes() == b"weights"
    [listed] = [model for model in describe_models(jobs.registry) if model.name == "house"]
    assert (listed.kind, listed.live, listed.scores) == ("prompt", True, {"loss": 1.5})

    (tmp_path / CARD_FILE).write_text(CARD)
    assert ModelFiles.open(tmp_path).card == stored.card
