// The panels of the desk's own report.

const KIND = "Support report";
const AGES = [
  { name: "under 8 h", color: "#a9c3f2" },
  { name: "8 to 40 h", color: COLORS.blue },
  { name: "40 to 160 h", color: COLORS.amber },
  { name: "160 h or more", color: COLORS.red },
  { name: UNKNOWN, color: COLORS.grey },
];
const TIERS = {
  external_id: "Account id",
  email_domain: "Email domain",
  name_fuzzy: "Approved name",
  manual: "Linked by hand",
  unresolved: "No account",
  ignored: "Not a customer",
};
const REASONS = {
  native: "Flagged in the help desk",
  priority_raised_to: "Priority raised",
  priorities: "High priority",
  teams: "Escalation team",
  users: "Escalation owner",
  statuses: "Escalation status",
  tags: "Tagged",
  hold_then_reassigned: "Held, then reassigned",
  sla_breach: "SLA breached",
};
const RESULTS = { failed: "failed", warning: "warning", passed: "passed", skipped: "not run" };

const ticketsOf = (view) => headlinesOf(view).tickets_created.value;
const labelled = (rows, label) => rows.filter((row) => row.label === label);

function findings(view) {
  const [opening] = figures.periods;
  const hasChoice = figures.sources.length > 1;
  fill("findings_about", `${span(opening.days)}, against ${span(opening.before)}${hasChoice ? ", all sources" : ""}`);
  const item = ({ sentence, is_better, examples }) =>
    element(
      "li",
      is_better == null ? "" : is_better ? "good" : "bad",
      sentence,
      examples.length ? element("small", "", `For example ${examples.slice(0, 2).join(", ")}`) : "",
    );
  const none = element("p", "", "No change is clear and steady enough to single out.");
  fill("findings", figures.findings.length ? element("ul", "", ...figures.findings.map(item)) : none);
  // They say nothing of another period, nor where there is nothing to compare.
  const isCompared = Object.values(headlinesOf(view, "")).some((figure) => figure?.change);
  showCard("findings", view.period === opening && !view.scope && (figures.findings.length || isCompared));
}

function escalations(view) {
  const colors = [...Object.values(COLORS), "#16264a", "#58b7d6", "#d46fa8", "#8a6d3b"];
  const columns = Object.keys(figures.series[0] ?? {}).filter((column) => column.startsWith("reason_"));
  const lines = columns.map((column, place) => [column, REASONS[column.slice(7)] ?? words(column.slice(7)), colors[place]]);
  weekly(view, "escalations", lines, { scale: COUNTS, kind: "stacked", none: "No ticket of these weeks is known to have been escalated." });
}

function bots(view) {
  const [alone, handed] = ["bot", "bot_then_human"].map((label) => labelled(view.rows("bots"), label));
  const taken = sum([...alone, ...handed], "tickets");
  const part = (number) => `${count(number)} (${percent(number / taken)})`;
  const share = percent(taken / (ticketsOf(view) + sum(alone, "tickets")));
  const summary = `Bots took ${plural(taken, "conversation")}, ${share} of the period's. They resolved ${part(sum(alone, "marked"))} and handed over ${part(sum(handed, "tickets"))}.`;
  fill("bot_summary", taken ? summary : "None is known to have taken a conversation in this period.");
  const lines = [["bot", "Bot alone", COLORS.violet], ["bot_then_human", "Handed over", COLORS.amber]];
  weekly(view, "bots", lines, { scale: COUNTS, kind: "stacked", none: "No bot's conversations in these weeks." });
}

