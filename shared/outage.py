class Unavailable(ConnectionError):
    """The ledger, the storage or the broker is out of reach. Nothing was lost, and the same call may be made again."""
