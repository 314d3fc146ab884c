"""Keeps a shared build on disk, so that other workers and later test runs take a copy and do not build it again."""

import os
import pickle
import shutil
from pathlib import Path

from filelock import FileLock

from tests.support.site import Site


def kept_build(name, build, tmp_path_factory):
    """`build(folder)` returns something with a `site`. TICKET_ASSETS_TEST_BUILDS names a folder that outlasts a run."""
    folder = tmp_path_factory.mktemp(name)
    if not (outer := os.environ.get("TICKET_ASSETS_TEST_BUILDS")) and "PYTEST_XDIST_WORKER" not in os.environ:
        return build(folder)
    kept = Path(outer or tmp_path_factory.getbasetemp().parent) / f"kept_{name}"
    result = kept.with_suffix(".pickle")
    with FileLock(kept.with_suffix(".lock")):
        if not result.exists():
            built = build(folder)
            shutil.copytree(folder, kept, dirs_exist_ok=True)
            result.write_bytes(pickle.dumps(built))
            return built
    shutil.copytree(kept, folder, dirs_exist_ok=True)
    built = pickle.loads(result.read_bytes())
    built.site = Site(folder)
    return built
