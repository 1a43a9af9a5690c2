"""Attributes from submission to the document that an actor gets, and trainings of discriminators. No worker runs."""

import json

import httpx
import pytest

from keywright.scheduler import intake
from keywright.scheduler.archive import document_to_write
from keywright.scheduler.client import Client, ServiceRefused
from keywright.scheduler.ledger import jobs as job_rows
from keywright.scheduler.training.display import describe_training, findings
from keywright.shared import catalog
from keywright.shared.catalog import CARD_FILE, WEIGHTS_FILE, Card, Steering
from keywright.shared.errors import Refused
from keywright.shared.pinning import attribute_refs
from keywright.shared.training import Progress, Validation
from keywright.shared.training_files import TrainingFiles
from keywright.shared.training_job import Plan

ROW = {"keywords": ["ferry"]}
MOOD = Steering(task="label", labels=("calm", "Very urgent"), weight=1.5)
TABLE = "Text,LABEL\nIt is fine.,Very calm\nRun now.,urgent\nAll is well., very  CALM\nNo label.,\n,urgent\n"


def card(name, tokenizer="ours", steering=None, base="base"):
    return Card(name=name, version=1, base=base, base_fingerprint=base, tokenizer=tokenizer, steering=steering)


@pytest.fixture
def cards(tmp_path, monkeypatch):
    """They stand in for the shipped models."""
    monkeypatch.setattr(catalog, "shipped_folder", lambda: tmp_path / "shipped")
    for one in (
        card("default"),
        card("older", None),
        card("stray", None, base="lone"),
        card("foreign", "theirs", base="far"),
        card("mood", steering=MOOD),
        card("topic", steering=Steering(task="topic", weight=4)),
        card("couplet", steering=Steering(task="couplet", weight=1)),
        card("humeur", "theirs", MOOD, base="far"),
    ):
        (folder := tmp_path / "shipped" / one.name).mkdir(parents=True)
        (folder / CARD_FILE).write_text(one.model_dump_json(exclude_none=True))
        (folder / WEIGHTS_FILE).write_text(one.name)
    return tmp_path / "models"


@pytest.fixture
def client(api):
    with Client(api.url, api.key) as client:
        yield client


@pytest.fixture
def browser(api):
    with httpx.Client(base_url=f"{api.url}/ui", headers={"Origin": api.url}, trust_env=False) as browser:
        browser.post("/sign-in", files={"key": (None, api.key)})
        yield browser


def as_run(api, job_id):
    with api.jobs.ledger.begin() as db:
        job = job_rows.get(db, job_id)
    return [document_to_write(job, line, api.jobs.registry) for line in api.jobs.archive.read_input(job_id, 0)]


def values(holder):
    return {ref: wish.value for ref, wish in holder.attributes.items()}


