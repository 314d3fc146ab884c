// Chooses the rows to show. The choice is kept in the address, as in report.html#source=zendesk&period=4w&time=business.

const figures = JSON.parse(byId("figures").textContent);
// A weekly line starts at its first point, and ends with the last week.
for (const row of figures.series) {
  for (const line of Object.values(row).filter(Array.isArray)) line.unshift(...Array(figures.weeks.length - line.length).fill(null));
}
const FILTERS = ["source", "period", "time"];

function show() {
  const [scope, name, clock] = FILTERS.map((id) => byId(id).value);
  const period = figures.periods.find((one) => one.name === name);
  const rows = (panel, of = scope) => figures[panel].filter((row) => row.scope_name === of && (row.period_name ?? name) === name);
  const dates = period.days ? span(period.days) : "all time";
  const notes = { period: dates, zone: figures.time_zone, clock: `${clock} time` };
  for (const [kind, text] of Object.entries(notes)) {
    document.querySelectorAll(`.${kind}`).forEach((note) => note.replaceChildren(text));
  }
  fill("subtitle", [...new Set([periodName(period), period.days && dates, scope, notes.clock])].filter(Boolean).join(" · "));
  PANELS.forEach((panel) => panel({ scope, period, clock, rows }));
}

function offer(id, choices, usual = choices[0][0]) {
  const asked = new URLSearchParams(location.hash.slice(1)).get(id);
  fill(id, ...choices.map(([value, text]) => new Option(text, value)));
  byId(id).value = choices.some(([value]) => value === asked) ? asked : usual;
  byId(id).parentNode.hidden = choices.length < 2;
  byId(id).onchange = () => {
    location.hash = new URLSearchParams(FILTERS.map((filter) => [filter, byId(filter).value]));
  };
}

function start() {
  const sources = figures.sources.length > 1 ? figures.sources : [];
  const withTickets = figures.headlines.find((row) => !row.scope_name && row.tickets_created.value);
  offer("source", [["", "All sources"], ...sources.map((name) => [name, name])]);
  offer("period", figures.periods.map((period) => [period.name, periodName(period)]), withTickets?.period_name);
  offer("time", [["calendar", "Calendar"], ["business", "Business"]]);
  document.title = figures.title ? `${KIND}: ${figures.title}` : KIND;
  fill("title", document.title);
  fill("as_of", `As of ${moment(figures.as_of)}, ${figures.time_zone}`);
  show();
}

addEventListener("hashchange", start);
start();
