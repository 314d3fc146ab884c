// One function for each panel. `view` (see filters.js) gives the rows that the chosen source and period select.

const NO_TICKETS = "No tickets were created in this period.";
const AGES = {
  "under 8 h": COLORS.pale,
  "8 to 40 h": COLORS.blue,
  "40 to 160 h": COLORS.amber,
  "160 h or more": COLORS.red,
  unknown: COLORS.grey,
};
const TIERS = {
  external_id: "1. Account id",
  email_domain: "2. Email domain",
  name_fuzzy: "3. Approved name",
  manual: "4. Steward's link",
  unresolved: "Unresolved",
  ignored: "Not a customer",
};

const speedOf = (view, measure, scope) => view.rows("speed", scope).find((row) => row.measure === measure) ?? {};
const totalsOf = (view, scope) => view.rows("totals", scope)[0] ?? { tickets: 0 };
const ratio = (part, whole) => (whole ? `${percent(part / whole)} of ${count(whole)}` : UNKNOWN);

function tiles(view) {
  const totals = totalsOf(view);
  const open = view.rows("ageing");
  const breached = open.length && !sum(open, "sla_known") ? "SLA unknown" : `${count(sum(open, "breached"))} past an SLA`;
  const speed = (title, { median, p90, tickets }) => [
    title,
    duration(median),
    tickets ? `median; p90 ${duration(p90)}` : "no ticket has one",
  ];
  const rate = (title, part, whole, which) => [
    title,
    percent(share(part, whole)),
    whole ? `${count(part)} of ${count(whole)} ${which}` : "no ticket can be judged",
  ];
  const tile = ([title, value, note]) =>
    element("div", "tile", element("span", "", title), element("b", "", value), element("small", "", note));
  const all = [
    ["Tickets created", count(totals.tickets), view.since ? `since ${day(view.since)}` : "in all"],
    ["Open now", count(sum(open, "tickets")), breached],
    speed("First response", speedOf(view, "first_response")),
    speed("Resolution", speedOf(view, "resolution")),
    rate("Within SLA", totals.sla_kept, totals.sla_known, "with a clock"),
    rate("Escalated", totals.escalated, totals.escalation_known, "tickets"),
  ];
  byId("tiles").replaceChildren(...all.map(tile));
}

function volume(view) {
  const [series] = view.rows("series");
  if (!series) return ["volume", "backlog"].forEach((id) => empty(id, "There are no tickets in these weeks."));
  const inPeriod = (values) => values.filter((_, place) => figures.weeks[place] >= (view.since ?? ""));
  const x = inPeriod(figures.weeks);
  const layout = (...drawn) => ({
    hovermode: "x unified",
    xaxis: {
      type: "date",
      showgrid: false,
      tickvals: x.filter((_, place) => place % Math.ceil(x.length / 5) === 0),
      tickformat: x.length > 52 ? "%b %Y" : "%-d %b",
      hoverformat: "Week of %-d %b %Y",
    },
    yaxis: countAxis(Math.max(...drawn.flatMap(inPeriod))),
  });
  const bar = (name, values, color) => ({ type: "bar", name, x, y: inPeriod(values), marker: { color } });
  const flows = [bar("Created", series.created, COLORS.blue), bar("Resolved", series.resolved, COLORS.green)];
  chart("volume", flows, layout(series.created, series.resolved));
  const area = { cliponaxis: false, fill: "tozeroy", fillcolor: "#2f66d01f", line: { color: COLORS.blue } };
  const mode = x.length > 26 ? "lines" : "lines+markers";
  chart("backlog", [{ name: "Open", x, y: inPeriod(series.backlog), mode, ...area }], layout(series.backlog));
}

function speed(view) {
  for (const measure of ["first_response", "resolution"]) {
    const rows = view.sources.map((source) => speedOf(view, measure, source));
    const series = (name, column, color) => {
      const values = rows.map((row) => row[column] ?? null);
      return { name, color, values, texts: values.map(duration) };
    };
    if (!totalsOf(view).tickets) empty(measure, NO_TICKETS);
    else bars(measure, view.sources, [series("Median", "median", COLORS.blue), series("p90", "p90", COLORS.pale)]);
  }
}

function dueNext(view) {
  const rows = view.rows("due_next");
  if (!rows.length) return empty("due_next", "No running clock has a known due time.");
  table("due_next", rows, [
    ["Due in", "", (row) => duration(Math.max(0, instant(row.due_at_utc) - instant(figures.as_of)) / 60000)],
    ["Due (UTC)", "minor", (row) => moment(row.due_at_utc)],
    ["Ticket", "", (row) => link(`${row.source_name} ${row.ticket_number}`, row.ticket_url)],
    ["Subject", "prose", (row) => row.subject ?? UNKNOWN],
    ["Clock", "minor", (row) => words(row.metric)],
    ["Priority", "minor", (row) => row.priority_conformed],
  ]);
}

