"""What a real run leaves behind, after reading every vendor with its credentials."""

from base64 import b64encode

from pydantic import SecretStr

from tests.privacy.planted import files_holding, holders
from ticket_assets.build.project import prepare_project
from ticket_assets.warehouse.client import Warehouse


def secrets_of(conformance):
    """Those in the settings, the tokens that vendors issued for them, and the headers that carried either."""
    settings = [source.settings for source in conformance.site.settings.all_sources()]
    given = {value.get_secret_value() for block in settings for _, value in block if isinstance(value, SecretStr)}
    headers = {request.headers.get("authorization") for api in conformance.apis.values() for request in api.requests}
    sent = {header.partition(" ")[2] for header in headers if header}
    assert given
    assert sent
    return {*given, *sent, *(b64encode(secret.encode()).decode() for secret in given)}


def test_no_secret_is_in_logs_dagster_history_dbt_artifacts_or_dlt_state(conformance):
    folder, secrets = conformance.site.folder, secrets_of(conformance)
    for kind in ("last_run.log", "dagster/**/*.db", "dbt/target/run/**/*.sql", "dbt/profiles.yml", "dlt"):
        assert list((folder / ".ticket_assets").glob(kind)), kind
    assert files_holding(folder, *secrets) == {"tickets.yaml"}
    assert files_holding(prepare_project(conformance.site.settings).manifest.parent, *secrets) == set()
    assert holders(conformance.site, *map(str.lower, secrets), schemas="raw%") == set()


def test_a_sweep_leaves_one_version_of_what_needs_no_history(conformance):
    settings = conformance.site.settings
    with Warehouse(settings) as warehouse:
        for source in settings.all_sources():
            for stream in (stream for stream in source.vendor.streams if stream.history == "latest"):
                sql = f"select id from raw_{source.vendor.name}.{stream.name} group by id having count(*) > 1"
                assert not warehouse.query(sql)
