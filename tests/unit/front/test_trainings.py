"""`POST /v1/trainings` and promotions. No worker runs, so trainings stay queued."""

import json

import pytest

from keywright.scheduler.client import Client, ServiceRefused
from keywright.shared.catalog import Card, list_models
from keywright.shared.training_files import TrainingFiles

TEXTS = ("file", ("texts.txt", b"The ferry left.\n\nIt came back."))
PAIRS = ("file", ("pairs.csv", b"name,sku,references\nAnn,1,Ann is here.\nBob,2,\n"))


def post(api, files=(TEXTS,), key="", **members):
    form = {name: v if isinstance(v, str) else json.dumps(v) for name, v in ({"name": "mine"} | members).items()}
    return api.http.post("/v1/trainings", data=form, files=list(files), headers={"Idempotency-Key": key})


def test_uploads_become_a_training_that_is_handled_like_any_job(api):
    members = {"options": {"exclude": ["sku"]}, "max_minutes": 5, "metadata": {"team": "a"}}
    reply = post(api, [TEXTS, PAIRS], "once", **members)
    job = api.http.get(reply.headers["Location"]).json()
    assert (reply.status_code, job["kind"], job["status"], job["metadata"]) == (
        202,
        "training",
        "queued",
        {"team": "a"},
    )
    assert (job["training"]["parent"], job["training"]["skipped_rows"]) == ("default@900", {"no references": 1})
    *texts, pair = TrainingFiles(api.jobs.storage, job["id"]).read_samples()
    assert (len(texts), [fact.value for fact in pair.document.facts]) == (2, ["Ann"])

    assert post(api, [TEXTS, PAIRS], "once", **members).json()["id"] == job["id"]
    assert post(api, [TEXTS], "once", **members).status_code == 409
    path = f"/v1/jobs/{job['id']}"
    assert api.http.get(f"{path}/results").status_code == 409
    assert api.http.post(f"{path}/cancel").json()["status"] == "cancelled"
    assert api.http.post(f"{path}/retry", json={"options": {"beams": 2}}).status_code == 422
    assert api.http.post(f"{path}/retry").json()["status"] == "queued"


def test_a_request_that_cannot_be_trained_is_refused_and_leaves_nothing(start_api, tmp_path):
    api = start_api(max_rows=3, max_upload_bytes=5000)
    for members, status, cause in [
        ({"name": "../Mine"}, 422, "cannot be a model's name"),
        ({"from": "absent"}, 422, "no prompt model 'absent'"),
        ({"from": "other", "recipe": {"base": "b"}}, 422, "not both"),
        ({"base": str(tmp_path)}, 403, "KEYWRIGHT_TRAINING_BASES"),
        ({"recipe": {"base": "someone/model"}}, 403, "KEYWRIGHT_TRAINING_BASES"),
        ({"data": [str(tmp_path / "texts.txt")]}, 422, "s3://"),
        ({"data": ["s3://private/texts.txt"]}, 403, "KEYWRIGHT_S3_INPUTS"),
        ({"webhook": "http://other.invalid/"}, 403, "KEYWRIGHT_WEBHOOK_HOSTS"),
        ({"recipe": {"stepz": 1}}, 422, "recipe.stepz"),
        ({"max_minutes": "nan"}, 422, "max_minutes"),
        ({"workers": 9}, 422, "over the limit of 8"),
        ({"options": {"beams": 2}}, 422, "no use for beams"),
        ({"files": [TEXTS, ("file", ("rows.csv", b"name\nAnn\n"))]}, 422, "'rows.csv': There is nothing"),
        ({"files": [("texts", TEXTS[1])]}, 422, "called `file`"),
        ({"files": [TEXTS, TEXTS]}, 413, "3 rows"),
        ({"files": [("file", ("long.txt", b"a" * 5000))]}, 413, "5,000 bytes"),
    ]:
        reply = post(api, **members)
        assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text
    for body in ([], {"name": "mine"}):
        assert api.http.post("/v1/trainings", json=body).status_code == 422
    assert (api.jobs.page().jobs, list(tmp_path.glob("home/storage/jobs/*"))) == ([], [])


def test_the_allowed_bases_are_the_shipped_ones_until_the_operator_lists_others(start_api):
    shipped = next(list_models()).card.base
    assert post(start_api(), base=shipped).json()["training"]["parent"] is None
    api = start_api(training_bases="gpt2, gpt2-large")
    assert [post(api, base=base).status_code for base in ("gpt2-large", shipped)] == [202, 403]


def test_a_name_is_promoted_and_moved_back(api):
    card = Card(name="unnamed", version=0, base="base", base_fingerprint="")
    api.jobs.registry.register("other", card, "digest", "job")
    with Client(api.url, api.key) as client:
        for version in (901, 900):
            assert client.promote("other", version).live
            assert [model.version for model in client.models() if model.live and model.name == "other"] == [version]
            assert client.submit([{"keywords": ["a"]}], {"model": "other"}).model == f"other@{version}"
        with pytest.raises(ServiceRefused, match="other@900, other@901") as refusal:
            client.promote("other", 7)
    assert refusal.value.status == 404
    assert api.http.post("/v1/models/other/promote", json={"version": "last"}).status_code == 422
