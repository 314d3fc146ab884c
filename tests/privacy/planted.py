"""Stories with markers in them, and a search of everything that is stored."""

from dataclasses import replace

from tests.support import stories
from tests.support.stories import CUSTOMER, OPEN, OTHER_AGENT, step
from ticket_assets.sandbox.world import Person, Story
from ticket_assets.warehouse.client import Warehouse

PERSON, NAME = 777, "Zelda Quillfeather"
THEIRS, JOINED, REDACTED, AFTERWARDS, UNPUBLISHED = range(9101, 9106)
OF_THE_PERSON = ("zelda", "quillfeather", "privatemarker")
OF_OTHERS, OLD_TEXT, NEW_TEXT = "bystandermarker", "oldsecretmarker", "redactedmarker"


def address_in(world):
    return f"Zelda.Q@{world.accounts[0].domains[0]}"


def planted_world(now=stories.EARLIER):
    world = stories.world_of([story for story in stories.WORKED if story.id != stories.LONG_THREAD], now)
    address = address_in(world)
    world.people[PERSON] = Person(PERSON, NAME, address, "customer")
    free_text = next(key for key, field in world.fields.items() if field.kind == "text")
    own = (
        step("09:00", "message", PERSON, "My privatemarker is broken."),
        OPEN,
        step("09:20", "message", value="Hi Zelda, you wrote: my privatemarker is broken."),
        step("09:25", "note", value="Her privatemarker again."),
        step("09:26", "note", value="And a second privatemarker."),
        step("09:27", "field", value=(free_text, "An earlier privatemarker")),
        step("09:28", "field", value=(free_text, "privatemarker")),
        step("03-26 10:00", "status", value="resolved"),
    )
    world.stories += [
        Story(THEIRS, "A privatemarker", PERSON, own, team_id=1, fields={free_text: "privatemarker"}),
        stories.story(
            JOINED,
            step("09:05", "message", PERSON, "So is my privatemarker."),
            step("09:30", "message", value=f"A {OF_OTHERS}: ask {NAME}, or write to {address}."),
            step("09:40", "message", CUSTOMER),
            step("09:45", "tag", value="billing"),
            step("09:46", "field", value=(free_text, f"For {NAME}")),
            step("09:47", "field", value=(free_text, None)),
        ),
        redaction_story(OLD_TEXT),
    ]
    return world


def redaction_story(text, *later):
    opening = step("09:00", "message", CUSTOMER, f"My card is {text}.")
    steps = (
        opening,
        step("09:10", "message", value=f"Never send {text}."),
        step("09:15", "note", value=f"Had {text}."),
    )
    return Story(REDACTED, "A card", CUSTOMER, (*steps, *later), team_id=1)


def redact(api):
    """Zendesk shows a redaction as an update with no change in it, which is what it makes of an unknown step."""
    mark = [step("03-26 09:00", "redact")] if type(api).__module__.split(".")[-2] == "zendesk" else []
    edited = redaction_story(
        NEW_TEXT, *mark, step("03-26 09:01", "message", OTHER_AGENT), step("03-26 09:02", "status", value="pending")
    )
    api.world.stories = [edited if story.id == REDACTED else story for story in api.world.stories]


def add_story(api, number, requester, text):
    steps = (step("04-08 12:30", "message", requester, text), step("04-08 12:40", "message", value=f"Re: {text}"))
    api.world.stories = [
        *api.world.stories,
        replace(stories.story(number), requester_id=requester, steps=steps, subject=text),
    ]


def holders(site, *markers, schemas="%"):
    """Each `schema.table.column` of any type that holds one of the markers. Views are read as tables are."""
    with Warehouse(site.settings) as warehouse:
        tables = warehouse.query(
            "select table_schema, table_name from information_schema.tables where table_schema like %s", schemas
        )
        found = set()
        for schema, table in tables:
            for row in warehouse.records(f'select * from "{schema}"."{table}"'):
                hits = (name for name, value in row.items() if any(m in str(value).lower() for m in markers))
                found.update(f"{schema}.{table}.{name}".lower() for name in hits)
    return found


def files_holding(folder, *markers):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {
        str(path.relative_to(folder))
        for path in files
        if any(map(path.read_bytes().lower().__contains__, (marker.lower().encode() for marker in markers)))
    }
