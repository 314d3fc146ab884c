"""Zendesk's quirks, by hand and as recorded."""

from tests.vendors.zendesk.builders import AGENT, CUSTOMER, USERS, change, comment, logged, opened, ticket, update, when

_POLICY = {"name": "all", "first_response_minutes": 30, "resolution_minutes": 120}
SETTINGS = {
    "sources": {
        "zendesk": {"base_url": "https://acme.zendesk.com"},
        "zendesk_recorded": {"vendor": "zendesk"},
        "zendesk_bots": {"vendor": "zendesk", "sla_policies": [_POLICY]},
        "zendesk_logs": {"vendor": "zendesk"},
        "zendesk_rated": {"vendor": "zendesk"},
        "zendesk_linked": {"vendor": "zendesk"},
        "zendesk_sides": {"vendor": "zendesk", "internal_channels": []},
        "zendesk_odd": {"vendor": "zendesk"},
    }
}
MESSAGING, DEMOTED, CUSTOM_STATUS, REDACTED, RULE_REPLY, FIELD_CHANGES, RESTORED, SCRUBBED = range(1, 9)
FORMER_AGENT = 3


def load(importer):
    for part in (_quirks, _ai_agents, _transcripts, _ratings, _links_and_offers, _odd_records, _recorded):
        part(importer)


def _quirks(importer):
    tickets = [
        ticket(MESSAGING, via={"channel": "native_messaging"}),
        ticket(DEMOTED),
        ticket(CUSTOM_STATUS, "pending", custom_status_id=70),
        ticket(REDACTED),
        ticket(RULE_REPLY),
        ticket(FIELD_CHANGES, priority="high", tags=["b"], satisfaction_rating={"score": "bad"}),
        ticket(RESTORED),
        ticket(SCRUBBED, "deleted", subject="SCRUBBED"),
    ]
    metrics = [
        {"ticket_id": MESSAGING, "reply_time_in_minutes": {"calendar": 3, "business": 3}, "replies": 1},
        {"ticket_id": DEMOTED, "reply_time_in_minutes": {"calendar": 30, "business": 30}},
    ]
    secret = update(REDACTED, "09:20", comment(CUSTOMER, "My password is hunter2."))
    events = [
        *(opened(number) for number in range(1, 9)),
        update(DEMOTED, "09:30", comment(FORMER_AGENT), by=FORMER_AGENT),
        secret,
        update(RULE_REPLY, "09:01", {**comment(AGENT), "via": {"channel": "rule"}}),
        update(RULE_REPLY, "09:02", comment(-1), by=-1),
        update(RULE_REPLY, "09:03"),
        update(FIELD_CHANGES, "09:10", change("0", priority="high"), change(None, assignee_id=AGENT)),
        update(FIELD_CHANGES, "09:20", change(str(AGENT), assignee_id=None), change("7", group_id="8")),
        update(
            FIELD_CHANGES, "09:30", {"event_type": "Change", "tags": ["b"], "added_tags": ["b"], "removed_tags": ["a"]}
        ),
        update(RESTORED, "09:10", change("new", status="open")),
        update(RESTORED, "10:00", change("open", status="deleted")),
        update(RESTORED, "11:00", change("deleted", status="open")),
    ]
    rewritten = {"id": secret["child_events"][0]["id"], "type": "Comment", "public": True, "body": "My password is ▇."}
    audit = {"id": secret["id"], "ticket_id": REDACTED, "author_id": CUSTOMER, "created_at": when("09:20")}
    importer.records("zendesk", "tickets", {"tickets": tickets, "metric_sets": metrics})
    importer.records("zendesk", "ticket_events", events)
    importer.records("zendesk", "ticket_audits", [{**audit, "events": [rewritten]}])
    importer.records("zendesk", "users", [*USERS, {"id": FORMER_AGENT, "role": "end-user"}])
    importer.records(
        "zendesk",
        "custom_statuses",
        [{"id": 70, "agent_label": "Open", "status_category": "pending", "default": False}],
    )


