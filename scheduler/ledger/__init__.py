"""The record of every job, in SQLite or PostgreSQL.

Each function takes a connection inside a transaction. Whatever changes a job's documents or shards first locks the
job's row, and several jobs in the order of their ids: so counters stay exact and no two writers deadlock.
"""