function sources(view) {
  const isShown = !view.scope && figures.sources.length > 1;
  showCard("sources", isShown);
  if (!isShown) return;
  const rows = figures.sources.map((source) => headlinesOf(view, source));
  const column = (name) => {
    const format = formatOf(view, name, rows.map((row) => figureOf(view, name, row).value));
    const cell = (row) => {
      if (name !== "tickets_created" && !row.tickets_created.value) return "–";
      const figure = figureOf(view, name, row);
      const { arrow, kind, text } = verdictOf(name, figure) ?? {};
      const mark = arrow ? [Object.assign(element("span", `arrow ${kind}`, arrow), { title: `${text}: was ${format(figure.before)}` })] : [];
      return [...mark, format(figure.value)];
    };
    const own = [HEADLINES[name].title, "number", cell];
    if (!HEADLINES[name].isTimed) return [own];
    const slowest = formatOf(view, name, rows.map((row) => figureOf(view, name, row).p90));
    return [own, ["9 in 10 within", "number soft", (row) => (row.tickets_created.value ? slowest(figureOf(view, name, row).p90) : "–")]];
  };
  table("sources", rows, [["Source", "prose lead", (row) => row.scope_name], ...Object.keys(HEADLINES).flatMap(column)]);
}

function teams(view) {
  const rows = view.rows("teams");
  if (!rows.some((row) => row.team_name)) return empty("teams", ticketsOf(view) ? "None of these tickets has a team." : NO_TICKETS);
  const waits = rows.map((row) => row[`first_response_${view.clock}`]);
  const format = columnFormat(waits, view.clock);
  const source = (row) => (!view.scope && figures.sources.length > 1 ? element("small", "", row.source_name) : "");
  table("teams", rows, [
    ["Team", "prose lead", (row) => [row.team_name ?? "No team", source(row)]],
    ["Tickets created", "number", (row) => count(row.tickets)],
    ...(waits.some((wait) => wait != null) ? [["First response", "number", (row) => format(waits[rows.indexOf(row)])]] : []),
    ...["sla_attainment", "escalation_rate", "csat"].map((name) => [HEADLINES[name].title, "number", (row) => percent(row[name])]),
  ]);
}

function arrivals(view) {
  const [row] = view.rows("arrivals");
  if (!row) return empty("arrivals", NO_TICKETS);
  const most = Math.max(...row.hours);
  const weekdays = "Mon Tue Wed Thu Fri Sat Sun".split(" ");
  const clock = (hour) => `${String(hour % 24).padStart(2, "0")}:00`;
  const when = (hour) => `${weekdays[Math.floor(hour / 24)]} ${clock(hour)}`;
  const cells = row.hours.flatMap((tickets, hour) => {
    const cell = styled(element("i", ""), tickets ? { background: COLORS.blue, opacity: 0.12 + (0.88 * tickets) / most } : {});
    cell.title = `${when(hour)}: ${plural(tickets, "ticket")}`;
    return hour % 24 ? [cell] : [element("span", "", weekdays[hour / 24]), cell];
  });
  const hours = [0, 6, 12, 18].map((hour) => element("span", "hour", clock(hour)));
  const busiest = element("small", "", `Darker is busier. The busiest hour is ${when(row.hours.indexOf(most))}, with ${plural(most, "ticket")}.`);
  fill("arrivals", element("div", "heat", ...cells, element("span", ""), ...hours), busiest);
}

function themes(view) {
  const rows = view.rows("themes").filter((row) => row.label !== null);
  if (!rows.length) return empty("themes", ticketsOf(view) ? "None of these tickets has a theme." : NO_TICKETS);
  const without = sum(labelled(view.rows("themes"), null), "tickets");
  const rest = [
    { label: "All other themes", tickets: ticketsOf(view) - without - sum(rows, "tickets") },
    { label: "No theme", tickets: without },
  ].filter((row) => row.tickets);
  const bar = (color) => ({ label, tickets, marked = 0 }) => ({
    label,
    text: count(tickets),
    parts: [{ value: marked, color: COLORS.amber }, { value: tickets - marked, color }],
  });
  const legend = sum(rows, "marked") ? [{ name: "Escalated", color: COLORS.amber }] : [];
  bars("themes", [...rows.map(bar(COLORS.blue)), ...rest.map(bar(COLORS.grey))], legend);
}

