"""The pages, in Chromium and by plain requests. The tests play worker, so a job moves only when they say."""

import csv
import re
from contextlib import ExitStack

import httpx
import pytest
from itsdangerous import TimestampSigner
from playwright.sync_api import expect, sync_playwright

from keywright.scheduler.archive import current_document
from keywright.scheduler.ledger import jobs as job_rows
from keywright.scheduler.ledger import leases, workers
from keywright.scheduler.pipeline.archiver import Archiver
from keywright.scheduler.pipeline.feeder import Feeder
from keywright.scheduler.web.sessions import COOKIE, SESSION_SECONDS
from keywright.shared.actor_messages import ActorStatus
from keywright.shared.catalog import Card
from keywright.shared.records import Failure, Record, Span
from keywright.shared.training import Progress, Validation
from tests.rig.processes import PATIENCE, wait_until
from tests.rig.servers import find_program, needing_servers

MARKUP = "<img src=/planted onerror=alert(1)><b>&amp;"
TABLE = {"file": ("rows.csv", "keywords\nharbour\nferry\n")}


def work(jobs):
    """Writes what is waiting, up to 100 documents."""
    with jobs.ledger.begin() as db:
        workers.beat(db, "worker", 100, [ActorStatus(name="actor", slots=100)], 600)
    hints = []
    Feeder(jobs, hints.extend).step()
    with jobs.ledger.begin() as db:
        claims = leases.claim(db, hints, 600).values()
        leases.commit(db, {claim.lease: written(current_document(claim.job, claim.document)) for claim in claims})
    while Archiver(jobs).step():
        pass


def written(document):
    """The first fact and no more. The keyword `unlucky` fails a document until it has more beams."""
    known = {"id": document.id, "model": document.options.model}
    fact = document.facts[0]
    if "unlucky" in document.keywords and document.options.beams < 7:
        return Record(status="failed", error=Failure(code="unlucky", message=fact.value), draft=fact.value, **known)
    span = Span(kind="fact", name=fact.label, start=6, end=6 + len(fact.value))
    return Record(status="succeeded", text=f"It is {fact.value}.", spans=(span,), **known)


@pytest.fixture
def page(api):
    """Fails its test if the page asks anyone else for anything, breaks its own policy or raises."""
    with needing_servers():
        chromium = find_program("chromium")
    loopback_only = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as driver, driver.chromium.launch(executable_path=chromium, args=loopback_only) as browser:
        page, asked, faults = browser.new_page(), [], []
        page.set_default_timeout(1000 * PATIENCE)
        page.context.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        yield page
    assert [url for url in asked if not url.startswith(f"{api.url}/ui/")] == [f"{api.url}/"]
    assert [fault for fault in faults if "status of 422" not in fault] == []


@pytest.fixture
def visit():
    """Takes an API and a key, and gives a client that behaves as the service's own page does."""
    with ExitStack() as cleanup:

        def visit(api, key=None):
            http = httpx.Client(base_url=f"{api.url}/ui", headers={"Origin": api.url}, timeout=60, trust_env=False)
            cleanup.enter_context(http)
            if key:
                http.post("/sign-in", files={"key": (None, key)})
            return http

        yield visit


