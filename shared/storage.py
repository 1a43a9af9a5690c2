"""Whole objects by key, in a folder or in S3. A write is atomic, and durable when it returns."""

import io
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

from keywright.shared.errors import Refused
from keywright.shared.outage import Unavailable

_ONE_PART_BYTES = 2**26  # one request takes 5 GB at most, and a clone's checkpoint can be larger


class Missing(LookupError):
    """No object has this key."""


class Storage(Protocol):
    """Every method raises `Unavailable` when the store cannot be used."""

    def put(self, key: str, data: bytes) -> None: ...

    def create(self, key: str, data: bytes) -> bool:
        """False, and nothing is written, if the key is taken."""

    def get(self, key: str) -> bytes: ...

    def names(self, folder: str) -> list[str]:
        """Of the objects directly in the folder."""

    def delete_folder(self, key: str) -> None: ...

    def url(self, key: str) -> str: ...

    def check(self) -> None: ...


def open_storage(location: str) -> Storage:
    if location.startswith("s3://"):
        bucket, _, prefix = location.removeprefix("s3://").partition("/")
        return S3Storage(bucket, prefix)
    if "://" in location:
        raise Refused("KEYWRIGHT_STORAGE_URL must be s3://bucket/prefix or a folder.")
    return FolderStorage(Path(location).expanduser().absolute())


class FolderStorage:
    def __init__(self, root: Path) -> None:
        self._root = root

    def put(self, key: str, data: bytes) -> None:
        with self._drafted(path := self._root / key, data) as draft:
            draft.replace(path)

    def create(self, key: str, data: bytes) -> bool:
        with self._drafted(path := self._root / key, data) as draft, suppress(FileExistsError):
            path.hardlink_to(draft)
            return True
        return False

    def get(self, key: str) -> bytes:
        with self._reached():
            try:
                return (self._root / key).read_bytes()
            except FileNotFoundError:
                raise Missing(key) from None

    def names(self, folder: str) -> list[str]:
        with self._reached(), suppress(FileNotFoundError):
            return [path.name for path in (self._root / folder).iterdir() if path.is_file() and path.name[0] != "."]
        return []

    def delete_folder(self, key: str) -> None:
        with self._reached(), suppress(FileNotFoundError):
            shutil.rmtree(self._root / key)

    def url(self, key: str) -> str:
        return str(self._root / key)

    def check(self) -> None:
        with self._reached():
            self._root.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self._root).close()

    @contextmanager
    def _drafted(self, path: Path, data: bytes) -> Iterator[Path]:
        """A hidden file beside `path`, to be given its name."""
        with self._reached():
            path.parent.mkdir(parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".")
            try:
                with os.fdopen(handle, "wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(handle)
                yield Path(draft)
            finally:
                Path(draft).unlink(missing_ok=True)
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    @contextmanager
    def _reached(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Unavailable(f"The storage folder {self._root} cannot be used: {error.strerror}.") from error


def s3_client() -> Any:
    """Credentials, region and endpoint come from boto3's usual settings."""
    import boto3  # a fifth of a second that a run on a folder need not pay
    from botocore.config import Config

    config = Config(
        connect_timeout=5,
        read_timeout=15,
        retries={"mode": "standard", "total_max_attempts": 2},
        max_pool_connections=32,
        # Other makers' S3 servers refuse the checksums that boto3 otherwise adds.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )
    return boto3.Session().client("s3", config=config)


class S3Storage:
    def __init__(self, bucket: str, prefix: str) -> None:
        self._client = s3_client()
        self._bucket = bucket
        self._prefix = f"{prefix.strip('/')}/".lstrip("/")

    def put(self, key: str, data: bytes) -> None:
        with self._reached():
            if len(data) > _ONE_PART_BYTES:
                self._client.upload_fileobj(io.BytesIO(data), self._bucket, self._prefix + key)
            else:
                self._client.put_object(Bucket=self._bucket, Key=self._prefix + key, Body=data)

    def create(self, key: str, data: bytes) -> bool:
        with self._reached():
            try:
                self._client.put_object(Bucket=self._bucket, Key=self._prefix + key, Body=data, IfNoneMatch="*")
            except self._client.exceptions.ClientError as error:
                if error.response["Error"]["Code"] in ("PreconditionFailed", "ConditionalRequestConflict"):
                    return False
                raise
        return True

    def get(self, key: str) -> bytes:
        with self._reached():
            try:
                return self._client.get_object(Bucket=self._bucket, Key=self._prefix + key)["Body"].read()
            except self._client.exceptions.NoSuchKey:
                raise Missing(key) from None

    def names(self, folder: str) -> list[str]:
        prefix = f"{self._prefix}{folder}/"
        with self._reached():
            pages = self._client.get_paginator("list_objects_v2")
            found = pages.paginate(Bucket=self._bucket, Prefix=prefix, Delimiter="/").search("Contents[].Key")
            return [key.removeprefix(prefix) for key in found if key and key != prefix]

    def delete_folder(self, key: str) -> None:
        with self._reached():
            pages = self._client.get_paginator("list_objects_v2")
            for page in pages.paginate(Bucket=self._bucket, Prefix=f"{self._prefix}{key}/"):
                if objects := [{"Key": item["Key"]} for item in page.get("Contents", ())]:
                    reply = self._client.delete_objects(Bucket=self._bucket, Delete={"Objects": objects})
                    if errors := reply.get("Errors"):
                        raise Unavailable(f"S3 did not delete {self.url(key)}: {errors[0]['Code']}.")

    def url(self, key: str) -> str:
        return f"s3://{self._bucket}/{self._prefix}{key}"

    def check(self) -> None:
        with self._reached():
            self._client.list_objects_v2(Bucket=self._bucket, Prefix=self._prefix, MaxKeys=1)

    @contextmanager
    def _reached(self) -> Iterator[None]:
        from botocore.exceptions import BotoCoreError, ClientError

        try:
            yield
        except (BotoCoreError, ClientError) as error:
            raise Unavailable(f"The storage at {self.url('')} cannot be used: {error}") from error
