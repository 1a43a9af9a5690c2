import threading

from keywright.shared.actor_messages import Order, Request
from keywright.shared.catalog import find_model
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.outage import Unavailable
from keywright.shared.records import Document
from keywright.workers.host import Host
from tests.benchmarks.trivial import TrivialEngine


def answer(orders, find):
    host = Host("actor", lambda base: TrivialEngine(base, None), find, batch_size=8)
    host.exchange(Request(caller="worker", orders=orders))
    threading.Thread(target=host.run, daemon=True).start()
    replies = {}
    while len(replies) < len(orders):
        replies |= host.exchange(Request(caller="worker", wait_seconds=1)).replies
    return replies


def test_each_discriminator_comes_from_where_its_order_says():
    def find(ref, stored):
        if stored != (ref == "own@1"):
            raise Refused(f"{ref} is not here.")
        return find_model("default")

    plan = [{"sentences": [{"keywords": ["a"], "attributes": {"own@1": True}}]}]
    document = Document(id="1", options=Options(attributes={"formal@1": True}, plan=plan))
    order = Order(key="told", base="b", crashes=0, stored_attributes=("own@1",), document=document)
    replies = answer([order, order.model_copy(update={"key": "untold", "stored_attributes": ()})], find)
    assert replies["told"].record
    assert (replies["untold"].unavailable, replies["untold"].steered) == ("own@1 is not here.", True)


def test_a_model_out_of_reach_crashes_no_batch_and_is_asked_for_once():
    asked = []

    def find(ref, stored):
        asked.append(stored)
        if stored:
            raise Unavailable("The storage is down.")
        return find_model(ref)

    orders = [Order(key=key, base="b", crashes=0, stored=key != "c", document=Document(id=key)) for key in "abc"]
    replies = answer(orders, find)
    assert [(bool(replies[key].outage), bool(replies[key].record)) for key in "abc"] == [(1, 0), (1, 0), (0, 1)]
    assert sorted(asked) == [False, True]
