"""How many documents a batch may hold, given that a GPU's memory can run out. Touches no tensors."""

_BATCHES_TO_RECOVER = 8


class Backoff:
    def __init__(self, most: int) -> None:
        self._most = self.size = most
        self._ended = 0

    def shrink(self) -> bool:
        """False if the batch is one document already."""
        if self.size == 1:
            return False
        self.size, self._ended = self.size // 2, 0
        return True

    def document_ended(self) -> None:
        """The memory may have come back. Counting documents and not steps ensures progress between two failures."""
        self._ended += 1
        if self._ended >= _BATCHES_TO_RECOVER * self.size:
            self.size, self._ended = min(self._most, self.size + 1 + self.size // 4), 0