def test_layers_merge_by_name_and_keep_the_versions_of_their_submission(api, client):
    plan = [{"attributes": {"couplet": True}, "sentences": [{"keywords": "a", "attributes": {"mood": None}}]}]
    owns = ({}, {"attributes": {"mood@1": "very URGENT"}}, {"attributes": {"topic": None}, "plan": plan})
    job = client.submit([ROW | {"options": own} for own in owns], {"attributes": {"mood": "calm", "topic": ["sea"]}})
    api.jobs.registry.register("mood", card("unnamed", steering=MOOD), "digest", "training")
    client.promote("mood", 1001)
    plain, own, planned = (document.options for document in as_run(api, job.id))
    assert values(plain) == {"mood@1": "calm", "topic@1": ("sea",)}
    assert values(own) == {"mood@1": "very URGENT", "topic@1": ("sea",)}
    assert attribute_refs(planned) == ["mood@1", "couplet@1"]
    assert planned.plan[0].sentences[0].attributes["mood@1"].weight == 0
    assert api.jobs.registry.open_stored("topic@1").card.steering.task == "topic"

    for attributes in ({"mood": "calm"}, {"topic": "sky"}):
        client.cancel(job.id)
        client.retry(job.id, {"attributes": attributes})
    assert [values(document.options) for document in as_run(api, job.id)] == [
        {"mood@1001": "calm", "topic@1": "sky"}
    ] * 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"attributes": {"mode": True}}, "no discriminator 'mode'.*: couplet@1, humeur@1, mood@1, topic@1.$"),
        ({"plan": [{"keywords": "a", "attributes": {"mood@7": True}}]}, "no discriminator 'mood@7'.*: mood@1.$"),
        ({"attributes": {"older": True}}, "older@1 is a prompt model, not a discriminator.*couplet@1"),
        ({"model": "mood"}, "mood@1 is a discriminator, not a prompt model.*default@1, foreign@1, older@1, stray@1"),
        ({"attributes": {"humeur": "calm"}}, "another tokenizer.*: couplet@1, mood@1, topic@1"),
        ({"model": "stray", "attributes": {"mood": "calm"}}, "train discriminator .* --base lone"),
        ({"attributes": {"mood": True}}, "one of: calm, Very urgent"),
        ({"attributes": {"topic": "true"}}, "takes words"),
        ({"attributes": {"couplet": ["a"]}}, "true or false"),
    ],
)
def test_a_bad_choice_refuses_a_job_or_a_retry_and_fails_a_row_alone(api, client, options, cause):
    with pytest.raises(ServiceRefused, match=cause) as refusal:
        client.submit([ROW], options)
    queued = intake.submit_message(api.jobs, {"documents": [ROW], "options": options}, "key")
    assert queued.error.message == str(refusal.value)

    job = client.submit([ROW | {"options": options}, ROW], {"attributes": {"mood": "calm"}})
    bad, good = as_run(api, job.id)
    code = "unknown_model" if options == {"model": "mood"} else "bad_attribute"
    assert (bad.problem.code, bad.problem.message, good.problem) == (code, str(refusal.value), None)
    assert (attribute_refs(bad.options), bad.options.model in ("default@1", "stray@1")) == ([], True)
    client.cancel(job.id)
    with pytest.raises(ServiceRefused, match=cause):
        client.retry(job.id, options)


def test_a_retry_mends_a_bad_choice_of_a_row_or_finds_what_was_missing(api, client):
    owns = [{"model": "nothing"}, {"attributes": {"mood": "sad"}}, {"attributes": {"later": "calm"}}]
    job = client.submit([ROW | {"options": own} for own in owns], {"attributes": {"topic": ["sea"]}})

    def retried(options):
        client.cancel(job.id)
        client.retry(job.id, options)
        return as_run(api, job.id)

    assert [document.problem.code for document in retried({})] == ["unknown_model", "bad_attribute", "bad_attribute"]
    api.jobs.registry.register("later", card("unnamed", steering=MOOD), "digest", "training")
    documents = retried({"model": "older", "attributes": {"mood": "calm"}})
    assert {(document.problem, document.options.model) for document in documents} == {(None, "older@1")}
    assert values(documents[2].options) == {"topic@1": ("sea",), "mood@1": "calm", "later@1": "calm"}


def test_another_tokenizer_needs_the_attribute_switched_off(api, client):
    job = client.submit([ROW], {"model": "older", "attributes": {"mood": "calm"}})
    client.cancel(job.id)
    with pytest.raises(ServiceRefused, match="another tokenizer"):
        client.retry(job.id, {"model": "foreign"})
    client.retry(job.id, {"model": "foreign", "attributes": {"mood": None, "humeur": "calm"}})
    assert values(as_run(api, job.id)[0].options) == {"humeur@1": "calm"}


def test_check_and_models_know_the_discriminators(keywright, cards, tmp_path, monkeypatch):
    monkeypatch.setenv("KEYWRIGHT_HOME", str(tmp_path / "home"))
    (tmp_path / "in.jsonl").write_text(json.dumps(ROW | {"options": {"attributes": {"mood": "sad"}}}))
    code, out, _ = keywright("check", "in.jsonl", "--attributes", "topic: [sea]")
    assert (code, "cannot succeed (bad_attribute)" in out) == (1, True)
    assert keywright("check", "in.jsonl", "--attributes", "mode: true")[0] == 2
    assert "discriminator base  takes calm | Very urgent; weight 1.5\n" in keywright("models")[1]


