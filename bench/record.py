"""Print what was measured, and keep it for docs/speed.md."""

import json

from rocguide.formatting import Table, aligned
from sitebuild.project import DOCS, read


def record(tables: dict[str, Table]) -> None:
    for name, table in tables.items():
        print(name, *aligned(table), "", sep="\n", flush=True)
    path = DOCS / "speed.json"
    path.write_text(json.dumps(json.loads(read(path)) | tables, indent=1) + "\n")
