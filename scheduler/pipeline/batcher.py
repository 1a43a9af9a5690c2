"""Group commit: many threads each hand in one item, and those that arrive together share a transaction."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

LINGER_SECONDS = 0.005  # for the rest of a burst: a transaction costs as much as several documents

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    def __init__(self, apply: Callable[[list[Item]], Sequence[Result]]) -> None:
        """`apply` gives one result for each item, in order."""
        self._apply = apply
        self._waiting: list[tuple[Item, Future[Result]]] = []
        self._arrived = threading.Condition()
        threading.Thread(target=self._run, name="batcher", daemon=True).start()

    def __call__(self, item: Item) -> Result:
        future: Future[Result] = Future()
        with self._arrived:
            self._waiting.append((item, future))
            self._arrived.notify()
        return future.result()

    def _run(self) -> None:
        while True:
            with self._arrived:
                self._arrived.wait_for(lambda: self._waiting)
            time.sleep(LINGER_SECONDS)
            with self._arrived:
                batch, self._waiting = self._waiting, []
            try:
                results = self._apply([item for item, _ in batch])
            except Exception as error:
                for _, future in batch:
                    future.set_exception(error)
            else:
                for (_, future), result in zip(batch, results, strict=True):
                    future.set_result(result)
