"""What `why` prints."""

from dataclasses import asdict
from typing import Any

import orjson
import typer

from ticket_assets.cli.common import out, plain, show_table
from ticket_assets.report.periods import Period
from ticket_assets.report.slices import Slice
from ticket_assets.report.why import words
from ticket_assets.report.why.explanation import Explanation
from ticket_assets.report.why.metrics import VOLUME
from ticket_assets.report.why.parts import Part

_GROUPS_SHOWN = 6


def show_json(found: Explanation, period: Period, chosen: Slice) -> None:
    def sides(pair: tuple[object, object]) -> dict[str, object]:
        return dict(zip(("before", "after"), pair, strict=True))

    def dimension(name: str) -> dict[str, Any]:
        parts = found.parts(name)
        mix, within = sum(part.mix for part in parts), sum(part.within for part in parts)
        return {"dimension": name, "mix": mix, "within": within, "parts": parts}

    answer = {
        "metric": found.metric.name,
        "period": period,
        "previous_period": period.previous(),
        "slice": {name: getattr(chosen, name) for name in ("source", "team", "brand", "account")},
        "summary": words.headline(found),
        "unit": "tickets" if found.metric == VOLUME else "minutes" if found.metric.is_duration else "share",
        **sides(found.figures),
        "tickets": sides(found.tickets),
        "decomposed": {"quantity": words.decomposed(found), **sides(found.decomposed), "change": found.change},
        "is_beyond_chance": None if found.obstacle else found.verdict.is_beyond_chance,
        "obstacle": found.obstacle,
        "causes": [
            asdict(cause) | {"sentence": words.reason(found, cause), "examples": found.examples(cause)}
            for cause in found.verdict.causes
        ],
        "examples": found.examples(),
        "dimensions": [dimension(one.name) for one in found.sample.dimensions if found.change is not None],
        "notes": words.notes(found),
    }
    typer.echo(orjson.dumps(answer, option=orjson.OPT_INDENT_2))


def show_text(found: Explanation, period: Period, chosen: Slice) -> None:
    spans = " against ".join(f"{one.first_day} to {one.last_day}" for one in (period, period.previous()))
    _say(f"{spans}{chosen.title and ', for '}{chosen.title}")
    _say(words.headline(found), "bold")
    if found.metric.is_duration and found.change is not None:
        _say(f"A median has no parts that add up, so this explains {words.decomposed(found)}, the earlier median.")
        _say(words.shares(found))
    out.print()
    unit = "tickets" if found.metric == VOLUME else "points"
    for place, cause in enumerate(found.verdict.causes, start=1):
        _say(f"{place}. {words.reason(found, cause)}", "bold")
        kind = "the mix" if cause.kind == "mix" else "a change within the group"
        _say(f"   {words.amount(found, cause.effect)} {unit}, from {kind}.")
        _say(f"   To `ticket-assets explain`: {', '.join(found.examples(cause))}")
    if not found.verdict.causes:
        _say(words.no_cause(found))
        if found.verdict.is_beyond_chance:
            _say(f"To `ticket-assets explain`: {', '.join(found.examples())}")
    out.print()
    if found.change is not None and any(found.tickets):
        _say(f"The whole change of {words.amount(found, found.change)} {unit}, split in each way:")
        out.print()
        _show_dimensions(found)
        for name in dict.fromkeys(cause.dimension for cause in found.verdict.causes):
            _show_groups(found, name)
    for note in words.notes(found):
        _say(note)


def _say(text: str, style: str = "") -> None:
    out.print(plain(text.replace("\n", " "), style))


def _title(found: Explanation, name: str) -> str:
    return found.dimension(name).field_title or name.replace("_", " ").capitalize()


def _amounts(found: Explanation, parts: list[Part]) -> list[str]:
    """Mix and within, or for a count just the change."""
    sums = [sum(part.mix for part in parts), sum(part.within for part in parts)]
    return [words.amount(found, total) for total in ([sum(sums)] if found.metric == VOLUME else sums)]


def _show_dimensions(found: Explanation) -> None:
    split = [(one.name, parts) for one in found.sample.dimensions if len(parts := found.parts(one.name)) > 1]
    is_count = found.metric == VOLUME
    show_table(
        ("By", *(() if is_count else ("Mix", "Within")), "Largest part", "Its change"),
        [
            (
                _title(found, name),
                *(() if is_count else _amounts(found, parts)),
                parts[0].group or "(none)",
                words.amount(found, parts[0].change),
            )
            for name, parts in split
        ],
    )


def _show_groups(found: Explanation, name: str) -> None:
    parts, is_count = found.parts(name), found.metric == VOLUME
    listed = [(part.group or "(none)", [part]) for part in parts[:_GROUPS_SHOWN]]
    if others := parts[_GROUPS_SHOWN:]:
        listed.append((f"{len(others):,} more", others))
    rows = []
    for label, some in listed:
        tickets = sum(part.tickets_before for part in some), sum(part.tickets_after for part in some)
        values = [
            words.percent(value) if len(some) == 1 else "" for value in (some[0].value_before, some[0].value_after)
        ]
        rows.append((label, *tickets, *(() if is_count else values), *_amounts(found, some)))
    columns = ("Change",) if is_count else ("Before", "Now", "Mix", "Within")
    show_table((_title(found, name), "Tickets before", "Tickets now", *columns), rows)