function dueNext(view) {
  const rows = view.rows("due_next");
  if (!rows.length) return empty("due_next", "No running clock has a known due time.");
  const left = columnFormat(rows.map((row) => row.minutes_left));
  table("due_next", rows, [
    ["Subject", "prose lead", (row) => row.subject ?? UNKNOWN],
    ["Ticket", "prose", (row) => link(`${row.source_name} ${row.ticket_number}`, row.ticket_url)],
    ["Clock", "", (row) => words(row.metric)],
    ["Priority", "", (row) => row.priority_conformed],
    ["Due", "", (row) => `${shortDay(row.due_at)}, ${row.due_at.slice(11, 16)}`],
    ["Due in", "number", (row) => left(row.minutes_left)],
  ]);
}

function ageing(view) {
  const rows = view.rows("ageing");
  const late = sum(rows, "known") ? `, ${count(sum(rows, "marked"))} past an SLA` : "";
  fill("open_now", `${count(sum(rows, "tickets"))} open now${late}, whatever the period`);
  if (!rows.length) return empty("ageing", "No ticket is open.");
  const tickets = (channel) => sum(labelled(rows, channel), "tickets");
  const channels = [...new Set(rows.map((row) => row.label))].sort((a, b) => tickets(b) - tickets(a));
  const bar = (channel) => ({
    label: channel ?? UNKNOWN,
    text: count(tickets(channel)),
    parts: AGES.map(({ color }, age) => ({ color, value: sum(labelled(rows, channel).filter((row) => row.place === age), "tickets") })),
  });
  bars("ageing", channels.map(bar), AGES.filter((_, age) => rows.some((row) => row.place === age)));
}

function accounts(view) {
  const rows = view.rows("accounts");
  if (!rows.length) return empty("accounts", "No open ticket with an account is known to have breached or escalated.");
  const amount = ({ arr, arr_currency }) =>
    arr == null ? UNKNOWN : `${arr_currency ?? ""} ${arr.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 })}`.trim();
  const isBare = rows.some((row) => row.arr != null && !row.arr_currency);
  table("accounts", rows, [
    ["Account", "prose lead", (row) => row.account_name],
    ["At risk", "number", (row) => `${count(row.at_risk)} of ${count(row.open_tickets)}`],
    ["Breached", "number", (row) => count(row.breached)],
    ["Escalated", "number", (row) => count(row.escalated)],
    ["ARR", "number", amount],
    ["Renewal", "number", (row) => day(row.renewal_date)],
  ]);
  if (isBare) byId("accounts").append(element("small", "", "Where ARR has no currency, the account's record names none."));
}

function bridge(view) {
  const rows = view.rows("bridge");
  if (!rows.length) return empty("bridge", NO_TICKETS);
  const tickets = (method) => sum(labelled(rows, method), "tickets");
  const total = sum(rows, "tickets") - tickets("ignored");
  if (!figures.has_accounts && tickets("unresolved") === total) return empty("bridge", "No accounts are loaded.");
  const bar = ([method, label]) => ({
    label,
    text: count(tickets(method)) + (method === "ignored" || !total ? "" : ` (${percent(tickets(method) / total)})`),
    parts: [{ value: tickets(method), color: ["unresolved", "ignored"].includes(method) ? COLORS.grey : COLORS.blue }],
  });
  bars("bridge", Object.entries(TIERS).map(bar));
}

