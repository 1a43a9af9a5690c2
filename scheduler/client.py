"""The HTTP interface from Python. Imports neither torch nor Ray."""

import json
import ssl
import time
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx

from keywright.scheduler.job import Job, JobPage
from keywright.scheduler.keys import checked_key, find_key
from keywright.scheduler.model_list import Model, ModelList
from keywright.shared.catalog import Kind
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.outage import Unavailable
from keywright.shared.records import Record
from keywright.shared.settings import load_settings

DEFAULT_URL = "http://127.0.0.1:8000"
CURSOR_HEADER = "Keywright-Cursor"

_LONG_POLL_SECONDS = 25  # under the idle timeout of most proxies
_TIMEOUT = httpx.Timeout(60, connect=5)
_SUBMIT_TIMEOUT = httpx.Timeout(3_600, connect=5)  # the service reads every row before it answers
_PASSING_STATUSES = (429, 502, 503, 504)

AnyOptions = Options | Mapping[str, Any] | None
Reply = TypeVar("Reply", Job, JobPage)


class ServiceRefused(Refused):
    """The service's refusal, with its HTTP status."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class Client:
    """Raises `Refused` for a request that the service will not take, and `Unavailable` if it cannot be reached.

    Once the service has answered, a call outlasts up to `patience` seconds of outage or rate limit.
    """

    def __init__(self, url: str | None = None, api_key: str | None = None, *, patience: float = 60) -> None:
        settings = load_settings()
        key = checked_key(api_key, "`api_key`") if api_key else find_key(settings)
        if not key:
            raise Refused("There is no API key. Set KEYWRIGHT_API_KEY, or start `keywright serve` on this machine.")
        url = url or settings.url or DEFAULT_URL
        try:
            self._http = httpx.Client(
                base_url=url,
                # Certificates are slow to load. A context without any trusts nobody.
                verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if url.startswith("http://") else True,
                headers={"Authorization": f"Bearer {key}"},
                timeout=_TIMEOUT,
            )
            if self._http.base_url.scheme not in ("http", "https"):
                raise httpx.InvalidURL("no scheme")
        except httpx.InvalidURL:
            raise Refused(f"KEYWRIGHT_URL must be an http:// or https:// URL, such as {DEFAULT_URL}.") from None
        self._patience = patience
        self._answered = False

    def submit(
        self,
        source: Iterable[Mapping[str, Any]] | str | PathLike[str],
        options: AnyOptions = None,
        *,
        idempotency_key: str | None = None,
        priority: int = 0,
        metadata: Mapping[str, Any] | None = None,
        webhook: str | None = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> Job:
        """`source` is rows, the path of a file to upload, or an s3:// URI."""
        members = _members(
            options, idempotency_key, metadata, priority=priority, webhook=webhook, encoding=encoding, sheet=sheet
        )
        if _is_uri(source):
            return self._submit("/v1/jobs", json=members | {"input": source})
        if not isinstance(source, str | PathLike):
            # The standard encoder, because httpx's refuses the NaN that stands for an empty cell in a data frame.
            body = json.dumps(members | {"documents": [dict(row) for row in source]}, default=str)
            return self._submit("/v1/jobs", content=body, headers={"Content-Type": "application/json"})
        return self._upload("/v1/jobs", members, [Path(source)])

    def train(
        self,
        data: Iterable[str | PathLike[str]] | str | PathLike[str],
        name: str,
        *,
        kind: Kind | None = None,
        parent: str | None = None,
        options: AnyOptions = None,
        idempotency_key: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        **others: Any,
    ) -> Job:
        """`data` is files to upload and s3:// URIs. `kind` is "prompt" by default.

        `parent` is the `from` of `POST /v1/trainings`, and `others` are its other members, such as `max_minutes`.
        """
        sources = [data] if isinstance(data, str | PathLike) else list(data)
        own = {"name": name, "kind": kind, "from": parent, "data": list(filter(_is_uri, sources))}
        members = _members(options, idempotency_key, metadata, **own, **others)
        if paths := [Path(source) for source in sources if not _is_uri(source)]:
            return self._upload("/v1/trainings", members, paths)
        return self._submit("/v1/trainings", json=members)

    def get(self, job_id: str, wait: float = 0) -> Job:
        """With `wait`, returns when the job ends or after that many seconds."""
        timeout = httpx.Timeout(wait + 60, connect=5)
        return _parsed(Job, self._call("GET", _job(job_id), params={"wait": wait}, timeout=timeout))

    def wait(self, job_id: str, timeout: float = float("inf")) -> Job:
        """The job once it has ended. Raises TimeoutError after `timeout` seconds."""
        deadline = time.monotonic() + timeout
        while not (job := self.get(job_id, max(0, min(_LONG_POLL_SECONDS, deadline - time.monotonic())))).ended:
            if time.monotonic() >= deadline:
                raise TimeoutError(f"Job {job_id} is still {job.status} after {timeout} seconds.")
        return job

    def find(self, idempotency_key: str) -> Job | None:
        return next(iter(self._page(idempotency_key=idempotency_key).jobs), None)

    def jobs(self) -> Iterator[Job]:
        """Newest first, fetched a page at a time."""
        page = self._page()
        yield from page.jobs
        while page.next_cursor:
            page = self._page(cursor=page.next_cursor)
            yield from page.jobs

    def results(self, job_id: str) -> Iterator[Record]:
        """The records that are finished now, in input order."""
        with self._reply("GET", f"{_job(job_id)}/results") as reply:
            yield from _records(reply)

    def follow(self, job_id: str, interval: float = 1) -> Iterator[Record]:
        """Each record once, as it finishes, until the job ends."""
        cursor, ended = "0", False
        while not ended:
            ended = self.get(job_id, interval).ended
            with self._reply("GET", f"{_job(job_id)}/results", params={"after": cursor}) as reply:
                yield from _records(reply)
                cursor = reply.headers[CURSOR_HEADER]

    def cancel(self, job_id: str) -> Job:
        return _parsed(Job, self._call("POST", f"{_job(job_id)}/cancel"))

    def retry(self, job_id: str, options: AnyOptions = None) -> Job:
        body = {"options": _given(options)}
        return _parsed(Job, self._call("POST", f"{_job(job_id)}/retry", json=body, repeatable=False))

    def delete(self, job_id: str) -> None:
        self._call("DELETE", _job(job_id), repeatable=False)

    def models(self) -> list[Model]:
        return ModelList.model_validate_json(self._call("GET", "/v1/models")).models

    def promote(self, name: str, version: int) -> Model:
        """Makes the name stand for this version in jobs that are submitted from now on."""
        path = f"/v1/models/{quote(name, safe='')}/promote"
        return Model.model_validate_json(self._call("POST", path, json={"version": version}))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def _submit(self, path: str, **body: Any) -> Job:
        return _parsed(Job, self._call("POST", path, timeout=_SUBMIT_TIMEOUT, **body))

    def _upload(self, path: str, members: Mapping[str, Any], files: Iterable[Path]) -> Job:
        form = {name: value if isinstance(value, str) else json.dumps(value) for name, value in members.items()}
        with ExitStack() as opened:
            try:
                parts = [("file", (_sent_name(file), opened.enter_context(file.open("rb")))) for file in files]
            except OSError as error:
                raise Refused(f"Cannot read {error.filename}: {error.strerror}. Check the path.") from None
            return self._submit(path, data=form, files=parts)

    def _page(self, **params: str) -> JobPage:
        return _parsed(JobPage, self._call("GET", "/v1/jobs", params=params))

    def _call(self, method: str, path: str, **arguments: Any) -> bytes:
        with self._reply(method, path, stream=False, **arguments) as reply:
            return reply.content

    @contextmanager
    def _reply(self, method: str, path: str, **arguments: Any) -> Iterator[httpx.Response]:
        try:
            with closing(self._send(method, path, **arguments)) as reply:
                if not reply.is_success:
                    raise _error(reply)
                yield reply
        except httpx.RequestError as error:
            place = self._http.base_url.copy_with(userinfo=b"")
            remedy = "Start `keywright serve`, or set KEYWRIGHT_URL to where it runs."
            raise Unavailable(f"The service at {place} cannot be reached: {error}. {remedy}") from error

    def _send(
        self, method: str, path: str, *, stream: bool = True, repeatable: bool = True, **arguments: Any
    ) -> httpx.Response:
        """A call that is not `repeatable` is sent again only if it certainly did not arrive, or was turned away."""
        deadline, pause = None, 0.25
        while True:
            try:
                reply = self._http.send(self._http.build_request(method, path, **arguments), stream=stream)
            except httpx.TransportError as error:
                deadline = deadline or time.monotonic() + self._patience
                unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
                if not (self._answered and (repeatable or unsent)) or time.monotonic() >= deadline:
                    raise
            else:
                self._answered = True
                if reply.status_code not in (_PASSING_STATUSES if repeatable else (429, 503)):
                    return reply
                deadline = deadline or time.monotonic() + self._patience
                if time.monotonic() >= deadline:
                    return reply
                reply.close()
            time.sleep(pause)
            pause = min(2 * pause, 4)


