"""The whole pipeline as one Dagster step.

Dagster skips every step below one that fails or leaves an asset out. In one step, a failed source holds back no other,
an asset with nothing new keeps its last materialization, and a re-execution does again whatever failed.
"""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial

import dagster as dg

from ticket_assets.defs.alert_subjects import conditions_of
from ticket_assets.defs.alerts import Alerter
from ticket_assets.defs.changes import files_digest
from ticket_assets.defs.checks import check_specs
from ticket_assets.defs.dead_runs import own_tags
from ticket_assets.defs.graph import Graph
from ticket_assets.defs.options import RunOptions
from ticket_assets.defs.run import Run
from ticket_assets.defs.sqlite_tuning import event_files_kept_open
from ticket_assets.errors import TicketAssetsError
from ticket_assets.pipeline.run_log import RunLog
from ticket_assets.warehouse.lock import warehouse_lock


def pipeline_step(graph: Graph, given: RunLog | None) -> dg.AssetsDefinition:
    """The command line gives a log of its own, to show progress and to find its exit status."""
    settings, files = graph.settings, files_digest(graph.settings)

    @dg.multi_asset(
        name=graph.names.step, specs=[*graph.specs.values()], check_specs=check_specs(graph), can_subset=True
    )
    def step(
        context: dg.AssetExecutionContext, config: RunOptions
    ) -> Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]:
        """Extracts, builds, checks and publishes, as far as the selected assets call for."""
        log, run_id = given or RunLog(), context.run.run_id
        context.instance.add_run_tags(run_id, own_tags(settings))
        alerter = Alerter(settings)
        log.alert_of = partial(alerter.report_restated, run_id=run_id)
        try:
            tuned = nullcontext() if given else event_files_kept_open(context.instance)
            with warehouse_lock(settings, context.log.info), tuned:
                yield from Run(graph, context, config, log, files).events()
        except TicketAssetsError as error:
            log.errors.append(error)
            log.failed_stages.append("connect")
        finally:
            conditions = conditions_of(log, warnings=settings.alerts.warnings)
            for problem in alerter.report(conditions, run_id):
                context.log.warning(problem)
                log.on_message(problem)
        if log.errors:
            raise dg.Failure("\n".join(dict.fromkeys(map(str, log.errors))), allow_retries=False)

    return step
