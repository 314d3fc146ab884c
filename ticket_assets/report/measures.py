"""The headlines, the weekly lines and the teams, from the warehouse's sums and percentiles."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from itertools import dropwhile
from typing import Any

from ticket_assets.report import headlines
from ticket_assets.report.choices import Choice
from ticket_assets.report.headlines import MEANS, SPEEDS, WEEKLY_SPEEDS, Median
from ticket_assets.report.reading import Reader, Rows
from ticket_assets.report.weeks import hours_of_week, monday_of, week_of

_RATED_BY = {
    "rates_sla": ("sla_known", "sla_kept", "sla_undated"),
    "rates_escalation": ("escalation_known", "escalated", "escalation_undated"),
    "rates_offers": ("offered", "offers_rated"),
}
"""The sums that count only for a source that can give the rate."""
_SUMS = {"tickets", *(column for columns in (*MEANS.values(), *_RATED_BY.values()) for column in columns)}
_CELLS = [*WEEKLY_SPEEDS, "team_calendar", "team_business"]
"""The measures of `speed.sql`. The last two are a team's first response."""
_MOST_TEAMS = 20
_NO_SPANS = Median()
Key = tuple[Any, ...]


class Measures:
    """Figures are kept by scope and then by a window's name and whether it is the earlier, a week, or a team."""

    def __init__(self, reader: Reader, counts: Rows) -> None:
        self._reader = reader
        self._sums: defaultdict[Key, defaultdict[str, float]] = defaultdict(lambda: defaultdict(int))
        self._medians: defaultdict[Key, Median] = defaultdict(Median)
        self._arrivals: defaultdict[Key, Counter[int]] = defaultdict(Counter)
        self._teams: Rows = []
        self._unread_until: dict[str, date] = {}
        """By scope, the last day before a source's `start_date`, whose tickets were not all read."""
        for row in reader.rows("totals"):
            self._add_totals(row)
        windows = list(reader.windows)
        for row in reader.rows("speed"):
            number, place = divmod(int(row["cell"]), 10)
            when = windows[number] if number < len(windows) else (number,)
            median = Median(row["span_count"], *(float(row[name]) for name in Median._fields[1:]))
            self._medians[row["part"], *when, _CELLS[place]] = median
        for row in counts:
            if row["source_name"] in reader.sources:
                self._add_count(row)
        if reader.chosen.is_within_sources:
            self._replace_backlog(reader.rows("backlog_moves"))

    def _add_totals(self, row: dict[str, Any]) -> None:
        source = self._reader.every_source[row["source_name"]]
        unrated = {column for flag, columns in _RATED_BY.items() if not source[flag] for column in columns}
        sums = {name: 0 if name in unrated else row[name] for name in _SUMS}
        sums |= {name: float(sums[name]) for name in ("rating_sum", "rating_squares")}
        when = (row["period_name"], row["is_before"]) if row["week_number"] is None else (int(row["week_number"]),)
        for scope in self._reader.scopes_of(row["source_name"]):
            for name, value in sums.items():
                self._sums[scope, *when][name] += value
        if row["team_part"] is not None and not row["is_before"]:
            self._teams.append(row | sums)

    def _add_count(self, row: dict[str, Any]) -> None:
        panel, place, tickets = row["panel"], row["place"], row["ticket_count"]
        for scope in self._reader.scopes_of(row["source_name"]):
            if panel == "backlog":
                day = date.fromisoformat(str(place))
                if tickets is None:
                    self._unread_until[scope] = max(day, self._unread_until.get(scope, date.min))
                elif day == self._end_of(week_of(day)):
                    self._sums[scope, week_of(day)]["backlog"] += tickets
            elif panel == "arrivals":
                self._arrivals[scope, row["period_name"]][place] += tickets
            elif row["period_name"] == "weeks":
                reasons = [f"reason_{name}" for name in re.findall(r"\w+", row["label"] or "")]
                for name in {"resolved": ["resolved"], "created": [row["label"]], "reasons": reasons}[panel]:
                    self._sums[scope, place][name] += tickets

    def _replace_backlog(self, moves: Rows) -> None:
        for scope in self._reader.scopes:
            own = [row for row in moves if scope in ("", row["source_name"])]
            for week in self._reader.weeks:
                self._sums[scope, week]["backlog"] = sum(int(row["steps"]) for row in own if row["week_number"] <= week)

    def _end_of(self, week: int) -> date:
        return min(monday_of(week) + timedelta(days=6), self._reader.choices[0].today)

    def headlines(self) -> Rows:
        return [
            {"scope_name": scope, "period_name": choice.name, **self._compared(scope, choice)}
            for scope in self._reader.scopes
            for choice in self._reader.choices
        ]

    def _compared(self, scope: str, choice: Choice) -> dict[str, Any]:
        """Nothing is compared with a period that was not wholly read."""
        unread_until = max(self._unread_until.get(scope, date.min), self._reader.day_before_start(scope))
        window = choice.before if choice.days_before and choice.days_before[0] > unread_until else None
        now, before = (scope, choice.name, False), (scope, choice.name if window else None, True)
        tickets_before, ratios, is_short = None, (1.0, 1.0), False
        if window:
            spans = (window.since, window.until), (choice.now.since, min(choice.now.until, self._reader.as_of))
            earlier, later = (hours_of_week(*span, choice.time_zone) for span in spans)
            is_short = min(later) < 1 - 1e-6
            if any(earlier) and any(later) and window.is_on_record(self._reader.first_created_at(scope)):
                tickets_before = self._sums[before]["tickets"]
                arrivals = self._arrivals[scope, choice.name]
                usual = sum(count * earlier[hour] / later[hour] for hour, count in arrivals.items() if later[hour])
                by_length = sum(later) / sum(earlier)
                ratios = by_length, arrivals.total() / usual if usual else by_length
        runs = self._whole_weeks(scope, choice)
        sums = [[self._sums[scope, week] for week in run] for run in runs]
        counts = [[week["human"] + week["bot_then_human"] for week in run] for run in sums]
        told = {"tickets_created": headlines.of_count(self._sums[now]["tickets"], tickets_before, ratios, counts)}
        for name in SPEEDS:
            medians = [[self._medians.get((scope, week, name), _NO_SPANS) for week in run] for run in runs]
            told[name] = headlines.of_median(self._medians[*now, name], self._medians[*before, name], medians)
        told |= {name: headlines.of_mean(self._sums[now], self._sums[before], name, sums) for name in MEANS}
        # Less than a week is set against other weekdays, which may be all the difference.
        return {name: one | {"change": "few"} if is_short and one["change"] else one for name, one in told.items()}

    def _whole_weeks(self, scope: str, choice: Choice) -> list[list[int]]:
        """The drawn weeks before the period, and those in it. The first with a ticket may be only partly on record."""
        if not choice.period:
            return []
        first_day, end_day = choice.period.first_day, min(choice.period.end_day, choice.today)
        weeks = list(dropwhile(lambda week: not self._sums[scope, week]["tickets"], choice.weeks))[1:]
        return [
            [week for week in weeks if week < week_of(first_day)],
            [week for week in weeks if monday_of(week) >= first_day and week < week_of(end_day)],
        ]

    def teams(self) -> Rows:
        """The busiest in each scope and period."""
        listed: Counter[tuple[str, str]] = Counter()
        rows = []
        for team in sorted(self._teams, key=lambda row: (-row["tickets"], row["source_name"], row["team_part"])):
            source, period, key = team["source_name"], team["period_name"], team["team_part"]
            told = {
                "period_name": period,
                "source_name": source,
                "team_name": team["team_name"] or (None if key == source else key),
                "tickets": team["tickets"],
                "first_response_calendar": self._medians[key, period, False, "team_calendar"].median,
                "first_response_business": self._medians[key, period, False, "team_business"].median,
                **{name: headlines.mean(team, name) for name in MEANS},
            }
            for scope in self._reader.scopes_of(source):
                listed[scope, period] += 1
                if listed[scope, period] <= _MOST_TEAMS:
                    rows.append({"scope_name": scope, **told})
        return rows

    def weekly(self) -> dict[str, Any]:
        """Each scope's lines, from the first week in which any has a ticket. A line starts at its first point."""
        weeks = self._reader.weeks
        first = next((week for week in weeks if any(self._sums["", week].values())), weeks.stop)
        drawn = range(first, weeks.stop)
        reasons = sorted({name for week in drawn for name in self._sums["", week] if name.startswith("reason_")})
        series = []
        for scope in self._reader.scopes if drawn else ():
            points = [self._points(scope, week, reasons) for week in drawn]
            lines = {name: list(dropwhile(_is_none, (point[name] for point in points))) for name in points[0]}
            series.append({"scope_name": scope, **lines})
        return {"weeks": list(map(monday_of, drawn)), "week_ends": list(map(self._end_of, drawn)), "series": series}

    def _points(self, scope: str, week: int, reasons: list[str]) -> dict[str, float | None]:
        sums = self._sums[scope, week]
        points = {
            "created": sums["human"] + sums["bot_then_human"],
            **{name: sums[name] for name in ("resolved", "backlog", "bot", "bot_then_human", *reasons)},
            **{name: self._medians.get((scope, week, name), _NO_SPANS).median for name in WEEKLY_SPEEDS},
            **{name: headlines.mean(sums, name) for name in MEANS},
        }
        is_read = self._end_of(week) > self._unread_until.get(scope, date.min)
        return {name: round(value, 4) if is_read and value is not None else None for name, value in points.items()}


def _is_none(value: float | None) -> bool:
    return value is None