def _parsed(kind: type[Reply], body: bytes) -> Reply:
    return kind.model_validate_json(body, extra="ignore")  # what a newer service adds, at any depth


def _job(job_id: str) -> str:
    if not job_id.strip("."):
        raise Refused("A job id is needed. `keywright jobs` lists them.")
    return f"/v1/jobs/{quote(job_id, safe='')}"


def _members(
    options: AnyOptions, idempotency_key: str | None, metadata: Mapping[str, Any] | None, **others: Any
) -> dict[str, Any]:
    # There is always a key, so that sending again after a lost reply cannot make a second job.
    members = {"idempotency_key": idempotency_key or uuid.uuid4().hex, "options": _given(options)}
    return members | {"metadata": dict(metadata or {})} | {name: v for name, v in others.items() if v not in (None, "")}


def _is_uri(source: object) -> bool:
    return isinstance(source, str) and source.startswith("s3://")


def _sent_name(file: Path) -> str:
    """A file's name need not be valid text."""
    return file.name.encode(errors="replace").decode()


def _given(options: AnyOptions) -> dict[str, Any]:
    return options.model_dump(mode="json", exclude_unset=True) if isinstance(options, Options) else dict(options or {})


def _records(reply: httpx.Response) -> Iterator[Record]:
    """Not `iter_lines`, which also breaks at the Unicode separators that a JSON string may hold."""
    rest = b""
    for chunk in reply.iter_bytes():
        *lines, rest = (rest + chunk).split(b"\n")
        yield from (Record.model_validate_json(line, extra="ignore") for line in lines)
    if rest:
        raise httpx.ReadError("the results broke off")


def _error(reply: httpx.Response) -> Exception:
    try:
        detail = str(json.loads(reply.read())["detail"])
    except (ValueError, KeyError, TypeError):
        detail = f"The reply was {reply.status_code} {reply.reason_phrase}, not Keywright's. Check KEYWRIGHT_URL."
    return Unavailable(detail) if reply.is_server_error else ServiceRefused(reply.status_code, detail)
