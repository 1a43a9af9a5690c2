"""The scheduler role."""

from functools import partial

from celery import Celery

from keywright.scheduler.jobs import Jobs
from keywright.scheduler.pipeline.archiver import Archiver
from keywright.scheduler.pipeline.broker import publish
from keywright.scheduler.pipeline.feeder import Feeder
from keywright.scheduler.pipeline.loops import Loops


def start_scheduling(service: Jobs, app: Celery) -> Loops:
    loops = Loops()
    loops.start("feeder", Feeder(service, partial(publish, app)).step, idle_pause=0.2)
    loops.start("archiver", Archiver(service).step, idle_pause=0.2)
    return loops
