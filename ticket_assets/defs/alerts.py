"""Tells each receiver once when something starts failing, once when it recovers, and once of a large restatement."""

import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Any

import tenacity
from apprise import Apprise, NotifyFormat, NotifyType
from filelock import FileLock

from ticket_assets.config.settings import Settings
from ticket_assets.defs.alert_subjects import Conditions
from ticket_assets.restatements.tables import Restatement, in_words

_ATTEMPTS = 3
_LONGEST_PROBLEM = 900
# Chat services make mentions and links out of these, so look-alikes take their place.
_INERT = str.maketrans({"@": "\uff20", "<": "\u2039", ">": "\u203a", "[": "(", "]": ")", "\n": " "})

logging.getLogger("apprise").propagate = False  # its messages can hold a URL's token


class Alerter:
    """Remembers what is failing and what each receiver has been told, so an undelivered alert is sent again later."""

    def __init__(self, settings: Settings) -> None:
        self._alerts = settings.alerts
        self._path = settings.work_dir / "alerts.json"
        self._make_folder = settings.make_work_dir

    def report(self, conditions: Conditions, run_id: str | None = None, restated: Sequence[str] = ()) -> list[str]:
        """With no conditions, only retries. Returns a line for each receiver that could not be reached."""
        if not self._alerts.urls:
            return []
        self._make_folder()
        with FileLock(self._path.with_suffix(".lock")):
            state = json.loads(self._path.read_text()) if self._path.exists() else {"failing": {}, "receivers": {}}
            parts = {name: None for name in state["failing"] if name.partition(" (")[0] in conditions}
            conditions = {**parts, **conditions}
            news = {
                name: problem for name, problem in conditions.items() if bool(problem) != (name in state["failing"])
            }
            state["failing"] = {name: True for name, problem in (state["failing"] | conditions).items() if problem}
            unreached = []
            for number, secret in enumerate(self._alerts.urls, start=1):
                url = secret.get_secret_value()
                waiting = state["receivers"].setdefault(hashlib.sha256(url.encode()).hexdigest()[:16], [])
                waiting.extend([self._message(news, run_id)] if news else [])
                waiting.extend([self._restatement(restated, run_id)] if restated else [])
                while waiting and _deliver(url, waiting[0]):
                    waiting.pop(0)
                if waiting:
                    unreached.append(f"Alert URL {number} could not be reached. The alert will be sent again later.")
            draft = self._path.with_suffix(".draft")
            draft.write_text(json.dumps(state))
            draft.replace(self._path)
        return unreached

    def report_restated(self, rows: Sequence[Restatement], run_id: str) -> None:
        """Tells of the large ones. The next `report` names a receiver that still cannot be reached."""
        if large := in_words((row for row in rows if row.exceeds(self._alerts.restatement_threshold)), most=8):
            self.report({}, run_id, large)

    def _message(self, news: Conditions, run_id: str | None) -> dict[str, Any]:
        failing = [name for name, problem in news.items() if problem]
        lines = []
        for name, problem in news.items():
            if problem:
                lines.append(f"Failing: {name}. {problem[:_LONGEST_PROBLEM].translate(_INERT)}")
                lines.append(f"Runbook: {self._alerts.runbook_url}#{name.split()[0]}")
            else:
                lines.append(f"Recovered: {name}.")
        lines += self._run_link(run_id)
        title = f"ticket-assets: {', '.join(failing or news)} {'failed' if failing else 'recovered'}"
        return {"title": title, "body": "\n".join(lines), "is_failure": bool(failing)}

    def _restatement(self, restated: Sequence[str], run_id: str | None) -> dict[str, Any]:
        """It is an event, and so has no recovery."""
        lines = [*(f"Restated: {line}" for line in restated), *self._run_link(run_id)]
        return {"title": "ticket-assets: published figures were restated", "body": "\n".join(lines), "is_failure": True}

    def _run_link(self, run_id: str | None) -> list[str]:
        return [f"Run: {self._alerts.dagster_url.rstrip('/')}/runs/{run_id}"] if run_id else []


@tenacity.retry(
    retry=tenacity.retry_if_result(lambda delivered: not delivered),
    stop=tenacity.stop_after_attempt(_ATTEMPTS),
    wait=tenacity.wait_exponential(multiplier=0.5),
    retry_error_callback=lambda _: False,
)
def _deliver(url: str, message: dict[str, Any]) -> bool:
    kind = NotifyType.FAILURE if message["is_failure"] else NotifyType.SUCCESS
    return bool(Apprise(url).notify(message["body"], message["title"], kind, body_format=NotifyFormat.TEXT))
