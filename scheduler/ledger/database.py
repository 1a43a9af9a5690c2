"""Connecting, migrating, and the little that differs between SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from pydantic_core import to_json
from sqlalchemy import URL, Connection, Double, Engine, Table, create_engine, event, exc, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.expression import FunctionElement

from keywright.shared.errors import Refused
from keywright.shared.outage import Unavailable
from keywright.shared.settings import Settings

MIGRATION_LOCK = 0x6B657977  # any number, the same in every process


class Ledger:
    def __init__(self, location: str) -> None:
        try:
            url = make_url(location.replace("postgres://", "postgresql://", 1))
            connect = {"sqlite": _sqlite, "postgresql": _postgresql}[url.get_backend_name()]
        except (exc.ArgumentError, KeyError, ValueError):
            raise Refused("KEYWRIGHT_DATABASE_URL must be postgresql://user@host/name or sqlite:///path.") from None
        self._engine = connect(url, hide_parameters=True, json_serializer=_json)

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise Unavailable(f"The ledger cannot be used: {cause}") from error

    def migrate(self) -> None:
        """Safe when several processes start at once."""
        with self.begin() as db:
            if db.dialect.name == "postgresql":
                db.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config = Config(attributes={"connection": db})
            config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise Refused(f"The ledger is from a newer Keywright ({error}). Upgrade this one.") from None

    def close(self) -> None:
        self._engine.dispose()


def open_ledger(settings: Settings) -> Ledger:
    """With its tables up to date."""
    if not settings.database_url:
        settings.make_home()
    ledger = Ledger(settings.ledger_location)
    ledger.migrate()
    return ledger


def _json(value: object) -> str:
    return to_json(value, inf_nan_mode="null").decode()


def _sqlite(url: URL, **common: Any) -> Engine:
    # One connection, so that threads queue here and not in SQLite's sleeping busy handler.
    engine = create_engine(url, pool_size=1, max_overflow=0, connect_args={"timeout": 30}, **common)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None
        # Not WAL: up to SQLite 3.51.2 it can be corrupted by writers in several processes.
        connection.execute("PRAGMA journal_mode = TRUNCATE")

    @event.listens_for(engine, "begin")
    def lock(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # stands in for row locks

    return engine


def _postgresql(url: URL, **common: Any) -> Engine:
    defaults = {
        "connect_timeout": "5",
        "tcp_user_timeout": "15000",
        "keepalives_idle": "10",
        # A process that freezes while it holds a job's row must not hold up the others.
        "options": "-c idle_in_transaction_session_timeout=15s",
    }
    return create_engine(url.set(query=defaults | dict(url.query)), pool_pre_ping=True, pool_timeout=10, **common)


def upsert(db: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    return (postgresql if db.dialect.name == "postgresql" else sqlite).insert(table)


class Now(FunctionElement[float]):
    """The database's clock, so that leases do not depend on the machines agreeing."""

    type = Double()
    inherit_cache = True


@compiles(Now, "sqlite")
def _sqlite_now(*_args: Any, **_kwargs: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


@compiles(Now, "postgresql")
def _postgresql_now(*_args: Any, **_kwargs: Any) -> str:
    return "date_part('epoch', statement_timestamp())"
