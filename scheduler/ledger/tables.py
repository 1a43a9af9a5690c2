"""Times are seconds since 1970 by the database's clock. A change here needs a migration."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

jobs = Table(
    "jobs",
    metadata,
    Column("id", String(32), primary_key=True),  # sorts by time of submission
    Column("status", String(16), nullable=False),  # a JobStatus, or "deleted" until its storage is gone
    Column("error", JSON(none_as_null=True)),
    Column("idempotency_key", String(255), unique=True),
    Column("fingerprint", String(64), nullable=False),  # of the request, to tell a replay from a reused key
    Column("priority", Integer, nullable=False, default=0),
    Column("metadata", JSON, nullable=False),
    Column("model", Text),
    Column("pins", JSON, nullable=False, default={}),  # each model as the rows name it -> NAME@VERSION
    Column("seed", BigInteger, nullable=False, default=0),
    Column("round", Integer, nullable=False, default=0),  # how often the job was retried
    Column("overrides", JSON, nullable=False, default={}),  # the options of those retries
    Column("total", Integer, nullable=False, default=0),
    Column("succeeded", Integer, nullable=False, default=0),
    Column("failed", Integer, nullable=False, default=0),
    Column("cancelled", Integer, nullable=False, default=0),
    Column("in_flight", Integer, nullable=False, default=0),
    Column("next_row", Integer, nullable=False, default=0),  # the first that this round has not fed
    Column("sequence", BigInteger, nullable=False, default=0),  # counts commits; the cursor into results
    Column("sealed", Integer, nullable=False, default=0),  # leading blocks that this round has stored as shards
    Column("archived", Boolean, nullable=False, default=False),  # nothing is left to do in storage
    Column("manifest", Text),
    Column("created_at", Double, nullable=False),
    Column("started_at", Double),
    Column("carried", Integer, nullable=False, default=0),  # documents finished before started_at
    Column("fed_at", Double, nullable=False, default=0),
    Column("finished_at", Double),
    Column("webhook_url", Text),
    Column("webhook_status", String(16), nullable=False, default="pending"),
    Column("webhook_attempts", Integer, nullable=False, default=0),
    Column("webhook_due_at", Double),
    Column("kind", String(16), nullable=False, server_default="generation"),
    # The rest are those of a training.
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("plan", JSON(none_as_null=True)),
    Column("skipped_rows", JSON(none_as_null=True)),
    Column("progress", JSON(none_as_null=True)),
    Index("jobs_archived", "archived"),
    Index("jobs_webhook_due_at", "webhook_due_at"),
)

# Only documents in flight, and finished ones whose block is not yet a shard: the table stays small.
documents = Table(
    "documents",
    metadata,
    Column("job", String(32), primary_key=True),
    Column("row", Integer, primary_key=True),
    Column("status", String(16), nullable=False),  # sent, running, succeeded or failed
    Column("body", Text, nullable=False),  # JSON: the Document, then its Record
    Column("attempt", Integer, nullable=False, default=0),
    Column("crashes", Integer, nullable=False, default=0),
    Column("lease_until", Double),  # null once finished
    Column("sequence", BigInteger),  # null until finished
)

shards = Table(
    "shards",
    metadata,
    Column("job", String(32), primary_key=True),
    Column("block", Integer, primary_key=True),
    Column("round", Integer, nullable=False),
    Column("sequences", JSON, nullable=False),  # one for each line
    Column("last_sequence", BigInteger, nullable=False),
    Column("unsucceeded", JSON, nullable=False),  # the rows that a retry runs again
)

workers = Table(
    "workers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("threads", Integer, nullable=False),
    Column("actors", JSON, nullable=False),  # what each actor last told this worker
    Column("lease_until", Double, nullable=False),
)

# The trainings that are running. The key bounds their number, however many workers fill it at once.
trainings = Table(
    "trainings",
    metadata,
    Column("slot", Integer, primary_key=True, autoincrement=False),
    Column("job", String(32), nullable=False, unique=True),
    Column("round", Integer, nullable=False),
    Column("attempt", String(64)),
    Column("losses", Integer, nullable=False, default=0),
    Column("worker", String(32), nullable=False),
    Column("lease_until", Double, nullable=False),
)

# Holds a row only while an operator has set the pool's size.
pool = Table(
    "pool",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("size", Integer, nullable=False),
)

# Totals that outlive the jobs they came from, for the metrics.
outcomes = Table(
    "outcomes",
    metadata,
    Column("code", String(64), primary_key=True),  # "succeeded", or a failure's code
    Column("documents", BigInteger, nullable=False),
)
