"""The decisions of the pipeline that are pure functions."""

import pytest

from keywright.scheduler.pipeline.layout import Layout, plan_layout, routing_cost
from keywright.scheduler.pipeline.shares import Demand, share_out
from keywright.shared.actor_messages import ActorStatus
from keywright.shared.settings import Settings
from keywright.workers.admission import TURN_SECONDS, Admission, group_of


@pytest.mark.parametrize(
    ("free", "demands", "shares"),
    [
        (10, [(0, 0, 100), (0, 0, 100)], [5, 5]),
        (10, [(0, 90, 100), (0, 0, 100)], [0, 10]),
        (10, [(0, 0, 100), (0, 0, 2)], [8, 2]),
        (10, [(0, 0, 100), (1, 50, 7)], [3, 7]),
        (10, [(0, 0, 3)], [3]),
        (-4, [(0, 0, 3)], [0]),
    ],
)
def test_places_go_by_priority_then_evenly(free, demands, shares):
    assert share_out(free, [Demand(*demand) for demand in demands]) == shares


CPU_NODES = [{"CPU": 0}, {"CPU": 8}, {"CPU": 8}]
GPU_NODES = [{"CPU": 4}, {"CPU": 16, "GPU": 4}]


@pytest.mark.parametrize(
    ("settings", "size", "device", "nodes", "layout"),
    [
        ({}, None, "auto", [{"CPU": 2}], (1, 2, 0)),
        ({"actor_cpus": 1}, None, "auto", [{"CPU": 2}], (2, 1, 0)),
        ({"actors": 3}, None, "auto", [{"CPU": 2}], (3, 0.5, 0)),
        ({"reserved_cpus": 2}, None, "auto", [{"CPU": 8}], (1, 6, 0)),
        ({}, None, "auto", CPU_NODES, (2, 8, 0)),
        ({"actors": 1}, 3, "auto", CPU_NODES, (3, 4, 0)),
        ({}, None, "auto", [{}], (1, 1, 0)),
        ({}, 0, "auto", [{"CPU": 2}], (0, 2, 0)),
        ({}, None, "auto", GPU_NODES, (4, 1, 1)),
        ({"actor_gpus": 0.5, "reserved_gpus": 1}, None, "auto", GPU_NODES, (6, 1, 0.5)),
        ({}, None, "cpu", GPU_NODES, (1, 16, 0)),
        ({}, None, "cuda", CPU_NODES, (1, 1, 1)),  # so that an autoscaler brings the first GPU
    ],
)
def test_actors_fill_the_cluster(settings, size, device, nodes, layout):
    assert plan_layout(Settings(**settings), size, device, nodes) == Layout(*layout)


@pytest.mark.parametrize(
    ("settings", "size", "node", "layout"),
    [
        ({}, None, {"CPU": 2}, (2, 1, 0)),
        ({}, None, {"CPU": 16}, (2, 8, 0)),
        ({}, None, {"CPU": 3}, (1, 3, 0)),
        ({}, 1, {"CPU": 2}, (1, 2, 0)),
        ({"actor_cpus": 1}, None, {"CPU": 4}, (4, 1, 0)),
        ({}, None, {"CPU": 8, "GPU": 1}, (1, 1, 1)),
    ],
)
def test_a_pair_shares_the_cores_unless_told_otherwise(settings, size, node, layout):
    assert plan_layout(Settings(**settings), size, "auto", [node], paired=True) == Layout(*layout)


def test_an_actor_changes_its_base_only_when_the_holders_are_far_busier():
    actor = ActorStatus(name="", slots=10)

    def cost(load, held):
        return routing_cost(actor, load, held, "wanted")

    assert cost(0, None) < cost(9, "wanted") < cost(0, "other") < cost(20, "wanted") < cost(1, "other")


def waiting(*documents):
    admission = Admission()
    for key, base, crashes in documents:
        admission.wait(key, group_of(base, crashes, batch_size=10), now=0)
    return admission


def test_a_batch_holds_one_base_and_fills_in_order():
    admission = waiting(*((key, "ab"[key % 2], 0) for key in range(24)))
    assert admission.admit(0) == list(range(0, 20, 2))
    assert admission.admit(0) == []
    admission.leave(4)
    assert admission.admit(0) == [20]


def test_long_documents_fill_a_batch_sooner_and_one_always_fits():
    admission = Admission(cells=100)
    for key, cells in enumerate([40, 40, 40, 500, 5]):
        admission.wait(key, group_of("a", 0, 10), now=0, cells=cells)
        assert key != 2 or admission.slots(10) == 2
    for batch in ([0, 1], [2], [3], [4]):
        assert (admission.admit(0), admission.admit(0)) == (batch, [])
        for key in batch:
            admission.leave(key)


def test_a_group_that_has_waited_a_turn_gets_the_actor_once_it_is_empty():
    admission = waiting(("a1", "a", 0), ("b1", "b", 0))
    assert admission.admit(0) == ["a1"]
    admission.wait("a2", group_of("a", 0, 10), now=1)
    assert admission.admit(TURN_SECONDS + 1) == []
    admission.leave("a1")
    assert admission.admit(TURN_SECONDS + 1) == ["b1"]


@pytest.mark.parametrize(("crashes", "together"), [(0, 10), (1, 8), (2, 1), (3, 1)])
def test_each_crash_leaves_a_document_less_company(crashes, together):
    admission = waiting(*((key, "a", crashes) for key in range(12)), ("other", "a", 0 if crashes else 1))
    assert admission.admit(0) == list(range(together))
