"""Shows the latest build to the marts' readers, if its checks allow. One inserted row changes every mart at once."""

from itertools import count

from ticket_assets.build.build_log import BuildLog
from ticket_assets.build.calls import Calls
from ticket_assets.build.check_catalog import held_message
from ticket_assets.build.project import Project
from ticket_assets.build.verdict import read_verdict
from ticket_assets.config.settings import Settings
from ticket_assets.errors import PublicationHeldError
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.privacy.stored.raw_cleanup import delete_replaced_messages
from ticket_assets.restatements.record import record_restatements
from ticket_assets.warehouse.client import Warehouse
from ticket_assets.warehouse.session import check_lease


def publish(settings: Settings, project: Project, log: RunLog) -> None:
    with Warehouse(settings) as warehouse:
        builds = BuildLog(warehouse)
        latest = builds.last("checked")
        if not latest.build or latest.build != builds.highest or latest.code != project.code_digest:
            raise PublicationHeldError("Publication held: the latest build was not checked. Use `ticket-assets run`.")
        if latest.is_held:
            raise PublicationHeldError(held_message(read_verdict(warehouse)))
        if builds.last("published").build != latest.build:
            check_lease(settings, ask=True)
            builds.record("published", latest)
            delete_replaced_messages(warehouse, latest.build)
        log.restatements += record_restatements(warehouse, builds, log.alert_of)
        exposed = builds.last("exposed")
        if (
            exposed.views == latest.views
            and exposed.build >= builds.last("exposing").build
            and project.phases.tables("marts") <= warehouse.columns("marts").keys()
        ):
            return
        builds.record("exposing", latest)
    # The views follow the publication by themselves. They change only with the code, or with the custom columns.
    done = count(1)
    run_vars = {"build": latest.build}
    calls = Calls(
        project,
        warehouse.engine.location,
        run_vars,
        on_built=lambda name: log.on_model("Publishing", name, next(done)),
        on_warning=log.on_message,
    )
    calls.run("publish")
    with Warehouse(settings) as warehouse:
        BuildLog(warehouse).record("exposed", latest)