def test_a_table_goes_from_upload_to_download_in_a_browser(api, page, tmp_path):
    def press(role, name):
        page.get_by_role(role, name=name).first.press("Enter")

    def choose(text):
        page.get_by_label("Table").set_input_files({"name": "<i>.csv", "mimeType": "", "buffer": text.encode()})

    page.goto(api.url)
    page.get_by_label("Key").fill(api.key)
    page.keyboard.press("Enter")
    press("link", "New job")
    page.wait_for_url("**/new")
    choose("id,name\na,Ann\na,Bob\n")
    press("button", "Submit")
    expect(page.get_by_role("alert")).to_contain_text("repeat the id")

    rows = "".join(f"<u>{n},{MARKUP},{'unlucky' if n == 28 else ''},x\n" for n in range(1, 31))
    choose(f"id,<s>name,keywords,sku\n{rows}")
    page.get_by_text("How to read").press("Enter")
    page.get_by_label("fields").fill("<s>name")
    press("button", "Preview")
    wait_until(lambda: api.jobs.page().jobs, "the preview")
    work(api.jobs)
    expect(page.locator("article mark.fact")).to_have_text([MARKUP] * 5)
    assert api.jobs.page().jobs == []

    press("button", "Submit")  # the file is still in its form
    page.wait_for_url("**/jobs/*")
    with page.expect_navigation():
        press("button", "Cancel")
    page.get_by_text("Retry what").press("Enter")
    press("button", "Retry 30 of 30")
    expect(page.locator("#state")).to_have_text("queued")
    work(api.jobs)
    expect(page.locator("#progress")).to_contain_text("29 succeeded, 1 failed")  # by itself
    expect(page.locator("article dd")).to_have_text([MARKUP] * 25)
    expect(page.locator("h1")).to_have_text("<i>.csv")
    assert page.locator("img, b, i, s, u").count() == 0

    press("link", "Failed (1)")
    expect(page.locator("article .draft")).to_have_text([MARKUP])
    expect(page.locator("article h2")).to_contain_text(["<u>28"])
    assert page.locator("img, b, i, s, u").count() == 0
    page.get_by_text("Retry what").press("Enter")
    page.get_by_label("beams").fill("7")
    page.keyboard.press("Enter")
    expect(page.locator("#state")).to_have_text("queued")
    work(api.jobs)

    with page.expect_download() as download:
        press("link", "CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        saved = [(row["id"], row["text"], row["sku"]) for row in csv.DictReader(file)]
    assert saved == [(f"<u>{n}", f"It is {MARKUP}.", "x") for n in range(1, 31)]


def test_every_page_needs_a_fresh_cookie_of_this_key_and_the_cookie_opens_no_call(start_api, visit, monkeypatch):
    api = start_api()
    job = f"/jobs/{api.http.post('/v1/jobs', files=TABLE).json()['id']}"
    calls = [("GET", path) for path in ("/", "/new", "/trainings", "/models", job, f"{job}/results.csv")]
    calls += [("POST", path) for path in ("/preview", "/jobs", f"{job}/cancel", f"{job}/retry", f"{job}/delete")]
    with monkeypatch.context() as past:
        then = TimestampSigner("").get_timestamp() - SESSION_SECONDS - 1
        past.setattr(TimestampSigner, "get_timestamp", lambda _: then)
        expired = visit(api, api.key).cookies[COOKIE]
    foreign = visit(start_api(api_key="another"), "another").cookies[COOKIE]
    stranger = visit(api, "wrong")
    for cookie in ("", "é", expired, foreign):
        replies = [stranger.request(*call, headers={"Cookie": f"{COOKIE}={cookie}".encode()}) for call in calls]
        assert {reply.headers.get("location", "").partition("?")[0] for reply in replies} == {"/ui/sign-in"}
    assert (dict(stranger.cookies), api.jobs.page().jobs[0].status) == ({}, "queued")

    user = visit(api, api.key)
    assert user.get(f"{api.url}/v1/jobs", headers={"Cookie": f"{COOKIE}={user.cookies[COOKIE]}"}).status_code == 401
    assert [user.get("/").status_code, user.post("/sign-out").status_code, user.get("/").status_code] == [200, 303, 303]


def test_signing_in_sets_a_guarded_cookie_and_leads_only_to_a_page_of_the_service(api, visit):
    def sign_in(wanted, **headers):
        return visit(api).post("/sign-in", files={"key": (None, api.key), "next": (None, wanted)}, headers=headers)

    reply = sign_in("/jobs/a?row=3")
    cookie = reply.headers["set-cookie"]
    assert (reply.headers["location"], api.key in cookie) == ("/ui/jobs/a?row=3", False)
    assert {"HttpOnly", "SameSite=lax", "Path=/ui"} <= set(cookie.split("; "))
    assert "Secure" in sign_in("/", Origin=api.url.replace("http", "https")).headers["set-cookie"]
    for wanted in ("//other.invalid", "http://other.invalid", "/../metrics"):
        assert re.fullmatch(r"/ui/(/other\.invalid)?", sign_in(wanted).headers["location"])


def test_a_form_from_another_site_or_port_is_refused(api, visit):
    user = visit(api, api.key)
    for headers in ({"Origin": ""}, {"Origin": "null"}, {"Origin": f"{api.url}0"}, {"Sec-Fetch-Site": "same-site"}):
        for path in ("/jobs", "/sign-in", "/sign-out"):
            assert user.post(path, files=TABLE, headers=headers).status_code == 403
    assert api.jobs.page().jobs == []


def test_the_limits_of_the_api_hold_and_a_refusal_is_a_page(start_api, visit):
    api = start_api(max_rows=1, max_upload_bytes=1000, requests_per_minute=7)
    user = visit(api, api.key)
    for reply, status, cause in [
        (user.post("/jobs", files=TABLE), 413, "1 rows"),
        (user.post("/preview", files={"file": ("a.csv", "a" * 1000)}), 413, "1,000 bytes"),
        (user.post("/jobs", files=TABLE, data={"option.<b>": "1"}), 422, "no option &#39;&lt;b&gt;"),
        (user.post("/jobs", files=TABLE, data={"webhook": api.url}), 403, "KEYWRIGHT_WEBHOOK_HOSTS"),
        (user.post("/jobs", json={}), 422, "takes a form"),
        (user.get("/jobs/absent"), 404, "no job"),
        (user.get("/jobs/absent?row=0"), 422, "row"),
        (user.get("/"), 429, "7 requests"),
    ]:
        assert (reply.status_code, cause in reply.text) == (status, True), reply.text
        assert reply.headers["content-security-policy"].startswith("default-src 'none'")
    assert api.jobs.page().jobs == []


def test_a_page_starts_at_any_row_and_a_deleted_job_takes_its_table_along(api, visit):
    user = visit(api, api.key)
    path = user.post("/jobs", files={"file": ("a.csv", "name\n" + "Ann\n" * 1030)}).headers["location"]
    path = path.removeprefix("/ui")
    text = user.get(f"{path}?row=990").text
    assert re.findall(r'id="row-(\d+)"', text) == [str(row) for row in range(990, 1015)]
    assert set(re.findall(r"row=(\d+)", text)) == {"965", "1015"}
    assert "no documents from this row on" in user.get(f"{path}?row={10**30}").text
    for status in ("queued", "cancelled"):
        assert status in user.get("/").text
        assert {user.get(f"{path}/results.{kind}").status_code for kind in ("xlsx", "jsonl", "html")} == {200}
        user.post(f"{path}/cancel")
    user.post(f"{path}/delete")
    assert not list(api.jobs.settings.home.glob("storage/jobs/*"))


def test_a_training_has_its_curves_and_a_model_its_scores(api, visit):
    user = visit(api, api.key)
    job = api.http.post("/v1/trainings", data={"name": "mine"}, files={"file": ("a.txt", "It left.")}).json()["id"]
    assert "None have been scored yet" in user.get(f"/jobs/{job}").text
    for losses in ([2.5], [2.5, 2.5, 1.25]):
        results = [
            Validation(stage="fine-tuning", step=step, seconds=30 * step, loss=loss, coverage=0.5)
            for step, loss in enumerate(losses)
        ]
        progress = Progress(stage="fine-tuning", step=2, share_done=0.5, validations=results)
        with api.jobs.ledger.begin() as db:
            job_rows.change(db, job, progress=progress.model_dump())
        assert user.get(f"/jobs/{job}").text.count("<circle") == 2 * len(losses)
    assert [job in user.get(path).text for path in ("/", "/trainings")] == [False, True]

    card = Card(name="unnamed", version=0, base="base", base_fingerprint="", scores={"coverage": 0.9876})
    api.jobs.registry.register("mine", card, "digest", job)
    assert "<dt>coverage</dt><dd>0.988</dd>" in user.get("/models").text
