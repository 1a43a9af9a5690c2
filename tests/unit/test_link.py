"""The end of a link's thread. The actor's handle is a stand-in, so no cluster runs."""

import threading
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from keywright.scheduler.pipeline import link as links
from keywright.shared.actor_messages import Order


@pytest.mark.parametrize(("ending", "events"), [("close", []), ("retire", []), (None, ["link failed"])])
def test_an_error_that_is_not_rays_prints_no_traceback(monkeypatch, ending, events):
    escaped, shut_down = [], threading.Event()

    def remote(_request):
        shut_down.wait(10)
        raise AttributeError("'Worker' object has no attribute 'core_worker'")

    monkeypatch.setattr(threading, "excepthook", escaped.append)
    monkeypatch.setattr(links, "ray", SimpleNamespace(kill=lambda _handle: None))
    with capture_logs() as logged:
        monkeypatch.setattr(links, "log", links.structlog.get_logger())  # the module's may be cached, past capturing
        link = links.Link("actor", SimpleNamespace(exchange=SimpleNamespace(remote=remote)), 300, lambda: None)
        call = link.send(Order(key="a", base="base", crashes=0))
        if ending:
            getattr(link, ending)()
        shut_down.set()
        with pytest.raises(links.ActorLost):
            call.reply.result(10)
        link.join()
    assert (escaped, [entry["event"] for entry in logged]) == ([], events)
