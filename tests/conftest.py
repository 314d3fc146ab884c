import gc
import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

from tests.support.conformance import build_conformance
from tests.support.extraction import Extraction
from tests.support.fivetran_seeds import SEEDS_FOLDER, build_fivetran_seeds
from tests.support.imported import build_imported
from tests.support.kept import kept_build
from tests.support.site import SAMPLES
from ticket_assets.gc_tuning import collect_garbage_rarely
from ticket_assets.sandbox.desks import api_for
from ticket_assets.sandbox.server import serve

os.environ.update(AWS_EC2_METADATA_DISABLED="true", COLUMNS="200")
if "PYTEST_XDIST_WORKER" in os.environ:
    # The workers fill the cores already. This is the one variable from which DuckDB takes its number of threads.
    os.environ["SLURM_CPUS_ON_NODE"] = "1"
for name in [name for name in os.environ if name.startswith("TICKET_ASSETS__") or name == "DAGSTER_HOME"]:
    del os.environ[name]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A build takes many seconds, so the tests that share one stay in one worker. So do each module's others.

    A test that needs two goes with the slower, by when the other is ready.
    """
    for item in items:
        builds = () if item.get_closest_marker("warehouses") else ("imported", "conformance", "fivetran_seeds")
        shared = next((name for name in builds if name in item.fixturenames), None)
        item.add_marker(pytest.mark.xdist_group(shared or item.nodeid.partition("::")[0]))


def pytest_collection_finish():
    """Spares the collector the modules and tests, which all stay until the end."""
    collect_garbage_rarely()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _shared_parse_cache(tmp_path_factory):
    """Sites with the same vendors parse the dbt project once between them, in whichever worker."""
    base = tmp_path_factory.getbasetemp()
    this_run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    shared = os.environ.get("TICKET_ASSETS_TEST_BUILDS") or this_run
    os.environ.setdefault("TICKET_ASSETS_PARSE_CACHE", f"{shared}/parsed")


@pytest.fixture(scope="session")
def conformance(tmp_path_factory):
    return kept_build("conformance", build_conformance, tmp_path_factory)


@pytest.fixture(scope="session")
def imported(tmp_path_factory):
    return kept_build("imported", build_imported, tmp_path_factory)


@pytest.fixture(scope="session")
def fivetran_seeds(tmp_path_factory):
    if not SEEDS_FOLDER:
        pytest.skip("TICKET_ASSETS_FIVETRAN_SEEDS is not set")
    return kept_build("fivetran_seeds", build_fivetran_seeds, tmp_path_factory)


@pytest.fixture(scope="session")
def samples():
    """Recorded responses, which are not ours to publish."""
    return SAMPLES or pytest.skip("TICKET_ASSETS_SAMPLES is not set")


@pytest.fixture
def extraction(tmp_path_factory):
    """`extraction(vendor, world, **settings)` starts that vendor's synthetic API."""
    with ExitStack() as servers:

        def start(vendor, world, **overrides):
            api = api_for(vendor, world)
            block = {**servers.enter_context(serve(api)), **overrides}
            return Extraction(tmp_path_factory.mktemp(vendor), vendor, api, block)

        yield start
