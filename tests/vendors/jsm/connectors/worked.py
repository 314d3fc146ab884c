"""Rows written by hand for Fivetran's habits."""

from tests.support.stories import at

_ISSUE = {"project": 1, "status": 1, "created": at("09:00"), "updated": at("12:00"), "reporter": "qm:ann"}
_COMMENT = {"body": "Hello", "is_public": True}


def _set(issue, field, when, value, **more):
    return {"issue_id": issue, "field_id": field, "time": at(when), "value": value, **more}


def _cycle(sla, start, stop, minutes, goal=60):
    times = {"start_time": at(start), "stop_time": stop and at(stop), "is_ongoing_cycle": not stop}
    durations = {"elapsed_time": minutes * 60_000, "goal_duration": goal * 60_000, "breached": minutes > goal}
    return {"issue_id": 3, "sla_id": sla, **times, **durations}


_CUSTOM = {1: "Site", 2: "Order", 3: "Release", 4: "Request Type", 5: "Rank"}
_PROPERTIES = {
    "request.channel.type": ('{"value": "email"}', '{"value":null}', "{value=email}"),
    "service-request-feedback-comment": (
        r'{"comment": "\"Quick\"? Ask bo@x.example"}',
        '{"comment":""}',
        '{"comment": "said "ok" twice"}',
    ),
}

FIVETRAN = {
    "project": [
        {"id": 1, "key": "SUP", "project_type_key": "service_desk"},
        {"id": 2, "key": "DEV", "project_type_key": "software"},
        {"id": 3, "key": "HR", "project_type_key": "service_desk"},
        {"id": 4, "key": "OPS", "project_type_key": "business"},
    ],
    "issue": [
        {**_ISSUE, "id": 1, "key": "SUP-1", "assignee": "bo", "work_type": 5},
        {**_ISSUE, "id": 2, "key": "SUP-2", "parent_id": 1},
        {**_ISSUE, "id": 3, "key": "SUP-3", "status": 6, "resolved": at("11:00")},
        {**_ISSUE, "id": 4, "key": "DEV-1", "project": 2},
        {**_ISSUE, "id": 5, "key": "HR-1", "project": 3},
        {**_ISSUE, "id": 8, "key": "OPS-1", "project": 4},
    ],
    "status": [
        {"id": 1, "name": "Open", "status_category_id": 2},
        {"id": 6, "name": "Fertig", "status_category_id": 3},
    ],
    "issue_link": [
        {"issue_id": 3, "related_issue_id": 8, "relationship": "is caused by"},
        {"issue_id": 3, "related_issue_id": 1, "relationship": "duplicates"},
    ],
    "issue_type": [{"id": 5, "name": "Task"}],
    "field": [
        *({"id": name, "name": name} for name in ("status", "assignee", "labels")),
        *(
            {"id": f"customfield_{number}", "name": f"Jira {name}" if number < 4 else name}
            for number, name in _CUSTOM.items()
        ),
    ],
    "field_option": [{"id": 10, "name": "Europe"}, {"id": 11, "name": "Paris", "parent_id": 10}],
    "request_type": [{"id": 10, "name": "Get help"}],
    # The first cycle has a stale row from while it ran.
    "sla": [_cycle(1, "09:00", None, 5), _cycle(1, "09:00", "10:30", 90), _cycle(2, "09:00", None, 10)],
    "issue_property": [
        {"issue_id": issue, "key": key, "value": value}
        for key, values in _PROPERTIES.items()
        for issue, value in enumerate(values, start=1)
    ],
    "project_role": [{"id": 1, "name": "atlassian-addons-project-access"}, {"id": 2, "name": "Service Desk Team"}],
    "project_role_actor": [
        {"id": 1, "project_role_id": 1, "user_id": "relay"},
        {"id": 2, "project_role_id": 2, "group_name": "support"},
    ],
    "user_group": [{"user_id": "di", "group_name": "support"}],
    "issue_field_history": [
        _set(1, "status", "09:00", "1"),
        _set(1, "assignee", "09:00", "bo"),
        _set(2, "assignee", "09:30", "bo"),
        _set(3, "status", "09:00", "1"),
        _set(1, "customfield_1", "09:00", "10"),
        _set(1, "customfield_1", "10:00", "11"),
        _set(1, "customfield_2", "09:00", "11"),
        _set(3, "customfield_2", "09:00", "4711"),
        _set(1, "customfield_3", "09:00", "1.10"),
        _set(1, "customfield_4", "09:00", "10"),
        _set(1, "customfield_5", "09:00", "0|i0001"),
    ],
    "issue_multiselect_history": [
        _set(1, "labels", "09:00", "old"),
        _set(1, "labels", "10:00", "new"),
        _set(1, "labels", "10:00", "vip"),
        _set(2, "labels", "09:00", "old"),
        _set(2, "labels", "10:00", None),
    ],
    "comment": [
        {**_COMMENT, "id": 1, "issue_id": 1, "author_id": "rule", "created": at("09:01"), "is_public": False},
        {**_COMMENT, "id": 2, "issue_id": 1, "author_id": "rule", "created": at("09:02")},
        {**_COMMENT, "id": 3, "issue_id": 1, "author_id": "qm:cy", "created": at("09:03"), "is_public": False},
        {**_COMMENT, "id": 4, "issue_id": 1, "author_id": "qm:cy", "created": at("09:04")},
        {**_COMMENT, "id": 5, "issue_id": 1, "author_id": "bo", "created": at("09:10"), "visibility_type": "role"},
        {**_COMMENT, "id": 6, "issue_id": 1, "author_id": "bo", "created": at("09:40")},
        {**_COMMENT, "id": 7, "issue_id": 2, "author_id": "stranger", "created": at("09:15")},
        {**_COMMENT, "id": 8, "issue_id": 3, "author_id": "relay", "created": at("09:01")},
        {**_COMMENT, "id": 9, "issue_id": 3, "author_id": "di", "created": at("09:25")},
    ],
    "user": [
        {"id": "rule", "name": "Automation for Jira"},
        *({"id": name.lower(), "name": name} for name in ("Bo", "Di", "Relay")),
    ],
}
