// The panels that the desk's report and an account's review share. `view` (see filters.js) gives the chosen rows.

const NO_TICKETS = "No tickets were created in this period.";

// `better` is the direction that is good news. Neither more tickets nor fewer is.
const HEADLINES = {
  tickets_created: { title: "Tickets created" },
  first_response: { title: "First response", better: "down", isTimed: true },
  resolution: { title: "Resolution", better: "down", isTimed: true },
  sla_attainment: { title: "Within SLA", better: "up" },
  escalation_rate: { title: "Escalated", better: "down" },
  csat: { title: "Satisfaction", better: "up" },
};

const headlinesOf = (view, scope) => view.rows("headlines", scope)[0];
const figureOf = (view, name, row) => row[HEADLINES[name].isTimed ? `${name}_${view.clock}` : name];

function formatOf(view, name, values) {
  if (HEADLINES[name].isTimed) return columnFormat(values, view.clock);
  return name === "tickets_created" ? count : percent;
}

function verdictOf(name, { change }) {
  if (change === "chance") return { kind: "chance", text: "within chance" };
  if (change === "few") return { kind: "chance", text: "too few to tell" };
  if (change === "unclear") return { kind: "chance", text: "unclear" };
  if (!change) return null;
  const { better } = HEADLINES[name];
  const kind = !better ? "moved" : change === better ? "better" : "worse";
  const arrow = change === "up" ? "▲" : "▼";
  return { kind, arrow, text: `${arrow} ${better ? kind : change === "up" ? "more" : "fewer"}` };
}

function tileNote(view, name, figure, row) {
  if (name === "tickets_created") {
    return figure.growth ? `${percent(Math.abs(figure.growth))} ${figure.growth > 0 ? "more" : "fewer"} a day` : "";
  }
  if (!figure.count) return "";
  if (HEADLINES[name].isTimed) return `median of ${count(figure.count)} tickets\n9 in 10 within ${duration(figure.p90, view.clock)}`;
  if (name !== "csat") return `of ${plural(figure.count, "ticket")}${name === "sla_attainment" ? " with a target" : ""}`;
  // Some help desks tell of ratings and not of who was asked, so the two counts need not agree.
  const { value: answered, count: asked } = row.csat_response;
  return plural(figure.count, "rating") + (answered == null ? "" : `\n${percent(answered)} answered, of ${plural(asked, "known survey")}`);
}

function tiles(view) {
  const row = headlinesOf(view);
  const tile = (name) => {
    const figure = figureOf(view, name, row);
    const format = formatOf(view, name, [figure.value, figure.before]);
    const verdict = verdictOf(name, figure);
    const isEmpty = name !== "tickets_created" && !row.tickets_created.value;
    return element(
      "div",
      "tile",
      element("span", "", HEADLINES[name].title),
      isEmpty ? element("b", "unknown", "no tickets") : element("b", "", format(figure.value)),
      element("span", "before", figure.before == null ? "" : `was ${format(figure.before)}`),
      verdict ? element("span", `pill ${verdict.kind}`, verdict.text) : "",
      element("small", "", tileNote(view, name, figure, row)),
    );
  };
  const names = Object.keys(HEADLINES).filter((name) => figureOf(view, name, row));
  fill("tiles", ...names.map(tile));
  byId("tiles").style.setProperty("--count", names.length);

  const { before } = view.period;
  const isCompared = names.some((name) => figureOf(view, name, row).before != null);
  const how = `“Was” is ${before && span(before)}, as those tickets stood at the same age. “Within chance” is a difference that luck, weekdays or the usual swings often give.`;
  const gap = row.tickets_created.before == null ? " The records do not cover all of that time." : "";
  const isUnclear = names.some((name) => figureOf(view, name, row).change === "unclear");
  const unclear = isUnclear ? " “Unclear” may come from tickets that still wait, or from events that have no date." : "";
  const none = `The records do not cover ${before && span(before)}, so nothing is compared.`;
  fill("compared", !before ? "" : isCompared ? how + unclear + gap : none);
}

// Draws the named columns of the scope's weekly series. A line is [column, name, color].
function weekly(view, id, lines, { scale, kind, atEnd = false, none }) {
  const [row] = view.rows("series");
  const [from, to] = view.period.weeks;
  const inView = figures.weeks.map((_, place) => place).filter((place) => figures.weeks[place] >= from && figures.weeks[place] <= to);
  if (!inView.some((place) => row.created[place] || row.resolved[place] || row.backlog[place] || row.bot?.[place])) {
    return empty(id, "There are no tickets in these weeks.");
  }
  const drawn = lines.filter(([column]) => inView.some((place) => (kind === "stacked" ? row[column][place] : row[column][place] != null)));
  if (!drawn.length) return empty(id, none);
  // Medians and rates go back a year, and counts further.
  const first = inView.findIndex((place) => drawn.some(([column]) => row[column][place] != null));
  const places = inView.length > 52 ? inView.slice(first) : inView;
  const [firstDay, lastDay] = view.period.days ?? [];
  const weeks = places.map((place) => {
    const [monday, end] = [figures.weeks[place], figures.week_ends[place]];
    return {
      day: atEnd ? end : monday,
      label: atEnd ? day(end) : span([monday, end]),
      isShaded: end >= firstDay && monday <= lastDay,
      isUnfinished: !atEnd && end === figures.as_of.slice(0, 10),
    };
  });
  const series = drawn.map(([column, name, color]) => ({ name, color, values: places.map((place) => row[column][place]) }));
  const unit = unitFor(series.flatMap(({ values }) => values), view.clock);
  weeklyChart(id, weeks, series, scale ?? { ...unit, tick: (value) => `${value} ${unit.name}` }, kind);
}

function trends(view) {
  const { blue, green, amber } = COLORS;
  const timed = (name) => `${name}_${view.clock}`;
  const unread = "Unknown: these weeks were not read.";
  weekly(view, "volume", [["created", "Created", blue], ["resolved", "Resolved", green]], { scale: COUNTS, kind: "bars", none: unread });
  weekly(view, "backlog", [["backlog", "Open", blue]], { scale: COUNTS, atEnd: true, none: unread });
  weekly(view, "response", [[timed("first_response"), "First response", blue], [timed("next_response"), "Next responses", amber]], {
    none: "No reply in these weeks has a known wait.",
  });
  weekly(view, "resolution", [[timed("resolution"), "Resolution", blue]], { none: "No ticket of these weeks has a known resolution time." });
  weekly(view, "sla", [["sla_attainment", "Within SLA", green]], { scale: SHARES, none: "No ticket of these weeks has a known target." });
  weekly(view, "csat", [["csat", "Satisfaction", green], ["csat_response", "Response rate", COLORS.grey]], {
    scale: SHARES,
    none: "No ticket of these weeks is known to have been rated.",
  });
  fill("weekly_note", "Times and rates are by the week in which a ticket was created. The latest weeks' tickets have had less time to be resolved or to miss a target, so those points may yet worsen. A faint mark is a week that is not over.");
}
