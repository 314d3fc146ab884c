"""A record that arrives late, in any stream of any vendor, leaves the marts as a full refresh would."""

import pytest

from tests.build.incremental.compare import differences_from_full_refresh
from tests.build.incremental.late import release_late_rows, with_late_rows

pytestmark = [pytest.mark.slow, pytest.mark.release]
AS_OF = ("--as-of", "2026-12-01T12:00:00Z")


@pytest.mark.parametrize("build", ["conformance", "imported"])
def test_late_records(build, request, tmp_path):
    site = with_late_rows(request.getfixturevalue(build).site, tmp_path, seed=1)
    site.run("--no-extract", *AS_OF)
    release_late_rows(site)
    site.run("--no-extract", *AS_OF)
    ((read, loaded),) = (
        row.values()
        for row in site.rows(
            "select (select count(*) from intermediate.int_work_list), count(*) from marts.bridge_ticket_xref"
        )
    )
    assert differences_from_full_refresh(site, *AS_OF) == {}
    assert 0 < read < 0.8 * loaded
