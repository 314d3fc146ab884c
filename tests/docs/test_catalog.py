import json

import pytest


@pytest.mark.slow
def test_the_generated_catalog_describes_every_mart_and_column(imported):
    outcome = imported.site.cli("dbt", "docs", "generate")
    assert outcome.status == 0, outcome.output
    (catalog,) = imported.site.folder.rglob("catalog.json")
    declared = json.loads(catalog.with_name("manifest.json").read_text(encoding="utf-8"))["nodes"]
    built = json.loads(catalog.read_text(encoding="utf-8"))["nodes"]
    marts = {key: node for key, node in built.items() if node["metadata"]["schema"] == "marts"}
    assert {node["metadata"]["name"] for node in marts.values()} == {
        name for name in imported.tables if "." not in name
    }
    assert [key for key in marts if not declared[key]["description"]] == []
    undescribed = {
        (node["metadata"]["name"], column)
        for key, node in marts.items()
        for column in node["columns"]
        if not declared[key]["columns"].get(column, {}).get("description")
    }
    users_own = {("fct_ticket_wide", field["column_name"]) for field in imported.tables["dim_custom_field"]}
    assert undescribed <= users_own
