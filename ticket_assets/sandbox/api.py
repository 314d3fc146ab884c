"""What every synthetic API is built on."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

from ticket_assets.sandbox.replay import Ticket, replay
from ticket_assets.sandbox.world import Person, World

T = TypeVar("T")


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: Mapping[str, str]
    headers: Mapping[str, str]
    """With names in lower case."""
    body: Any = None
    """Parsed from JSON or a form."""


@dataclass(frozen=True)
class Response:
    status: int
    body: Any = None
    """Sent as JSON, unless it is bytes."""
    headers: Mapping[str, str] = field(default_factory=dict)


_NOT_FOUND = Response(404, {"error": "Not found"})

Route = tuple[str, str, Callable[..., Any]]
"""A method, a pattern for the path, and a handler of the request and the pattern's groups."""


def _no_fault(request: Request) -> None:
    return None


class Api(ABC):
    """One vendor's API over a world. A handler returns a `Response`, or just the body of a 200."""

    STATUS_AS: ClassVar[Mapping[str, str]] = {}
    """The conformed status that a story's status becomes here, where the vendor has no such status."""
    PRIORITY_AS: ClassVar[Mapping[str, str]] = {}
    """The same, for priorities."""
    HOLDS_BY_TEAM_OR_PERSON: ClassVar[bool] = False
    """A team is one more assignee: a ticket has none until it is given to one, and loses it to the next assignee."""
    STOPS_CLOCK_IN: ClassVar[tuple[str, ...]] = ()
    """The story statuses that do not count towards ageing at this vendor."""
    KEEPS_MERGED: ClassVar[bool] = False
    """Whether the loser of a merge stays as a closed ticket of its own."""
    KEEPS_TRASH: ClassVar[bool] = False
    """A deleted ticket stays in the facts, closed."""
    TEAM_REPLACES_ASSIGNEE: ClassVar[bool] = False
    """A ticket has one owner, so giving it to a team takes it from its assignee."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.base_url = ""
        self.account_number = 1
        """What the account's id is made from, at the vendors that tell it."""
        self.requests: list[Request] = []
        self.interfere: Callable[[Request], Response | None] = _no_fault
        """Called first on each request, to answer with a fault or to change the world."""
        self.granted: Set[str] | None = None
        """The credential's scopes or permissions, as the vendor's page in the manual spells them. None is all."""
        self.throttle_every = 0
        """If set to N, every Nth request gets a 429."""
        self._cache: dict[str, Any] = {}
        self._cached_for: object = None

    @abstractmethod
    def settings(self) -> dict[str, Any]:
        """The source's block in `tickets.yaml`, without `base_url`."""

    @abstractmethod
    def routes(self) -> Iterable[Route]: ...

    @abstractmethod
    def refusal(self, request: Request) -> Response | None:
        """The vendor's answer to a request that is not signed in."""

    @abstractmethod
    def scope_refusal(self, request: Request) -> Response | None:
        """The vendor's answer to a request that needs a scope which is not `granted`."""

    def permits(self, scope: str) -> bool:
        return self.granted is None or scope in self.granted

    def endpoint(self, request: Request) -> str:
        """What a request asks for, without its ids, times and paging. A vendor refuses or allows all such alike."""
        matches = (pattern for _, pattern, _ in self.routes() if re.fullmatch(pattern, request.path))
        return f"{request.method} {next(matches, request.path)}"

    def reads_children_of(self, request: Request, story_id: int) -> bool:
        """Whether a request is for one ticket's messages, history or the like."""
        return False

    def external_id(self, story_id: int) -> str:
        """The id under which a story is published."""
        return str(story_id)

    def mailbox_of(self, ticket: Ticket) -> str | None:
        """The name of the mailbox, inbox or service desk that a ticket is in, at the vendors that have those."""
        return None

    def form_of(self, ticket: Ticket) -> str | None:
        """The name of its form, or of what stands for one at this vendor."""
        return ticket.story.form

    def parent_of(self, ticket: Ticket) -> int | None:
        """The number of its parent, where that is a record of its own and not the parent story's ticket."""
        return ticket.story.parent_id

    def one_person(self, key: str, show: Callable[[Person], Mapping[str, Any]]) -> Any:
        """The answer to a request for the person whose record, as `show` makes it, has this id."""
        return next(
            (record for record in map(show, self.world.people.values()) if str(record["id"]) == key), _NOT_FOUND
        )

    def cached(self, name: str, build: Callable[[], T]) -> T:
        """Keeps a view of the world until `now` moves or `stories` is replaced."""
        if self._cached_for != (stamp := (self.world.now, id(self.world.stories), len(self.world.stories))):
            self._cache, self._cached_for = {}, stamp
        if name not in self._cache:
            self._cache[name] = build()
        value: T = self._cache[name]
        return value

    @property
    def tickets(self) -> dict[int, Ticket]:
        return self.cached("replayed stories", lambda: replay(self.world))

    def handle(self, request: Request) -> Response:
        self.requests.append(request)
        if self.throttle_every and len(self.requests) % self.throttle_every == 0:
            return Response(429, {"error": "Too many requests"}, {"Retry-After": "0"})
        if early := self.interfere(request) or self.refusal(request) or self.scope_refusal(request):
            return early
        for method, pattern, handler in self.routes():
            if method == request.method and (match := re.fullmatch(pattern, request.path)):
                answer = handler(request, *match.groups())
                return answer if isinstance(answer, Response) else Response(200, answer)
        return _NOT_FOUND
