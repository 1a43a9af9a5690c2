class Refused(ValueError):
    """A request that cannot be carried out as given. The message names the cause and the remedy."""
