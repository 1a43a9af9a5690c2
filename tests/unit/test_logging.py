import json
import subprocess
import sys

PROGRAM = """
import logging, structlog
from keywright.shared.logging import configure_logging
configure_logging("debug")
text = "confi" + "dential"
try:
    raise ValueError(text)
except ValueError:
    structlog.get_logger("keywright.test").exception("own", job="1")
    logging.getLogger("celery.worker").error("Cannot decode %r", text, exc_info=True)
logging.getLogger("botocore").debug(text)
"""


def test_neither_an_exception_nor_a_quoted_message_puts_text_in_the_log():
    output = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True)
    own, foreign = map(json.loads, output.stderr.splitlines())
    assert (own["event"], own["job"], foreign["event"]) == ("own", "1", "Cannot decode %r")
    assert own["exception"].endswith("ValueError") and foreign["exception"].endswith("ValueError")
    assert "confidential" not in output.stderr + output.stdout
