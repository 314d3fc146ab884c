"""Ratings. Freshdesk has two survey systems, and neither lists the other's answers."""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from urllib.parse import parse_qs, urlsplit

from ticket_assets.errors import SourceError
from ticket_assets.extract.http import Http, RefusedError, listed
from ticket_assets.extract.records import Page, Record, Yield, dig
from ticket_assets.extract.times import EPOCH, iso
from ticket_assets.vendors.freshdesk.client import PAGE_SIZE, Context, get, is_switched_off
from ticket_assets.vendors.freshdesk.directory import unordered
from ticket_assets.vendors.freshdesk.streams import RATINGS, SURVEY_RESPONSES, SURVEYS

LEGACY_PATH = "surveys/satisfaction_ratings"
_SURVEYS_PATH = "customer-satisfaction/surveys"
_EDIT_WINDOW = timedelta(days=14)
"""The lists filter on creation, and an answer can be changed afterwards."""


def ratings(ctx: Context) -> Iterator[Yield]:
    surveys: list[Record] = []

    def survey_list() -> Iterator[Yield]:
        with ctx.optional("surveys"):
            surveys.extend(ctx.landed.identified(SURVEYS, list_surveys(ctx.http)))
        yield Page(SURVEYS, surveys)  # never deleted, since old answers need their scale

    yield from ctx.children.read(SURVEYS.name, "list", survey_list(), None)
    for key in (str(survey["id"]) for survey in surveys):
        yield from ctx.children.read(SURVEY_RESPONSES.name, key, _answers(ctx, key), None)
    yield from ctx.children.retry(SURVEY_RESPONSES.name, lambda key: _answers(ctx, key))
    with ctx.optional("satisfaction ratings"):
        cursor = ctx.cursor(RATINGS.name, _EDIT_WINDOW)
        try:
            yield from unordered(ctx, RATINGS, LEGACY_PATH, {"created_since": iso(cursor.start)}, cursor)
        except RefusedError as error:
            if not (surveys and is_switched_off(error)):
                raise


def _answers(ctx: Context, survey_id: str) -> Iterator[Yield]:
    began = ctx.http.now()
    cursor = ctx.cursor(f"{SURVEY_RESPONSES.name}/{survey_id}", _EDIT_WINDOW, whole_history=True)
    with ctx.optional(f"the answers to survey {survey_id}"):
        for page in response_pages(ctx.http, survey_id, EPOCH if ctx.sweep else cursor.start):
            yield Page(SURVEY_RESPONSES, page)
        cursor.advance(None, began)
        cursor.finish(began)


def list_surveys(http: Http) -> list[Record]:
    try:
        return [survey for page in _token_pages(http, _SURVEYS_PATH, {}) for survey in page]
    except RefusedError as error:
        if not is_switched_off(error):
            raise
        return []


def response_pages(http: Http, survey_id: str, since: datetime) -> Iterator[list[Record]]:
    """Pages of one survey's answers.

    The filter's name is known only from a public client, so all answers are read if it is refused.
    """
    params = {"created_after": iso(since)} if since > EPOCH else {}
    try:
        yield from _token_pages(http, f"{_SURVEYS_PATH}/{survey_id}/responses", params)
    except RefusedError as error:
        if error.status == 400 and params:
            yield from response_pages(http, survey_id, EPOCH)
        elif error.status != 404:  # which is how a survey says that it has no answers
            raise


def _token_pages(http: Http, path: str, params: Mapping[str, str]) -> Iterator[list[Record]]:
    token: str | None = None
    used: set[str | None] = set()
    while token not in used:
        used.add(token)
        body = get(http, path, {**params, "per_page": PAGE_SIZE, "next_token": token})
        yield listed(body, "data")
        if not (link := dig(body, "paging.next")):
            return
        token = parse_qs(urlsplit(link).query).get("next_token", [None])[0]
    raise SourceError(f"Freshdesk's {path} has more but gives no new page token. The next run tries again.")