function ageing(view) {
  const rows = view.rows("ageing");
  if (!rows.length) return empty("ageing", "No ticket is open.");
  const tickets = (channel, band) =>
    sum(rows.filter((row) => row.channel === channel && (!band || row.band === band)), "tickets");
  const channels = [...new Set(rows.map((row) => row.channel))].sort().sort((a, b) => tickets(b) - tickets(a));
  const series = Object.entries(AGES)
    .filter(([band]) => rows.some((row) => row.band === band))
    .map(([name, color]) => {
      const values = channels.map((channel) => tickets(channel, name));
      return { name, color, values, texts: values.map((value) => (value ? count(value) : "")) };
    });
  const labels = channels.map((channel) => `${channel ?? UNKNOWN} (${count(tickets(channel))})`);
  bars("ageing", labels, series, { stacked: true });
}

function accounts(view) {
  const rows = view.rows("accounts");
  if (!rows.length) return empty("accounts", "No open ticket with an account is known to have breached or escalated.");
  table("accounts", rows, [
    ["Account", "prose", (row) => row.account_name],
    ["At risk", "number", (row) => `${count(row.at_risk)} of ${count(row.open_tickets)}`],
    ["Breached", "number minor", (row) => count(row.breached)],
    ["Escalated", "number minor", (row) => count(row.escalated)],
    ["ARR", "number", (row) => compact(row.arr)],
    ["Renewal", "number", (row) => day(row.renewal_date)],
  ]);
}

function rates(view) {
  if (!totalsOf(view).tickets) return ["sla", "escalations"].forEach((id) => empty(id, NO_TICKETS));
  const rows = view.sources.map((source) => totalsOf(view, source));
  const series = (name, color, part, whole) => ({
    name,
    color,
    values: rows.map((row) => share(row[part], row[whole])),
    texts: rows.map((row) => (row.tickets ? ratio(row[part], row[whole]) : "no tickets")),
  });
  bars("sla", view.sources, [series("Within SLA", COLORS.green, "sla_kept", "sla_known")], { most: 1 });
  bars("escalations", view.sources, [series("Escalated", COLORS.amber, "escalated", "escalation_known")]);
}

function themes(view) {
  const rows = view.rows("themes");
  const { tickets, themed } = totalsOf(view);
  if (!rows.length) return empty("themes", tickets ? "Unknown: none of these tickets has a theme." : NO_TICKETS);
  const rest = [
    { theme: "All other themes", tickets: themed - sum(rows, "tickets") },
    { theme: "No theme", tickets: tickets - themed },
  ].filter((row) => row.tickets);
  const all = [...rows, ...rest];
  const escalated = (row) => (row.escalation_known ? ` (${count(row.escalated)} escalated)` : "");
  const color = all.map((row) => (rest.includes(row) ? COLORS.grey : COLORS.blue));
  const texts = all.map((row) => count(row.tickets) + escalated(row));
  bars("themes", all.map((row) => row.theme), [{ color, values: all.map((row) => row.tickets), texts }]);
}

function bridge(view) {
  const rows = view.rows("bridge");
  if (!rows.length) return empty("bridge", NO_TICKETS);
  const tickets = (method) => sum(rows.filter((row) => row.account_match_method === method), "tickets");
  const total = sum(rows, "tickets") - tickets("ignored");
  if (!figures.has_accounts && tickets("unresolved") === total) return empty("bridge", "Unknown: no accounts are loaded.");
  const values = Object.keys(TIERS).map(tickets);
  const unmatched = ["unresolved", "ignored"];
  const color = Object.keys(TIERS).map((method) => (unmatched.includes(method) ? COLORS.grey : COLORS.blue));
  const share = (method) => (method === "ignored" ? "ignored" : percent(total && tickets(method) / total));
  const texts = Object.keys(TIERS).map((method) => `${count(tickets(method))} (${share(method)})`);
  bars("bridge", Object.values(TIERS), [{ color, values, texts }]);
}

// A line for each check: its worst result, with the detail of every failure.
function checks(view) {
  const held = [...new Set(figures.checks.filter((row) => row.blocks).map((row) => words(row.check_name)))];
  byId("banner").hidden = !held.length;
  byId("banner").textContent = held.length
    ? `Newer data is held back by a failed check (${held.join(", ")}). These are the last figures that passed.`
    : "";
  const rows = figures.checks.filter((row) => !view.scope || [null, view.scope].includes(row.source_name));
  if (!rows.length) return empty("checks", "Unknown: nothing has been checked since the models were last built.");
  const resultOf = (row) => (row.status === "failed" && !row.blocks ? "warning" : row.status);
  const lines = [...new Set(rows.map((row) => row.check_name))].map((name) => {
    const own = rows.filter((row) => row.check_name === name);
    const result = ["failed", "warning", "passed"].find((one) => own.map(resultOf).includes(one)) ?? own[0].status;
    const told = own.filter((row) => row.detail && (row.status === "failed" || row.source_name === null));
    const notes = told.map((row) => element("small", "", (row.source_name ? `${row.source_name}: ` : "") + row.detail));
    return { result, text: element("div", "", words(name), ...notes) };
  });
  table("checks", lines, [
    ["Result", "", (line) => element("span", `pill ${line.result}`, line.result)],
    ["Check", "prose", (line) => line.text],
  ]);
}

const PANELS = [tiles, volume, speed, dueNext, ageing, accounts, rates, themes, bridge, checks];
