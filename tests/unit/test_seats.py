import pytest

from keywright.scheduler.training.seats import plan_seats
from keywright.shared.settings import Settings

CORES = {"head": {}, "small": {"CPU": 4}, "large": {"CPU": 8}}
GPUS = {"head": {}, "a": {"CPU": 4, "GPU": 2}}


@pytest.mark.parametrize(
    ("nodes", "workers", "settings", "expected"),
    [
        (CORES, 1, {}, [("large", 8)]),
        (CORES, 3, {}, [("large", 4), ("large", 4), ("small", 4)]),
        (CORES, 1, {"reserved_cpus": 2}, [("large", 2)]),
        ({"only": {"CPU": 2}}, 3, {}, [("only", 1)] * 3),
    ],
)
def test_workers_share_out_the_cores(nodes, workers, settings, expected):
    seats = plan_seats(Settings(**settings), workers, "auto", nodes, beside_actors=True)
    assert [(seat.node, seat.threads) for seat in seats] == expected


@pytest.mark.parametrize(
    ("nodes", "device", "reserved", "expected"),
    [
        (GPUS, "auto", 0, [("a", 1), ("a", 0)]),
        (GPUS, "auto", 2, [(None, None)] * 2),
        (CORES, "cuda", 0, [(None, None)] * 2),
        (GPUS, "cpu", 0, [("a", None)] * 2),
    ],
)
def test_gpus_are_shared_with_the_actors_unless_reserved_or_still_to_come(nodes, device, reserved, expected):
    seats = plan_seats(Settings(reserved_gpus=reserved), 2, device, nodes, beside_actors=True)
    assert [(seat.node, seat.gpu) for seat in seats] == expected


def test_a_training_yields_only_to_actors():
    beside, alone = (plan_seats(Settings(), 1, "auto", CORES, beside_actors=actors)[0] for actors in (True, False))
    assert beside.niceness > alone.niceness == 0