def _ai_agents(importer):
    """Each ticket's id is its name. An AI agent's ticket is open from the start, and solved after four idle days."""
    messaging = {"via": {"channel": "native_messaging"}, "from_messaging_channel": True}
    idle = ("idle1", "idle2", "idle3")
    tickets = [
        ticket("email", "solved", support_type="agent"),
        *(ticket(name, "solved", support_type="ai_agent", **messaging) for name in idle),
        ticket("handed", support_type="agent", **messaging),
        *(ticket(name, support_type="agent", **messaging) for name in ("direct", "logged", "short")),
    ]
    events = [
        opened("email"),
        update("email", "09:01", {**comment(-1), "via": {"channel": "rule"}}),
        update("email", "10:00", comment(), change("new", status="solved")),
        *(opened(name, status="open") for name in (*idle, "handed")),
        *(update(name, "2026-11-07T09:00:00Z", change("open", status="solved"), by=-1) for name in idle),
        update("handed", "09:40", change("open", status="new"), by=-1),
        update("handed", "09:42", change("new", status="open")),
        opened("direct"),
        update("direct", "09:05", change("new", status="open")),
        update("logged", "09:00", comment(CUSTOMER, public=False), {"event_type": "Create", "status": "new"}),
        update("logged", "09:30", {**comment(AGENT, "The whole transcript."), "via": {"channel": "chat_transcript"}}),
        opened("short"),
    ]
    metrics = [
        {"ticket_id": name, "reply_time_in_minutes": {"calendar": minutes, "business": minutes}, "replies": replies}
        for name, minutes, replies in (("handed", 42, 1), ("short", 4, 3))
    ]
    log = [
        logged("07:00", "agent", AGENT, "About your last ticket."),
        logged("08:50", "bot", -1, "Hello!"),
        logged("08:55", "user", CUSTOMER, "A person, please."),
        logged("09:01", "system", -1, "One moment."),
        logged("09:07:10", "agent", AGENT, "Here I am."),
        logged("09:09", "agent", AGENT, None),
        {**logged("09:02", "agent", AGENT, None), "type": "Comment"},
    ]
    importer.records("zendesk_bots", "conversation_log", {"events": log}, parent="logged")
    importer.records("zendesk_bots", "conversation_log", [logged("09:00", "user", CUSTOMER, "Hi.")], parent="short")
    importer.records("zendesk_bots", "conversation_log", log, parent="the_conversations_next_ticket")
    importer.records("zendesk_bots", "tickets", {"tickets": tickets, "metric_sets": metrics})
    importer.records("zendesk_bots", "ticket_events", events)
    importer.records("zendesk_bots", "users", USERS)


def _transcripts(importer):
    """Each log has one reply, after 7 minutes. Zendesk's own figures are three replies, the first after 6."""
    earlier = logged("08:41", "agent", AGENT, "Before the ticket.")
    logs = {  # the ticket's channel and last change, and what else its log holds
        "current": ("native_messaging", when("10:00"), [earlier, {"id": "_read", "created_at": when("10:00")}]),
        "outdated": ("native_messaging", when("10:00"), [{"id": "_read", "created_at": when("09:30")}]),
        "changed_since_import": ("native_messaging", "2090-01-01T00:00:00Z", []),
        "live_chat": ("chat", when("10:00"), []),
        "answered_early": ("chat", when("10:00"), [earlier]),
    }
    figures = {"reply_time_in_minutes": {"calendar": 6, "business": 6}, "replies": 3}
    tickets = [ticket(name, via={"channel": channel}, updated_at=time) for name, (channel, time, _) in logs.items()]
    metrics = [{"ticket_id": name, **figures} for name in logs]
    for name, (_, _, entries) in logs.items():
        log = [logged("09:07", "agent", AGENT, "Here I am."), *entries]
        importer.records("zendesk_logs", "conversation_log", log, parent=name)
    importer.records("zendesk_logs", "tickets", {"tickets": tickets, "metric_sets": metrics})
    importer.records("zendesk_logs", "ticket_events", [opened(name) for name in logs])
    importer.records("zendesk_logs", "users", USERS)


def _ratings(importer):
    def question(points=0, sub_type="customer_satisfaction"):
        options = {"options": [{"rating": n + 1} for n in range(points)]} if points else {}
        return {"id": sub_type, "type": "rating_scale_numeric", "sub_type": sub_type, **options}

    def answer(rating, category, asked=None):
        return {"type": "rating_scale", "rating": rating, "rating_category": category, "question": asked or question()}

    def response(name, *answers, version=2, subjects=None):
        subjects = subjects or [{"id": name, "type": "ticket"}]
        return {"id": f"01{name}", "subjects": subjects, "survey": {"id": "S", "version": version}, "answers": answers}

    effort = answer(5, "good", question(sub_type="other"))
    conversation = {"id": "conversation", "type": "conversation"}
    responses = [
        response("neutral", answer(3, "neutral")),
        response(
            "four",
            answer(4, "good"),
            {"type": "closed_ended", "question": {"id": "why"}, "selections": [{"option_id": "slow"}]},
            *({"type": "open_ended", "value": text} for text in (" ", "Call +1 202-555-0143", "Also this.")),
        ),
        response("of_three", answer(3, "good"), version=1),
        response("shown", answer(2, "bad", question(5)), version=9),
        response("no_scale", answer(4, "good"), version=9),
        response("conversation", answer(5, "good"), subjects=[conversation]),
        response("both", answer(1, "bad"), subjects=[conversation, {"id": "both", "type": "ticket"}]),
        response("effort", effort),
        response("effort_first", effort, answer(2, "bad")),
        response("skipped", {"type": "skipped", "question": question()}),
    ]
    why = {"id": "why", "options": [{"id": key, "label": {"value": key.title()}} for key in ("wrong", "slow")]}
    surveys = [
        {"id": "S", "version": version, "questions": [question(points), question(7, "other"), why]}
        for version, points in ((1, 3), (2, 5))
    ]
    importer.records("zendesk_rated", "tickets", [ticket(found["id"][2:]) for found in responses])
    importer.records("zendesk_rated", "survey_responses", {"survey_responses": responses})
    importer.records("zendesk_rated", "surveys", {"surveys": surveys})


