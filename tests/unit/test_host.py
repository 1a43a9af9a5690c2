import threading

from keywright.shared.actor_messages import Order, Request
from keywright.shared.catalog import find_model
from keywright.shared.outage import Unavailable
from keywright.shared.records import Document
from keywright.workers.host import Host
from tests.benchmarks.trivial import TrivialEngine


def test_a_model_out_of_reach_crashes_no_batch_and_is_asked_for_once():
    asked = []

    def find(ref, stored):
        asked.append(stored)
        if stored:
            raise Unavailable("The storage is down.")
        return find_model(ref)

    host = Host("actor", lambda base: TrivialEngine(base, None), find, batch_size=8)
    orders = [Order(key=key, base="b", crashes=0, stored=key != "c", document=Document(id=key)) for key in "abc"]
    host.exchange(Request(caller="worker", orders=orders))
    threading.Thread(target=host.run, daemon=True).start()
    replies = {}
    while len(replies) < 3:
        replies |= host.exchange(Request(caller="worker", wait_seconds=1)).replies
    assert [(bool(replies[key].outage), bool(replies[key].record)) for key in "abc"] == [(1, 0), (1, 0), (0, 1)]
    assert sorted(asked) == [False, True]
