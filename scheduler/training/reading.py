"""The options that bear on how a training's data is read. Light enough for `--help` to import."""

READING_OPTIONS = ("match", "fields", "exclude", "columns", "subject", "paraphrase")
