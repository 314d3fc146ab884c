import pytest

from tests.support.site import Site


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"sources": {"freshdesk": {"connector": "Fivetran"}}}, "freshdesk cannot be read through fivetran: no public"),
        ({"sources": {"front": {"connector": "fivetran", "schema": "front"}}}, "api or import or airbyte"),
        ({"accounts": {"planhat": {"connector": "fivetran"}}}, "planhat cannot be read through fivetran: no public"),
        ({"sources": {"zendesk": {"connector": "fivetran"}}}, "set `schema`"),
        ({"sources": {"zendesk": {"schema": "zendesk"}}}, "need `connector: fivetran`"),
        (
            {"sources": {"zendesk": {"connector": "airbyte", "schema": "a'; {{ b }}"}}},
            "letters, digits and underscores",
        ),
    ],
)
def test_settings_that_could_read_nothing_are_refused(tmp_path, settings, said):
    outcome = Site(tmp_path, settings).cli("run")
    assert outcome.status == 2
    assert said in outcome.output
