"""Zendesk's API to the marts, from the sandbox, with 100 custom fields; and dlt's defaults on the same records.

python -m benchmarks.api [TICKETS] [--extract-only]

The sandbox runs in this process and is not counted. It needs about 7 GB for 100,000 tickets.
"""

import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

import yaml

from benchmarks.measure import measure, measure_run
from ticket_assets.extract.times import utc_now
from ticket_assets.sandbox.generate import generate
from ticket_assets.sandbox.server import serve
from ticket_assets.sandbox.vendors import api_for
from ticket_assets.sandbox.world import CustomField, World

FIELDS, FILLED = 100, 15


def wide_world(tickets: int) -> World:
    world = generate(seed=1, tickets=tickets, now=utc_now().replace(microsecond=0))
    added = [CustomField(9000 + n, f"Detail {n}", "text") for n in range(FIELDS - len(world.fields))]
    world.fields |= {field.id: field for field in added}
    random = Random(1)
    world.stories = [
        replace(story, fields=story.fields | {f.id: f"v{random.randrange(999)}" for f in random.sample(added, FILLED)})
        for story in world.stories
    ]
    return world


def main(tickets: int, *, extract_only: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with serve(api_for("zendesk", wide_world(tickets))) as block:
            patient = {"timeout_seconds": 3600, "max_minutes": 1440}  # the sandbox builds each stream when first asked
            (folder / "tickets.yaml").write_text(yaml.safe_dump({"sources": {"zendesk": block | patient}}))
            ours = measure(
                f"Zendesk API, {tickets:,} tickets, extract and load", "-m", "benchmarks.load", "ours", folder
            )
            if not extract_only:
                (afresh := folder / "afresh").mkdir()
                shutil.copy(folder / "tickets.yaml", afresh)
                measure_run("A whole run, from the API to the marts", afresh)
        if not extract_only:
            default = measure("The same records through dlt's defaults", "-m", "benchmarks.load", "default", folder)
            print(f"Ours is {default.cpu_seconds / ours.cpu_seconds:.1f} times cheaper")


if __name__ == "__main__":
    sizes = [int(argument) for argument in sys.argv[1:] if argument.isdigit()]
    main(sizes[0] if sizes else 100_000, extract_only="--extract-only" in sys.argv)
