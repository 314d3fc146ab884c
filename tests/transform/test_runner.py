import yaml

from tests.support.site import Site
from ticket_assets.transform.runner import Dbt
from ticket_assets.warehouse.engines import engine_for

HUNGRY = """
select {% if env_var('DBT_LEAST_MEGABYTES', '') %}error('Out of Memory'){% else %}answer{% endif %} as answer
from {{ ref('inlined') }}
"""


def test_a_model_that_runs_out_of_memory_is_built_again_with_its_ephemeral_parents(tmp_path):
    site = Site(tmp_path, {})
    engine = engine_for(site.settings)
    profile = {"target": "warehouse", "outputs": {"warehouse": {**engine.profile, "schema": "trial"}}}
    (tmp_path / "profiles.yml").write_text(yaml.safe_dump({"ticket_assets": profile}))
    (tmp_path / "dbt_project.yml").write_text("{name: trial, profile: ticket_assets}")
    (tmp_path / "models").mkdir()
    (tmp_path / "models/inlined.sql").write_text("{{ config(materialized='ephemeral') }} select 42 as answer")
    (tmp_path / "models/hungry.sql").write_text("{{ config(materialized='table') }}" + HUNGRY)
    told = []

    outcome = Dbt(tmp_path, engine).build(["hungry"], full_refresh=False, on_built=told.append)

    assert (outcome.errors, told) == ([], ["hungry", "hungry"])
    assert site.rows("select answer from trial.hungry") == [{"answer": 42}]