def _links_and_offers(importer):
    def via(relation):
        return {"channel": "web", "source": {"rel": relation, "from": {"ticket_id": "closed"}}}

    offered, unoffered = ({"satisfaction_rating": {"score": score}} for score in ("offered", "unoffered"))
    problem = ticket("problem", **unoffered)
    side = ticket("side", via={"channel": "side_conversation"}, external_id="zen:side_conversation:8f-1:ticket:problem")
    tickets = [
        ticket("closed", "closed", **offered),
        ticket("incident", problem_id="problem"),
        ticket("follow_up", via=via("follow_up"), **unoffered),
        ticket("both", problem_id="problem", via=via("follow_up"), **offered),
        ticket("merged_into", via=via("merge")),
    ]
    rows = ("900,Side conversation,Not Offered", "901,Mail,Offered", "902,Mail,Not Offered", "903,Mail,Bad")
    lines = ["Id,Via,Satisfaction Score,Status,Created at", *(f"{row},Open,2026-11-03 09:00" for row in rows)]
    importer.records("zendesk_linked", "tickets", [problem, side, *tickets])
    importer.records("zendesk_linked", "ticket_events", [update("follow_up", "10:00", {"event_type": "SurveyOffered"})])
    importer.records("zendesk_linked", "satisfaction_ratings", [{"id": 1, "ticket_id": "both", "score": "good"}])
    importer.export("zendesk_linked", "\n".join(lines), "UTC")
    importer.records("zendesk_sides", "tickets", [problem, side])


def _odd_records(importer):
    def clocks(name, *turns):
        applied = {"type": "apply_sla", "time": when("09:00"), "sla": {"target": 60, "business_hours": False}}
        turns = [{"type": kind, "time": when(time)} for time, kind in (("09:00", "activate"), *turns)]
        return [
            {"id": f"{name}{metric}{n}", "ticket_id": name, "metric": metric, "instance_id": 1, **event}
            for metric in ("reply_time", "resolution_time")
            for n, event in enumerate([applied, *turns])
        ]

    restored = ("restored", "resumed", "breached")
    tickets = [
        *(ticket(name, "new") for name in (*restored, "twice", "marked", "overflow")),
        ticket("no_lists", "new", tags="vip", custom_fields=7, via=[]),
        ticket("nulls", "new", tags=[None, "vip"], custom_fields=[None, 7]),
    ]
    reply = update("twice", "09:30", comment())
    mark = {"event_type": "Comment", "comment_present": True, "comment_public": True, "via": "Web form"}
    events = [
        *(opened(found["id"]) for found in tickets),
        *(
            update(name, "10:30" if name == "breached" else "09:10", change("new", status="deleted"))
            for name in restored
        ),
        *(update(name, "11:00", change("deleted", status="new")) for name in restored),
        reply,
        {**reply, "id": 1, "created_at": when("09:31")},
        update("marked", "09:20", mark),
        {**update("no_lists", "09:10"), "child_events": "none"},
        {**update("nulls", "09:10"), "child_events": [None, 7, {"id": 2, **comment()}]},
    ]
    metric_events = [
        *clocks("restored", ("09:10:01", "fulfill")),
        *clocks("resumed", ("09:10", "fulfill"), ("11:00", "activate")),
        *clocks("breached", ("10:00", "breach"), ("10:30", "fulfill")),
    ]
    metrics = [{"ticket_id": "overflow", "reply_time_in_seconds": {"calendar": 2**63 - 1}}]
    importer.records("zendesk_odd", "tickets", {"tickets": tickets, "metric_sets": metrics})
    importer.records("zendesk_odd", "ticket_events", events)
    importer.records("zendesk_odd", "ticket_metric_events", metric_events)
    importer.records("zendesk_odd", "users", USERS)


def _recorded(importer):
    for stream, *names in (
        ("tickets", "incremental_tickets", "tickets_4"),
        ("ticket_metrics", "ticket_metrics", "tickets_1_metrics"),
        ("ticket_audits", "tickets_1_audits", "ticket_audits"),
        ("ticket_metric_events", "incremental_ticket_metric_events"),
        ("users", "incremental_users"),
        ("organizations", "organizations"),
        ("groups", "groups"),
        ("schedules", "business_hours_schedules"),
        ("sla_policies", "slas_policies", "slas_policies_360000068060"),
        ("ticket_fields", "ticket_fields"),
        ("satisfaction_ratings", "satisfaction_ratings", "satisfaction_ratings_received"),
    ):
        importer.samples("zendesk_recorded", stream, *(f"zendesk/{name}.json" for name in names))
    children = "zendesk/incremental_ticket_events.comment_children.json"
    importer.samples("zendesk_recorded", "ticket_comments", children, parent="121")
    # The recorded audits of ticket 1, and the rating of ticket 35, came without their tickets.
    absent = [ticket(number, created="2012-09-06T20:17:09Z", requester_id=None) for number in (1, 35)]
    absent[0]["status"] = "pending"
    importer.records("zendesk_recorded", "tickets", absent)
