// The panels of an account's review.

const KIND = "Support review";

function contract() {
  if (!figures.contract.length) return empty("contract", "No target is on record for this period's tickets.");
  const target = ({ target_minutes: minutes, is_business_hours: isBusiness }) => {
    if (minutes == null) return "a due date";
    const kind = isBusiness ? "business " : "";
    return minutes && minutes % 60 === 0 ? plural(minutes / 60, `${kind}hour`) : plural(minutes, `${kind}minute`);
  };
  const attained = (row) => (!row.has_rate ? UNKNOWN : row.met + row.missed ? percent(row.met / (row.met + row.missed)) : "–");
  table("contract", figures.contract, [
    ["Measure", "prose lead", (row) => words(row.metric)],
    ["Target", "", target],
    ["Applied", "number", (row) => count(row.clock_count)],
    ["Met", "number", (row) => count(row.has_rate ? row.met : null)],
    ["Missed", "number", (row) => count(row.missed)],
    ["Share met", "number", attained],
  ]);
}

function family() {
  showCard("family", figures.family.length);
  const renewal = ["Renewal", "number", (row) => (row.renewal_date ? day(row.renewal_date) : "–")];
  table("family", figures.family, [
    ["Account", "prose lead", (row) => row.account_name],
    ["Tickets created", "number", (row) => count(row.created)],
    ["Open now", "number", (row) => count(row.open_tickets)],
    ...(figures.family.some((row) => row.renewal_date) ? [renewal] : []),
  ]);
}

function tickets(view) {
  const rows = figures.tickets;
  const part = rows[0]?.ticket_count > rows.length ? `; the first ${rows.length} of ${count(rows[0].ticket_count)}` : "";
  fill("tickets_about", `those open now, then the period's others${part}`);
  if (!rows.length) return empty("tickets", "No ticket is open, and none was created in this period.");
  const timed = (name) => {
    const minutes = (row) => row[`${name}_minutes_${view.clock}`];
    const format = columnFormat(rows.map(minutes), view.clock);
    return (row) => (minutes(row) == null ? "–" : format(minutes(row)));
  };
  const resolution = timed("total_resolution");
  table("tickets", rows, [
    ["Subject", "prose lead", (row) => [row.subject ?? UNKNOWN, element("small", "", `#${row.ticket_number}`)]],
    ["Created", "", (row) => day(row.created_at)],
    ["Priority", "", (row) => row.priority_conformed],
    ["First response", "number", timed("first_response")],
    ["Resolution", "number", (row) => (row.is_open ? "open" : resolution(row))],
    ["Targets", "number", (row) => (row.is_sla_breached == null ? "–" : row.is_sla_breached ? "missed" : row.is_open ? "on time" : "met")],
  ]);
}

const PANELS = [tiles, contract, family, trends, tickets];
