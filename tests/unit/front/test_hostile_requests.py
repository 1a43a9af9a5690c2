"""Generated and oversized requests, against the real command in a process whose memory is capped."""

import json
import os
import resource
import socket
import subprocess
import sys
from itertools import chain, repeat

import httpx
import pytest

KEY = "test-key"
MEMORY_CAP = 512 * 2**20
UPLOAD_LIMIT = 600 * 2**20  # above the cap, so that holding one body would break it
MEBIBYTE = 2**20
FORM = {"content-type": "multipart/form-data; boundary=b"}


@pytest.fixture
def http(tmp_path, cards):
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can cap another process's memory.")
    settings = {"HOME": tmp_path / "home", "MODELS_DIR": cards, "API_KEY": KEY, "MAX_UPLOAD_BYTES": UPLOAD_LIMIT}
    env = {name: value for name, value in os.environ.items() if not name.startswith("KEYWRIGHT_")}
    env |= {f"KEYWRIGHT_{name}": str(value) for name, value in settings.items()} | {"TMPDIR": str(tmp_path)}
    command = [sys.executable, "-m", "keywright.scheduler.cli", "serve", "--role", "api", "--port", "0"]
    log_path = tmp_path / "log"
    with log_path.open("w") as log, subprocess.Popen(command, env=env, stderr=log) as server:
        try:
            resource.prlimit(server.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
            while not (lines := log_path.read_text().split("\n")[:-1]):
                with pytest.raises(subprocess.TimeoutExpired):
                    server.wait(0.1)
            url = f"http://127.0.0.1:{json.loads(lines[0])['port']}"
            headers = {"Authorization": f"Bearer {KEY}"}
            with httpx.Client(base_url=url, headers=headers, timeout=120, trust_env=False) as http:
                yield http
                assert http.get("/readyz").status_code == 200
        finally:
            server.terminate()
    assert {json.loads(line)["level"] for line in log_path.read_text().splitlines()} <= {"info", "warning"}
    assert not list(tmp_path.glob("keywright-*"))


def test_schemathesis_finds_no_server_error(http, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    # No worker ends the jobs, so a generated `wait` would be waited out.
    (tmp_path / "schemathesis.toml").write_text("[parameters]\nwait = 0\n")
    command = [sys.executable, "-m", "schemathesis.cli", "run", str(http.base_url.join("/openapi.json"))]
    command += ["-H", f"Authorization: Bearer {KEY}", "--checks", checks, "--seed", "1"]
    command += ["--phases", "examples,coverage,fuzzing", "--max-examples", "20"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "job submitted" in (tmp_path / "log").read_text()


def swollen(start, filling, mebibytes):
    return chain([start], repeat(filling * (MEBIBYTE // len(filling)), mebibytes))


def form(name, body):
    start = f'--b\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'.encode()
    return chain([start], body, [b"\r\n--b--\r\n"])


def test_oversized_and_nested_uploads_are_refused(http):
    for headers, body, status, cause in [
        ({}, swollen(b"", b" ", 601), 413, "bytes"),
        ({}, swollen(b'{"documents": [{"a": "', b"x", 30), 422, "longer than"),
        ({}, swollen(b'{"documents": [{"a": [', b"[],", 30), 422, "longer than"),
        ({}, swollen(b'{"documents": [{"a": ', b"[", 30), 422, "nested"),
        ({}, swollen(b'{"options": ', b'{"a":', 30), 422, "nested"),
        ({}, swollen(b'{"priority": ', b"9", 30), 422, "digits"),
        (FORM, form("a.csv", swollen(b"id,a\n1,", b"x", 30)), 422, "longer than"),
        (FORM, form("a.csv", swollen(b'id,a\n1,"', b"x" * 99 + b"\n", 30)), 422, "longer than"),
        (FORM, form("a.csv", chain(swollen(b"", b"a,", 3), [b"\n1,2\n"])), 422, "columns"),
        (FORM, form("a.jsonl", swollen(b'{"a": ', b"[", 30)), 422, "nested"),
        (FORM, swollen(b"--b\r\nContent-Disposition: ", b"x", 30), 422, "malformed"),
        (FORM, swollen(b'--b\r\nContent-Disposition: form-data; name="options"\r\n\r\n', b"x", 30), 422, "size"),
    ]:
        reply = http.post("/v1/jobs", content=body, headers=headers)
        assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text[:300]
    assert http.get("/v1/jobs").json()["jobs"] == []


def test_an_upload_whose_sender_hangs_up_makes_no_job(http):
    body = json.dumps({"documents": [{"keywords": "harbour"}]})
    head = (
        f"POST /v1/jobs HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {KEY}\r\nContent-Length: {len(body) + 1}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", http.base_url.port), timeout=60) as connection:
        connection.sendall((head + body).encode())
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(100) == b""
    assert http.get("/v1/jobs").json()["jobs"] == []
