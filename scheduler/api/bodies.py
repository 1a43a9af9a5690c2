"""Request bodies. A job's goes to a temporary file and is read from there a row at a time, never held whole."""

import shutil
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import anyio
from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser

from keywright.scheduler.inputs.json_scanner import Scanner
from keywright.scheduler.inputs.samples import DataFile, check_data_name
from keywright.scheduler.inputs.table import reader_for
from keywright.scheduler.intake import NOT_A_LIST, Rows
from keywright.scheduler.job_request import JobRequest, TooLarge
from keywright.scheduler.training.request import MAX_FILES, TrainingRequest
from keywright.shared.cells import shown
from keywright.shared.errors import Refused
from keywright.shared.exact_json import parse_json
from keywright.shared.option_layers import layer_options
from keywright.shared.options import Options

_MAX_SMALL_BYTES = 2**20
_LARGE_BYTES = 2**18
_LARGE_AT_ONCE = 2
_JSON_FIELDS = {"options", "metadata", "recipe", "data"}  # of a form


class Upload(NamedTuple):
    path: Path
    form: dict[str, Any] | None  # None if the file is a JSON body
    name: str = ""  # of the file, as its sender gave it

    def read(self) -> tuple[dict[str, Any], Rows | Path | None]:
        """The request's members, and its rows or file. Blocks."""
        return (self.form, self.path) if self.form is not None else _scan_json(self.path)


class ParsingLimit:
    """Few large inputs are parsed at once. That bounds the memory, and leaves small requests the other threads."""

    def __init__(self) -> None:
        self.large = anyio.CapacityLimiter(_LARGE_AT_ONCE)

    def of(self, upload: Upload) -> anyio.CapacityLimiter | None:
        return self.large if upload.path.stat().st_size > _LARGE_BYTES else None


async def receive_job(request: Request, folder: Path, max_bytes: int) -> Upload:
    if _is_form(request):
        return await receive_table(request, folder, max_bytes, len(JobRequest.model_fields))
    async with await anyio.open_file(folder / "body", "wb") as file:
        async for chunk in _chunks(request, max_bytes):
            await file.write(chunk)
    return Upload(folder / "body", None)


async def receive_table(request: Request, folder: Path, max_bytes: int, max_fields: int) -> Upload:
    async with _form(request, max_bytes, 1, max_fields) as form:
        file = form.get("file")
        if not isinstance(file, UploadFile) or len(form) < len(form.multi_items()):
            raise Refused("A form has the table in a part called `file`, with a file name, and no part twice.")
        reader_for(name := file.filename or "")
        return Upload(await _save(file, folder / "upload"), _members(form), name)


async def receive_fields(request: Request, max_fields: int) -> dict[str, Any]:
    """A small form without files."""
    async with _form(request, _MAX_SMALL_BYTES, 0, max_fields) as form:
        return _members(form)


async def receive_training(request: Request, folder: Path, max_bytes: int) -> tuple[dict[str, Any], list[DataFile]]:
    """The request's members, and its uploaded files."""
    if not _is_form(request):
        if not isinstance(body := await receive_json(request), dict):
            raise Refused('The request is an object, such as {"name": "mine", "data": ["s3://bucket/texts.txt"]}.')
        return body, []
    async with _form(request, max_bytes, MAX_FILES, len(TrainingRequest.model_fields)) as form:
        files = [file for file in form.getlist("file") if isinstance(file, UploadFile)]
        if len(files) + sum(isinstance(part, str) for part in form.values()) < len(form.multi_items()):
            raise Refused("A form has each file in a part called `file`, with a file name, and no other part twice.")
        uploads = []
        for number, file in enumerate(files):
            check_data_name(name := file.filename or "")
            uploads.append(DataFile(name, await _save(file, folder / str(number))))
        return _members(form), uploads


async def receive_json(request: Request) -> Any:
    """A small body. An empty one is an empty object."""
    data = b"".join([chunk async for chunk in _chunks(request, _MAX_SMALL_BYTES)])
    return _json(data.strip() or b"{}", "body")


async def receive_retry(request: Request) -> Options:
    body = await receive_json(request)
    if not isinstance(body, dict) or body.keys() - {"options"}:
        raise Refused('A retry takes no body, or {"options": {...}}.')
    return layer_options({} if body.get("options") is None else body["options"])


async def _chunks(request: Request, max_bytes: int) -> AsyncGenerator[bytes]:
    too_large = TooLarge(f"The request is over the limit of {max_bytes:,} bytes. Split it into several.")
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise too_large
    size = 0
    async for chunk in request.stream():
        size += len(chunk)
        if size > max_bytes:
            raise too_large
        yield chunk


class _FormParser(MultiPartParser):
    """Starlette's takes a form that breaks off as if it were whole."""

    whole = False

    def on_end(self) -> None:
        self.whole = True


@asynccontextmanager
async def _form(request: Request, max_bytes: int, max_files: int, max_fields: int) -> AsyncIterator[FormData]:
    if not _is_form(request):
        raise Refused("This takes a form. Send it as multipart/form-data.")
    parser = _FormParser(request.headers, _chunks(request, max_bytes), max_files=max_files, max_fields=max_fields)
    try:
        form = await parser.parse()
    except MultiPartException as error:
        raise Refused(f"The upload is malformed: {error.message}") from None
    try:
        if not parser.whole:
            raise Refused("The upload is cut off before its last boundary. Send it again.")
        yield form
    finally:
        await form.close()


async def _save(file: UploadFile, stem: Path) -> Path:
    path = stem.with_suffix(Path(file.filename or "").suffix)
    with path.open("wb") as copy:
        await run_in_threadpool(shutil.copyfileobj, file.file, copy)
    return path


def _members(form: FormData) -> dict[str, Any]:
    fields = {name: text for name, text in form.items() if isinstance(text, str) and text}
    return fields | {name: _json(fields[name], name) for name in fields.keys() & _JSON_FIELDS}


def _is_form(request: Request) -> bool:
    return request.headers.get("content-type", "").lower().startswith("multipart/")


def _json(text: str | bytes, name: str) -> Any:
    try:
        return parse_json(text if isinstance(text, str) else text.decode("utf-8-sig"))
    except ValueError as error:
        raise Refused(f"`{name}` is not valid JSON: {error}.") from None


def _scan_json(path: Path) -> tuple[dict[str, Any], Rows | None]:
    """The options may come after the documents, so this first pass only steps over the rows."""
    scanner, members, rows = Scanner(path), dict[str, Any](), None
    for name in scanner.members():
        if name in members:
            raise Refused(f"The request has {shown(name)} twice.")
        if name != "documents":
            members[name] = scanner.value()
            JobRequest.parse({name: members[name]})  # at once, so that oversized members are never held together
        elif scanner.peek() == "[":
            members[name], rows = None, _rows(path)
            for _ in scanner.items():
                scanner.value()
        elif scanner.value() is not None:
            raise Refused(NOT_A_LIST)
    scanner.finish()
    members.pop("documents", None)
    return members, rows


def _rows(path: Path) -> Iterator[Any]:
    scanner = Scanner(path)
    for name in scanner.members():
        if name == "documents":
            yield from (scanner.value() for _ in scanner.items())
            return
        scanner.value()
