"""The job's driver. It seats the trainers and ends when one fails or all finish; they end with it."""

import sys
from typing import Any

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from keywright.shared.training_job import Attempt, Seat
from keywright.workers.jobs.trainer import Trainer


def main(attempt_json: str) -> int:
    attempt = Attempt.model_validate_json(attempt_json)
    # Named, since the address that the Jobs API provides may be that of any cluster on this machine.
    ray.init(address=attempt.ray_address, log_to_driver=False)
    actor: Any = ray.remote(Trainer)
    trainers = [actor.options(**_place(seat)).remote(attempt_json, rank) for rank, seat in enumerate(attempt.seats)]
    meeting = ray.get(trainers[0].host_meeting.remote()) if len(trainers) > 1 else None
    running = [trainer.train.remote(meeting) for trainer in trainers]
    while running:
        [ended], running = ray.wait(running)
        if not ray.get(ended):
            return 1
    return 0


def _place(seat: Seat) -> dict[str, Any]:
    """No cores are asked of Ray: by default the actors hold them all, and the trainer would wait for ever."""
    if not seat.node:
        return {"num_cpus": 0, "num_gpus": 1}
    return {"num_cpus": 0, "scheduling_strategy": NodeAffinitySchedulingStrategy(seat.node, soft=False)}


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
