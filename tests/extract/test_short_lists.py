"""Every list that a vendor's sweep asks for comes back once with only its first entry."""

from dataclasses import replace

import pytest

from tests.support.site import VENDORS
from tests.support.stories import LATER
from ticket_assets import vendors
from ticket_assets.sandbox.generate import generate

pytestmark = pytest.mark.slow


def entries(body):
    """How many records an answer lists, wherever the vendor keeps them."""
    if isinstance(body, dict):
        return sum(entries(value) for key, value in body.items() if isinstance(value, list) or key == "_embedded")
    return len(body) if isinstance(body, list) else 0


def shortened(body):
    if isinstance(body, dict):
        return {
            key: shortened(value) if isinstance(value, list) or key == "_embedded" else value
            for key, value in body.items()
        }
    return body[:1]


def asked(request):
    return request.path, request.query, request.body


def longest_answers(run):
    """For each endpoint of a sweep that lists several records, the request that got the most."""
    run.sync(sweep=True)
    longest = {}
    for request in list(run.api.requests):
        endpoint, body = run.api.endpoint(request), run.api.handle(request).body
        if entries(body) > max(2, longest.get(endpoint, (0,))[0]):
            longest[endpoint] = (entries(body), request)
    return {endpoint: request for endpoint, (_, request) in longest.items()}


@pytest.mark.parametrize("vendor", VENDORS)
def test_one_short_answer_deletes_no_more_than_an_ordinary_day_might(extraction, vendor):
    run = extraction(vendor, generate(3, 12, LATER))
    run.sync()
    lists, api, handle = longest_answers(run), run.api, run.api.handle
    loaded = {stream.name: set(run.live(stream.name)) for stream in vendors.get(vendor).streams}
    were_cut = []

    def lost():
        return {stream: gone for stream, ids in loaded.items() if (gone := ids - run.live(stream).keys())}

    for endpoint, chosen in lists.items():

        def cut(request, endpoint=endpoint, chosen=chosen):
            response = handle(request)
            if asked(request) != asked(chosen) or response.status != 200:
                return response
            were_cut.append(endpoint)
            return replace(response, body=shortened(response.body))

        api.handle = cut
        # Salesforce's description of an object is a list too, and the sync stops if that lacks a field it needs.
        run.sync(expect=None, sweep=True)
        assert all(len(gone) == 1 for gone in lost().values()), (endpoint, lost())
        api.handle = handle
        run.sync(sweep=True)
        assert lost() == {}, endpoint
    assert len(set(were_cut)) > len(lists) / 2
