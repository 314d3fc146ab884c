"""Who had a story's ticket and who waited, from the story alone, and the same as the marts have it."""

from itertools import groupby, pairwise

from tests.support.oracle import RESOLVED, minutes, naive, open_seconds


def peoples_work(oracle):
    """Vendors differ on what spam, the trash and a merge do to a ticket's history."""
    merged = [step for story in oracle.stories.values() for step in oracle.steps(story, "merge")]
    return [
        story
        for story in oracle.live()
        if oracle.handled_by(story) != "bot"
        and not oracle.steps(story, "spam", "delete", "merge")
        and all(step.value != story.id for step in merged)
    ]


def _lengths(oracle, start, end):
    return minutes((end - start).total_seconds()), minutes(open_seconds(oracle.world.hours, start, end))


def _is_recorded(oracle):
    return not {"status_history", "assignment_history"} & set(oracle.lacks)


def _teams_in_turn(oracle, story, is_due):
    if not oracle.api.HOLDS_BY_TEAM_OR_PERSON:
        return [story.team_id, *(step.value for step in oracle.steps(story, "team") if is_due(step.at))]
    moves = (step for step in oracle.steps(story, "assign", "team", "hand_over") if is_due(step.at))
    return [None, *({"team": step.value, "hand_over": story.team_id}.get(step.kind) for step in moves)]


def _has_teams(oracle):
    return _is_recorded(oracle) and "team_history" not in oracle.lacks


def _team(oracle, story, is_due):
    team_id = _teams_in_turn(oracle, story, is_due)[-1]
    return oracle.world.teams[team_id].name if team_id and _has_teams(oracle) else None


def team_up_to(oracle, story, instant):
    return _team(oracle, story, lambda at: at < instant)


def team_changes(oracle, story):
    teams = filter(None, _teams_in_turn(oracle, story, lambda at: True))
    return sum(earlier != later for earlier, later in pairwise(teams)) if _has_teams(oracle) else None


def stays(oracle, story):
    """(team, assignee, start, end, calendar minutes, business minutes)"""
    if not _is_recorded(oracle):
        return []

    def holders(span):
        status = [conformed for at, _, conformed in oracle.statuses(story) if at <= span[0]][-1]
        kinds = ("assign", "team") if oracle.api.TEAM_REPLACES_ASSIGNEE else ("assign",)
        moves = [step for step in oracle.steps(story, *kinds) if step.at <= span[0]]
        assignee = moves[-1].value if moves and moves[-1].kind == "assign" else None
        name = assignee and oracle.name_of(assignee)
        return status not in RESOLVED and (_team(oracle, story, lambda at: at <= span[0]), name)

    instants = sorted({story.created_at, oracle.now, *(s.at for s in oracle.steps(story, "status", "assign", "team"))})
    found = [(held, list(spans)) for held, spans in groupby(pairwise(instants), holders) if held]
    return [
        (*held, naive(start), None if end == oracle.now else naive(end), *_lengths(oracle, start, end))
        for held, spans in found
        for start, end in [(spans[0][0], spans[-1][1])]
    ]


def waits(oracle, story):
    """(asked, replied, calendar minutes, business minutes, agent, team)"""
    found, asked_at, replies = [], story.created_at, oracle.replies(story)
    for step in oracle.steps(story, "message")[1:]:
        if step.at in replies and asked_at:
            agent, team = oracle.name_of(step.actor_id), team_up_to(oracle, story, step.at)
            found.append((naive(asked_at), naive(step.at), *_lengths(oracle, asked_at, step.at), agent, team))
            asked_at = None
        elif oracle.world.role_of(step.actor_id) == "customer":
            asked_at = asked_at or step.at
    resolved_at = oracle.ticket(story)["resolved_at_utc"]
    if asked_at and (not resolved_at or resolved_at >= naive(asked_at)):
        found.append((naive(asked_at), None, None, None, None, team_up_to(oracle, story, oracle.now)))
    return found


class Published:
    def __init__(self, marts):
        self.marts = marts
        self.teams = {row["team_pk"]: row["name"] for row in marts.tables["dim_team"]}
        self.users = {row["user_pk"]: row["name"] or row["user_pk"] for row in marts.tables["dim_user"]}

    def team(self, key):
        return self.teams.get(key, key)

    def _rows(self, mart, pk, number):
        rows = sorted(self.marts.where(mart, ticket_pk=pk), key=lambda row: row[number])
        assert [row[number] for row in rows] == list(range(1, len(rows) + 1))
        return rows

    def stays(self, pk):
        columns = ("started_at_utc", "ended_at_utc", "minutes_calendar", "minutes_business")
        return [
            (self.team(row["team_pk"]), self.users.get(user := row["assignee_user_pk"], user), *map(row.get, columns))
            for row in self._rows("fct_ticket_assignment", pk, "stay_number")
        ]

    def waits(self, pk):
        columns = ("asked_at_utc", "replied_at_utc", "wait_minutes_calendar", "wait_minutes_business")
        return [
            (*map(row.get, columns), self.users.get(user := row["agent_user_pk"], user), self.team(row["team_pk"]))
            for row in self._rows("fct_ticket_reply", pk, "reply_number")
        ]
