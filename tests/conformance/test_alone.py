"""Each help desk builds with no other, and a source that fails holds no other back."""

import pytest

from tests.support.oracle import Oracle
from tests.support.site import HELP_DESKS, Site
from tests.support.stories import EARLIER, LATER, WORKED, story, world_of
from ticket_assets.sandbox.api import Response
from ticket_assets.sandbox.desks import api_for, serve_all

pytestmark = pytest.mark.slow


@pytest.mark.release
@pytest.mark.parametrize("vendor", HELP_DESKS)
def test_a_vendor_builds_alone(vendor, tmp_path):
    api = api_for(vendor, world_of(WORKED))
    with serve_all({vendor: api}) as served:
        site = Site(tmp_path, {**served, "accounts": None})
        site.run()
    oracle = Oracle(vendor, api, EARLIER)
    assert set(site.snapshot().tickets) == {oracle.pk(live.id) for live in oracle.live()}


def test_a_failed_source_keeps_its_last_good_data_while_the_others_publish(tmp_path):
    stories = [story(1), story(2, opened="03-30 09:00")]
    apis = {vendor: api_for(vendor, world_of(stories)) for vendor in ("zendesk", "freshdesk")}
    with serve_all(apis) as served:
        site = Site(tmp_path, {**served, "accounts": None})
        site.run()
        for api in apis.values():
            api.world.now = LATER
        # Zendesk gives its new ticket, and is then refused before giving that ticket's events.
        apis["zendesk"].interfere = lambda request: Response(401) if "ticket_events" in request.path else None
        output = site.run(expect=1).output
    assert set(site.snapshot().tickets) == {"zendesk_1", "freshdesk_1", "freshdesk_2"}
    assert output.count("the credentials were refused") == 1
    assert "Traceback" not in output