function restatements(view) {
  const overlaps = (row, [first, last]) => row.month.slice(0, 7) >= first.slice(0, 7) && row.month <= last;
  const { weeks, days, before } = view.period;
  const rows = figures.restatements.filter(
    (row) => (!view.scope || row.source_name === view.scope) && overlaps(row, [weeks[0], days?.[1] ?? figures.as_of]),
  );
  const compared = rows.filter((row) => !days || overlaps(row, [before[0], days[1]]));
  const months = [...new Set(compared.map((row) => row.month))].sort().map(month);
  const causes = [...new Set(compared.map((row) => row.cause ?? "cause unknown"))];
  byId("restated").hidden = !months.length;
  fill("restated", element("strong", "", `Restated: ${months.join(", ")}.`), ` Figures have changed since they were first published (${causes.join(", ")}). They are listed under Restated figures.`);
  showCard("restatements", rows.length);
  const change = ({ measure, value_before, value_after }) => {
    const share = known((value) => `${(value * 100).toFixed(1)}%`);
    const minutes = known((value) => `${count(value)} min`); // a change can be too small to show in hours
    const format = HEADLINES[measure].isTimed ? minutes : measure === "tickets_created" ? count : share;
    return `${format(value_before)} → ${format(value_after)}`;
  };
  // One change has a row for each of its causes.
  const keyOf = (row) => JSON.stringify([row.restated_at, row.month, row.source_name, row.measure]);
  const changes = [...new Set(rows.map(keyOf))].map((key) => rows.filter((row) => keyOf(row) === key));
  const cause = (row) => (row.cause ? `${count(row.ticket_count)} ${row.cause}` : UNKNOWN);
  table("restatements", changes.slice(0, 12), [
    ["Figure", "prose lead", ([row]) => HEADLINES[row.measure].title],
    ["Month", "", ([row]) => month(row.month)],
    ["Source", "prose", ([row]) => row.source_name],
    ["Change", "", ([row]) => change(row)],
    ["Tickets, by cause", "prose", (causes) => causes.map(cause).join(", ")],
    ["Restated", "number", ([row]) => day(row.restated_at)],
  ]);
  if (changes.length > 12) byId("restatements").append(element("small", "", "These are the latest 12. audit.restatements has them all."));
}

// A line for each check: its worst result, what a failure means, and the detail for whoever runs the pipeline.
function checks(view) {
  const held = [...new Set(figures.checks.filter((row) => row.result === "failed").map((row) => row.meaning))];
  byId("banner").hidden = !held.length;
  fill(
    "banner",
    element("strong", "", "Newer data is being held back, because it failed a check."),
    ` ${held.join(" ")} The figures below are the last that passed, as of ${moment(figures.as_of)}. Whoever runs ticket-assets has the details.`,
  );
  const shown = view.scope ? [view.scope] : figures.sources;
  const rows = figures.checks.filter((row) => row.result === "failed" || !(view.scope || figures.title) || [null, ...shown].includes(row.source_name));
  if (!rows.length) return empty("checks", "Nothing has been checked since the models were last built.");
  const order = Object.keys(RESULTS);
  const lines = [...new Set(rows.map((row) => row.title))].map((title) => {
    const own = rows.filter((row) => row.title === title);
    const result = order.find((one) => own.some((row) => row.result === one));
    const failures = own.filter((row) => row.meaning);
    const where = failures.map((row) => row.source_name).filter(Boolean).join(", ");
    const details = own.filter((row) => row.detail && (row.meaning || result === "skipped"));
    const detail = (row) => element("small", "", (row.source_name ? `${row.source_name}: ` : "") + row.detail);
    const text = element(
      "div",
      "prose",
      title,
      failures.length ? element("small", "", failures[0].meaning + (where && ` In ${where}.`)) : "",
      details.length ? element("details", "", element("summary", "", "Details"), ...details.map(detail)) : "",
    );
    return { result, cells: [element("span", `pill ${result}`, RESULTS[result]), text] };
  });
  lines.sort((a, b) => order.indexOf(a.result) - order.indexOf(b.result));
  fill("checks", element("div", "checks", ...lines.flatMap((line) => line.cells)));
}

const PANELS = [findings, tiles, trends, escalations, bots, sources, teams, arrivals, themes, dueNext, ageing, accounts, bridge, restatements, checks];
