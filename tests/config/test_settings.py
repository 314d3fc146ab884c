from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ticket_assets.config.load import load_settings
from ticket_assets.config.schedules import Schedule
from ticket_assets.errors import InputError


@pytest.fixture
def load(tmp_path):
    def from_text(text):
        (tmp_path / "tickets.yaml").write_text(text, encoding="utf-8")
        return load_settings(tmp_path / "tickets.yaml")

    return from_text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sources: {zendsk: {}}", "did you mean zendesk"),
        ("sources: {zendesk: {base_ur: x}}", "sources.zendesk.base_ur: unknown setting"),
        ("sources: {zendesk: {base_url: 'http://acme.zendesk.com'}}", "use https"),
        ("sources: {zendesk: {base_url: 'https://acme.zendesk.com/api/v2'}}", "no path"),
        ("sources: {zendesk: {status_map: {pending: waiting}}}", "status_map.pending"),
        ("sources: {zendesk: {schedule: emea}}", "not under `schedules`"),
        ("sources: {zendesk: {exclude: [{tags: []}]}}", "would exclude every ticket"),
        ("sources: {My Desk: {vendor: zendesk}}", "lower-case letters"),
        ("sources:\n  zendesk: {}\n  zendesk: {}", "line 3: 'zendesk' is given twice"),
        ("schedules: {a: {time_zone: Berlin, hours: {mon: '09:00-17:00'}}}", "did you mean Europe/Berlin"),
        ("schedules: {a: {time_zone: UTC, hours: {mon: '9-5'}}}", "not a shift"),
        ("schedules: {a: {time_zone: UTC, hours: {mon: '09:00-17:00'}, country: Narnia}}", "no public holidays"),
        ("automation: {sweep_cron: '0 25 * * *'}", "automation.sweep_cron: write a cron"),
        ("sources: [", "line 1"),
        ("sources:\n\tzendesk:", "line 2: .* not tabs"),
        ("sources: {zendesk: {escalation: {tags: [\u201cvip\u201d]}}}", "curly quotes"),
        ("sources:\n  zendesk:\n    email: a@b.example\n      api_token:x", "line 3: .* space after the colon"),
        ("sources:\n  front:\n    token:\xa0x\n    email: y", "no-break spaces"),
        ("sources: {front: {start_date: 1/2/2026}}", "start_date: write a real date as year-month-day"),
        ("a: &a [*a]", "refers to itself"),
        ("- zendesk", "not a list"),
        ("a: &a [" + "1," * 99 + "]\nb: &b [" + "*a," * 99 + "]\nc: [" + "*b," * 99 + "]", "expands to more than"),
    ],
)
def test_a_wrong_setting_is_named(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def test_the_environment_outranks_dotenv_which_outranks_the_file(load, tmp_path, monkeypatch):
    prefix = "TICKET_ASSETS__SOURCES__ZENDESK_EU__"
    (tmp_path / ".env").write_text(f"OTHER=1\n{prefix}CLIENT_ID=dotenv\n{prefix}CLIENT_SECRET=dotenv\n")
    monkeypatch.setenv(f"{prefix}CLIENT_SECRET", "0123")
    source = load("sources: {zendesk_eu: {vendor: Zendesk, client_id: file, email: file}}").sources["zendesk_eu"]
    assert (source.email, source.client_id, source.client_secret.get_secret_value()) == ("file", "dotenv", "0123")


@pytest.mark.parametrize(
    "entry",
    [
        "client_secrt: hunter2",
        "base_url: 'https://me:hunter2@acme.zendesk.com'",
        "client_secret: !hunter2 ",
        "client_secret: *hunter2",
        "client_secret: !hunter2!x",
        "client_secret:hunter2",
        "client_secret:hunter2: x",
        "{client_secret:hunter2}",
        "{client_secret=hunter2}",
        "{client_secret hunter2}",
        "{client_secret: ab,hunter2}",
        "{client_secret=hunter2, client_secret=hunter2}",
        "{vendor: zendesk client_secret:hunter2}",
        "{schedule: emea client_secret:hunter2}",
        "{status_map: {client_secret=hunter2}}",
        "vendor: zendesk\n      client_secret:hunter2",
        "base_url: https://me:hunter2",
        "client_secret: hunter2\n    client_secret: hunter2",
        'client_secret: "hunter2\\nmore"',
    ],
)
def test_an_error_never_quotes_a_secret(load, entry):
    with pytest.raises(InputError) as raised:
        load(f"sources:\n  zendesk:\n    {entry}")
    assert "hunter2" not in str(raised.value)


def test_a_secret_loses_its_trailing_newline(load):
    assert load('sources: {zendesk: {api_token: "abc\\n"}}').sources["zendesk"].api_token.get_secret_value() == "abc"


@pytest.mark.parametrize(
    "line",
    ["{}:hunter2", "{}: hunter2", "{}:hunter2==", '{}="hunter2', "set {}=hunter2", "$env:{}='hunter2'"],
)
def test_a_dotenv_line_that_would_be_skipped_is_named_without_its_secret(load, tmp_path, line):
    (tmp_path / ".env").write_text("OTHER=1\n\n" + line.format("TICKET_ASSETS__SOURCES__FRONT__TOKEN"))
    with pytest.raises(InputError, match="line 3: write it as") as raised:
        load("sources: {front: {}}")
    assert "hunter2" not in str(raised.value).lower()


def test_dotenv_as_notepad_saves_it_keeps_its_numbers_as_typed(load, tmp_path):
    line = "\ufeffTICKET_ASSETS__SOURCES__FRONT__BREACH_TAG = [1.10, 1e3]\r\n# TICKET_ASSETS__X: off\r\n"
    (tmp_path / ".env").write_bytes(line.encode())
    assert load("sources: {front: {}}").sources["front"].breach_tag == ["1.10", "1e3"]


@pytest.mark.parametrize(
    "typed", ["0123", "24:7", "1e3", "0x1F", "0o17", "1.10", "1_000", "+1", "2026-01-31", "2026-99-99", "on", "True"]
)
def test_a_tag_an_id_a_key_and_a_password_stay_as_typed(load, typed):
    text = "sources: {front: {breach_tag: [X], bot_user_ids: X, token: X, status_map: {X: open}}}"
    front = load(text.replace("X", typed)).sources["front"]
    found = [*front.breach_tag, *front.bot_user_ids, front.token.get_secret_value(), *front.status_map]
    assert found == [typed] * 4


def test_numbers_flags_times_and_merged_blocks_take_their_settings_types(load):
    new = load(
        "sources:\n"
        "  old: &desk {vendor: zendesk, max_minutes: 1.5, max_attempts: 2}\n"
        "  new:\n"
        "    <<: *desk\n"
        "    max_attempts: 010\n"
        "    sla_policies: [{name: 1.10, first_response_minutes: 060, business_hours: yes}]\n"
        "    replaces: {source: old, id_field: 0123, cutover: 2026-03-16 8:00:00 +01:00}\n"
    ).sources["new"]
    (policy,), (replaced,) = new.sla_policies, new.replaces
    assert (new.vendor, new.max_minutes, new.max_attempts) == ("zendesk", 1.5, 10)
    assert (policy.name, policy.first_response_minutes, policy.business_hours) == ("1.10", 60, True)
    assert (replaced.id_field, replaced.cutover) == ("0123", datetime(2026, 3, 16, 7, tzinfo=UTC))


@pytest.mark.parametrize(
    ("shift", "choices"),
    [
        ("9:00-5:00", "09:00-17:00 or 09:00-29:00"),
        ("08:30-05:30", "08:30-17:30 or 08:30-29:30"),
        ("1:00-5:00", "13:00-17:00 or 01:00-05:00"),
    ],
)
def test_a_shift_that_may_be_on_a_12_hour_clock_is_refused(load, shift, choices):
    with pytest.raises(InputError, match=f"'{shift}' is ambiguous; .* write {choices}"):
        load(f"schedules: {{a: {{time_zone: UTC, hours: {{mon-fri: {shift}}}}}}}")


@pytest.mark.parametrize(
    ("shift", "window"),
    [
        ("22:00-06:00", (1320, 1800)),
        ("8:00-0:00", (480, 1440)),
        ("06:00-26:00", (360, 1560)),
        ("9:00-11:00", (540, 660)),
    ],
)
def test_a_clear_shift_is_read(shift, window):
    assert Schedule(time_zone="UTC", hours={"mon": shift}).windows() == [window]


@given(st.integers(0, 1439), st.integers(1, 1440))
def test_any_shift_can_be_written_without_ambiguity(start, length):
    shift = "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (start, start + length))
    assert Schedule(time_zone="UTC", hours={"mon": shift}).windows() == [(start, start + length)]


def test_norway_is_a_country(load):
    assert (
        load("schedules: {a: {time_zone: europe/oslo, hours: {mon: '09:00-17:00'}, country: NO}}")
        .schedules["a"]
        .country
        == "NO"
    )


def test_days_wrap_round_the_week_and_shifts_run_overnight():
    schedule = Schedule(time_zone="UTC", hours={"Sunday-Mon": ["22:00 - 6:00"], "wed": "00:00-24:00"})
    assert schedule.windows() == [(1320, 1800), (2880, 4320), (9960, 10440)]


@pytest.mark.parametrize(
    ("text", "where", "hint", "line"),
    [
        ("sorces: {}", "sorces", "sources", 1),
        ("sources:\n  eu:\n    vendor: jsm\n    projets: [IT]", "sources.eu.projets", "projects", 4),
        (
            "sources:\n  front:\n    sla_policies:\n    - name: a\n    - name: b\n      when: {tag: x}",
            "sources.front.sla_policies.1.when.tag",
            "tags",
            6,
        ),
        ("accounts:\n  salesforce: {arr_feld: x}", "accounts.salesforce.arr_feld", "arr_field", 2),
        ("warehouse:\n  pth: x", "warehouse.pth", "path", 2),
        ("warehouse:\n  type: postgresql", "warehouse.type", "postgres", 2),
        ("schedules:\n  hours:\n    timezone: UTC", "schedules.hours.timezone", "time_zone", 3),
        ("schedules:\n  a:\n    time_zone: Europe/Berln", "schedules.a.time_zone", "Europe/Berlin", 3),
        ("checks:\n  watermark: {Severity: warn}", "checks.watermark.Severity", "severity", 2),
        ("sources:\n  jsm:\n    schedule: 24-7", "sources.jsm.schedule", "24x7", 3),
        ("sources:\n  zendsk:", "sources.zendsk", "zendesk", 2),
    ],
)
def test_a_misspelling_gets_its_place_and_a_suggestion(load, text, where, hint, line):
    with pytest.raises(InputError, match=rf"  {where}: .*did you mean {hint}\? \(line {line}\)"):
        load(text)


def test_a_misspelt_variable_is_named(load, monkeypatch):
    monkeypatch.setenv("TICKET_ASSETS__SOURCES__FRONT__TOKN", "x")
    with pytest.raises(InputError, match=r"did you mean token\? \(from TICKET_ASSETS__SOURCES__FRONT__TOKN\)"):
        load("sources: {front: {}}")
