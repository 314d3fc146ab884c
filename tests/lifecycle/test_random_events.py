"""Whatever happens to a project, in whatever order, a run that exits 0 has published what the oracle says.

TICKET_ASSETS_TEST_SEEDS=2,3,4 tries other orders, and other vendors beside Zendesk.
"""

from contextlib import nullcontext

import pytest

from tests.lifecycle.project import HELD, MISHAPS, PUBLISHED, Project, custom_columns, differences, settled_world
from tests.support.site import SEEDS
from ticket_assets.sandbox.desks import api_for, serve_all

pytestmark = pytest.mark.slow
OTHERS = ("hubspot", "front", "jsm", "intercom", "sfdc", "helpscout", "freshdesk")


def zendesk_subjects(marts):
    return {row["ticket_pk"]: row["subject"] for row in marts.where("fct_ticket", source_name="zendesk")}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_run_exits_0_with_marts_that_differ_from_the_oracles(seed, tmp_path):
    apis = {vendor: api_for(vendor, settled_world(seed)) for vendor in ("zendesk", OTHERS[seed % len(OTHERS)])}
    with serve_all(apis) as served:
        project = Project(tmp_path, apis, {**served, "accounts": {}}, seed)
        assert project.run().status == PUBLISHED
        project.back_up_raw()
        first = project.site.snapshot(("marts",))
        mishaps, history = project.chance.sample(MISHAPS, len(MISHAPS)), []
        for mishap in (*mishaps, None):
            project.pass_time()
            history.append(mishap.__name__ if mishap else "nothing")
            with mishap(project) if mishap else nullcontext(PUBLISHED) as status:
                before, outcome = project.site.snapshot(("marts",)), project.run()
            assert outcome.status == status, (history, outcome.output)
            shown = project.site.snapshot(("marts",))
            if status == PUBLISHED:
                assert differences(project, shown)[:8] == [], history
                assert custom_columns(shown) == custom_columns(first) != set(), history
            elif status == HELD:
                assert shown.comparable() == before.comparable(), history
            else:
                assert zendesk_subjects(shown) == zendesk_subjects(before), history
