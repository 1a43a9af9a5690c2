"""Prints the first documents of a JSON Lines output: python show.py OUTPUT"""

import json
import sys
import textwrap
from pathlib import Path

for line in Path(sys.argv[1]).read_bytes().splitlines()[:3]:
    record = json.loads(line)
    print(f"\n[{record['id']}] {record['status']}")
    print(textwrap.fill(record["text"] or record["error"]["message"], 100))
