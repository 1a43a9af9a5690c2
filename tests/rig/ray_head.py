"""A Ray cluster for other processes to join. `ray start` would post a usage report even with statistics off."""

import signal

from keywright.scheduler.pipeline.cluster import private_cluster
from keywright.shared.settings import load_settings

if __name__ == "__main__":
    with private_cluster(jobs_api=load_settings().trainings > 0, num_cpus=2, num_gpus=0):
        print("head ready", flush=True)
        while True:
            signal.pause()
