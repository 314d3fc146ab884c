"""The demo's first run, and then a run that finds nothing new in any of its sources.

python -m benchmarks.quiet
"""

import tempfile
from pathlib import Path

from benchmarks.measure import measure, measure_run
from ticket_assets.sandbox.demo import demo_desks


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        measure("Demo", "-m", "ticket_assets", "demo", "--dir", folder)
        with demo_desks(folder / "tickets.yaml", tickets=800, seed=1):
            measure_run("Every vendor, first run", folder)
            measure_run("Every vendor, nothing new", folder)


if __name__ == "__main__":
    main()
