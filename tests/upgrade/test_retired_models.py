from pathlib import PurePosixPath

from tests.upgrade.release import from_history
from ticket_assets.build.leftovers import retired_names
from ticket_assets.build.project import shipped_models

# The first is the history of checks, which is no longer a model and must stay. The second was never a table.
_NOT_DROPPED = {"preflight", "check_join_spine"}


def test_each_model_of_the_release_is_still_shipped_or_listed_as_retired():
    """Otherwise its table would stay in an upgraded warehouse, where no erasure reaches it."""
    paths = map(PurePosixPath, from_history("ls-tree -r --name-only", "dbt_models/models").decode().splitlines())
    released = {(path.parts[2], path.stem) for path in paths if path.suffix == ".sql"}
    known = {
        (schema, name)
        for schema in {schema for schema, _ in released}
        for name in shipped_models(schema) | retired_names(schema)
    }
    assert {name for _, name in released - known} == _NOT_DROPPED
