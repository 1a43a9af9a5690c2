"""Where the parts are, and how large. Each field is also an environment variable, such as KEYWRIGHT_BROKER_URL."""

from pathlib import Path
from typing import Literal, TypeVar

from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from keywright.shared.errors import Refused

MEMORY_BROKER = "memory://"

AnySettings = TypeVar("AnySettings", bound=BaseSettings)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="KEYWRIGHT_", env_ignore_empty=True, frozen=True)

    home: Path = Field(Path("~/.keywright"), validate_default=True)
    url: str | None = None  # of a running service, for the commands
    api_key: SecretStr | None = None
    models_dir: Path | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    # Left unset, each part is embedded. The first two may hold passwords.
    broker_url: str = Field(MEMORY_BROKER, repr=False)
    database_url: str | None = Field(None, repr=False)
    storage_url: str | None = None
    ray_address: str | None = None
    submit_queue: str = "celery"  # where other services send `keywright.submit_job`; Celery's own default

    actors: int | None = Field(None, ge=0)  # default: as many as the cluster has room for
    actor_cpus: int | None = Field(None, ge=1)  # default: a node's cores, half of them if embedded, or 1 beside a GPU
    actor_gpus: float = Field(1.0, gt=0, le=1)
    reserved_cpus: int = Field(0, ge=0)  # left free for trainings and other users of the cluster
    reserved_gpus: int = Field(0, ge=0)
    engine: str = "keywright.workers.engine.engine:Engine"  # the class that an actor runs

    trainings: int = Field(1, ge=0, le=1024)  # that the whole service runs at once; 0 spares Ray's dashboard
    training_attempts: int = Field(5, ge=1)  # a training that is interrupted this often fails

    worker_threads: int = Field(2048, ge=1)  # the most documents that one worker process holds
    lease_seconds: float = Field(15, ge=1)  # how long the documents of a silent worker wait for another
    drain_seconds: float = Field(25, ge=0)  # how long SIGTERM waits for documents in progress
    stall_seconds: float = Field(300, gt=0)  # an actor stuck in one decoding step for longer is replaced

    # What a request may ask of the service. Lists are separated by commas; the first two allow nothing while empty.
    s3_inputs: str = ""  # s3://bucket/prefix
    webhook_hosts: str = ""  # host or host:port
    training_bases: str = ""  # hub names or folders; default: those of the shipped prompt models
    max_training_workers: int = Field(8, ge=1)
    webhook_secret: SecretStr | None = None  # default: the API key
    max_upload_bytes: int = Field(2**30, ge=1)
    max_rows: int = Field(10_000_000, ge=1)
    requests_per_minute: int = Field(12_000, ge=1)  # for each API process

    @field_validator("home", "models_dir")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().absolute()

    @property
    def ledger_location(self) -> str:
        return self.database_url or f"sqlite:///{self.home / 'ledger.sqlite'}"

    @property
    def storage_location(self) -> str:
        """The same from any folder, and under any HOME."""
        location = self.storage_url or str(self.home / "storage")
        return location if "://" in location else str(Path(location).expanduser().absolute())

    def make_home(self) -> Path:
        """For its owner alone: it holds documents and keys."""
        try:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Refused(f"Cannot make {self.home}: {error.strerror}. Set KEYWRIGHT_HOME to another folder.") from None
        return self.home


def load_settings() -> Settings:
    return from_environment(Settings)


def from_environment(kind: type[AnySettings]) -> AnySettings:
    """Names a bad variable without its value, which may be a secret."""
    try:
        return kind()
    except ValidationError as error:
        causes = (f"KEYWRIGHT_{str(cause['loc'][0]).upper()}: {cause['msg']}." for cause in error.errors())
        raise Refused(f"{' '.join(causes)} Correct or unset it.") from None
