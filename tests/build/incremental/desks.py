"""Three small help desks, and the changes that can befall them.

`old` was migrated to `desk`, both imported. `synced` is Zendesk through Fivetran.
"""

import random
from datetime import datetime, timedelta

import duckdb

from tests.defs.desk import land
from tests.support.site import ROOT, Site
from tests.vendors.zendesk.builders import change, comment, merge, opened, ticket, update

AGENTS, CUSTOMERS = (1, 3), tuple(range(11, 19))
ACCOUNTS = ("NORTH", "EAST", "WEST")
TICKETS, OLD_TICKETS, SYNCED_TICKETS = 16, 4, 12


class Desks:
    def __init__(self, folder, seed):
        self.chance = chance = random.Random(seed)
        self.now = datetime.fromisoformat("2026-11-30T09:00")
        policies = [
            {"name": "contract", "when": {"accounts": ["NORTH"]}, "first_response_minutes": 30},
            {"name": "all", "first_response_minutes": 300, "resolution_minutes": 13000, "business_hours": True},
        ]
        desk = {"vendor": "zendesk", "connector": "import", "schedule": "office", "sla_policies": policies}
        replaces = [{"source": "old", "id_field": "external_id", "cutover": "2026-11-10", "count_unmatched": True}]
        self.settings = {
            "sources": {
                "old": dict(desk),
                "desk": {**desk, "replaces": replaces, "exclude": [{"requester_domains": "company18.example"}]},
                "synced": {"vendor": "zendesk", "connector": "fivetran", "schema": "zendesk"},
            },
            "accounts": {"file": "accounts.csv"},
            "schedules": {"office": {"time_zone": "Europe/Berlin", "hours": {"mon-fri": ["09:00-17:00"]}}},
            "checks": {"bridge_resolution": {"severity": "warn"}},
        }
        self.site = Site(folder, self.settings)
        with duckdb.connect(folder / "tickets.duckdb") as db:
            db.execute(f"set variable tickets = {SYNCED_TICKETS}; {(ROOT / 'benchmarks/fivetran.sql').read_text()}")
        self.users = {key: _user(key, "agent" if key in AGENTS else "end-user") for key in (*AGENTS, *CUSTOMERS)}
        self.tickets = {}
        for source, count in (("old", OLD_TICKETS), ("desk", TICKETS)):
            events = []
            for number in range(1, count + 1):
                status, requester = chance.choice(["open", "pending", "solved", "solved"]), chance.choice(CUSTOMERS)
                self.tickets[source, number] = ticket(number, status, requester_id=requester, subject=f"Case {number}")
                reply = comment(chance.choice(AGENTS)), change("new", status=status)
                events += [opened(number, by=requester), update(number, f"{chance.randint(10, 20)}:00", *reply)]
            land(self.site, "tickets", [self.tickets[source, number] for number in range(1, count + 1)], source)
            land(self.site, "ticket_events", events, source)
            land(self.site, "users", list(self.users.values()), source)
        self.accounts()

    @property
    def as_of(self):
        return "--as-of", f"{self.now.isoformat()}Z"

    def pass_time(self):
        self.now += timedelta(hours=self.chance.randint(1, 40))

    def _edit(self, number, source="desk", **fields):
        self.tickets[source, number] |= fields
        land(self.site, "tickets", [self.tickets[source, number]], source)

    def _in_synced(self, sql):
        """`@` stands for one of its tickets."""
        self.site.rows(sql.replace("@", str(self.chance.randint(1, SYNCED_TICKETS))))

    def late_rows(self):
        for source, count in (("old", OLD_TICKETS), ("desk", TICKETS)):
            early_reply = update(self.chance.randint(1, count), "09:05", comment(self.chance.choice(AGENTS)))
            land(self.site, "ticket_events", [early_reply], source)
        self._in_synced(
            "insert into zendesk.ticket_comment by name select (select max(id) + 1 from zendesk.ticket_comment) as id, "
            "id as ticket_id, created_at + interval 9 minute as created, true as public, 1 as user_id, "
            "'Late.' as body, timestamp '2026-01-01' as _fivetran_synced from zendesk.ticket where id = @"
        )

    def merges(self):
        """Only the audits come, so that neither ticket's own record shows it. They may chain, or go round."""
        one, other, third = self.chance.sample(range(1, TICKETS + 1), 3)
        land(self.site, "ticket_audits", [merge(one, other, "21:00"), merge(other, third, "22:00")])

    def migrations(self):
        self._edit(self.chance.randint(1, TICKETS), external_id=str(self.chance.randint(1, OLD_TICKETS)))

    def deletions(self):
        self._edit(self.chance.randint(1, TICKETS), status="deleted")
        self._in_synced("delete from zendesk.ticket where id = @")

    def roles(self):
        promoted, moved = self.chance.sample(CUSTOMERS, 2)
        self.users[promoted]["role"] = "agent"
        self.users[moved]["email"] = f"moved{moved}@company{self.chance.choice(CUSTOMERS)}.example"
        land(self.site, "users", list(self.users.values()))
        self._in_synced(
            "update zendesk.\"user\" set role = 'agent' "
            "where id = (select requester_id from zendesk.ticket where id = @)"
        )

    def accounts(self):
        owners = {f"company{key}.example": self.chance.choice(ACCOUNTS) for key in (*CUSTOMERS, 20)}
        lines = [f"{key},{key},{';'.join(domain for domain in owners if owners[domain] == key)}" for key in ACCOUNTS]
        (self.site.folder / "accounts.csv").write_text("\n".join(["account_id,name,domains", *lines]))
        link = f"desk,requester,{self.chance.choice(CUSTOMERS)},{self.chance.choice(ACCOUNTS)},link"
        header = "source_name,entity_type,source_id,account_key,decision"
        (self.site.folder / "account_decisions.csv").write_text(f"{header}\n{link}\n")

    def maps(self):
        self.settings["sources"]["old"]["status_map"] = {"pending": self.chance.choice(["on_hold", "resolved"])}
        self.settings["reporting"] = {"themes": {"Topics": [f"topic_{self.chance.randint(1, SYNCED_TICKETS)}"]}}
        self.site.configure(self.settings)

    def schedules(self):
        self.settings["schedules"]["office"]["holidays"] = [f"2026-11-{self.chance.randint(3, 6):02d}"]
        self.site.configure(self.settings)
        self._in_synced("update zendesk.schedule set end_time = end_time - 60 where id = 1 + mod(@, 3)")

    def erasures(self):
        outcome = self.site.cli("erase", "--email", self.users[self.chance.choice(CUSTOMERS)]["email"], "--yes")
        assert outcome.status == 0, outcome.output


def _user(key, role):
    domain = "desk.example" if role == "agent" else f"company{key}.example"
    return {"id": key, "role": role, "name": f"Person Number{key}", "email": f"person{key}@{domain}"}