def test_the_form_takes_attributes_and_the_pages_show_discriminators(api, client, browser):
    form = browser.get("/new").text
    assert ("There are: couplet, humeur, mood, topic." in form, ">mood</option>" in form) == (True, False)
    table = {"file": ("rows.csv", "keywords\nferry\n")}
    browser.post("/jobs", files=table, data={"option.attributes": "{topic: [sea, sky]}"})
    assert values(as_run(api, next(client.jobs()).id)[0].options) == {"topic@1": ("sea", "sky")}
    assert "<code>calm | Very urgent</code>, with a default weight of 1.5." in browser.get("/models").text
    mood = next(model for model in client.models() if model.name == "mood")
    assert (mood.kind, mood.task, mood.labels, mood.weight) == ("discriminator", "label", MOOD.labels, 1.5)


def test_a_table_of_texts_and_labels_becomes_a_training(api, client, browser, tmp_path):
    (tmp_path / "a.csv").write_text(TABLE)
    (tmp_path / "b.jsonl").write_text('{"text": "Unsure."}\n{"Label": false, "text": "Not so."}\n')
    job = client.train([tmp_path / "a.csv", tmp_path / "b.jsonl"], "mine", kind="discriminator", parent="foreign")
    assert (job.training.kind, job.training.skipped_rows) == ("discriminator", {"no label": 2, "no text": 1})
    samples = TrainingFiles(api.jobs.storage, job.id).read_samples()
    assert [sample.label for sample in samples] == ["Very calm", "urgent", "Very calm", "false"]

    result = Validation(stage="discriminator", step=5, seconds=9, loss=0.4, accuracy=0.875)
    progress = Progress(stage="discriminator", step=5, share_done=0.5, validations=[result])
    with api.jobs.ledger.begin() as db:
        plan = Plan.model_validate(job_rows.get(db, job.id).plan)
        job_rows.change(db, job.id, progress=progress.model_dump())
    assert (plan.kind, plan.recipe.base, plan.parent) == ("discriminator", "far", None)
    job, page = client.get(job.id), browser.get(f"/jobs/{job.id}").text
    assert "held-out accuracy 88%" in describe_training(job)
    assert list(findings(job))[-1].endswith("loss 0.400, accuracy 87.5%.")
    assert (page.count("<circle"), "87.5%" in page, "overage" in page) == (2, True, False)


def test_a_discriminator_that_cannot_be_trained_is_refused(api, client, tmp_path):
    many = "text,label\n" + "".join(f"It is so.,kind {number}\n" for number in range(51))
    for table, members, cause in [
        ("text,mood\nIt is so.,calm\n", {}, "no `label` column, only: 'text', 'mood'"),
        ("text,label\nIt is so.,calm\nIt is not.,Calm\n", {}, "only the label 'calm'"),
        ("text,label,Label\nIt is so.,calm,a\nRun.,urgent,b\n", {}, "both called `label`"),
        (many, {}, "over 50 labels"),
        (TABLE, {"workers": 2}, "one worker"),
        (TABLE, {"recipe": {"rank": 4, "steps": 9}}, "no use for rank\\."),
        (TABLE, {"options": {"exclude": ["a"]}}, "Leave out exclude"),
        (TABLE, {"parent": "mood"}, "not a prompt model"),
        (TABLE, {"parent": "mood", "kind": "prompt"}, "not a prompt model"),
        (TABLE, {"name": "older"}, "'older' names a prompt model"),
        (TABLE, {"name": "mood", "kind": "prompt"}, "'mood' names a discriminator"),
    ]:
        (tmp_path / "a.csv").write_text(table)
        with pytest.raises(ServiceRefused, match=cause):
            client.train(tmp_path / "a.csv", **{"name": "mine", "kind": "discriminator"} | members)
    assert list(client.jobs()) == []
    with pytest.raises(Refused, match="names a discriminator"):
        api.jobs.registry.register("mood", card("unnamed"), "digest", "training")
