"""Every vendor on DuckDB. The other warehouses' suites run the same steps."""

import pytest

from tests.lifecycle.losses import assert_no_loss_goes_unnoticed
from ticket_assets import vendors

pytestmark = pytest.mark.slow


def test_a_restore_is_followed_and_renamed_sources_or_a_second_project_are_held(tmp_path):
    assert_no_loss_goes_unnoticed(tmp_path, vendors.names(), {"path": str(tmp_path / "tickets.duckdb")})
