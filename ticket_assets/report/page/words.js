// Figures as words. Null and undefined are unknown, and never zero.
"use strict";

const UNKNOWN = "unknown";
const known = (format) => (value) => (value == null ? UNKNOWN : format(value));
const count = known((value) => value.toLocaleString("en"));
const plural = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
const sum = (rows, column) => rows.reduce((total, row) => total + row[column], 0);
const words = (name) => (name[0].toUpperCase() + name.slice(1).replaceAll("_", " ")).replace(/^Sla\b/, "SLA");

// Only all is 100%, and only none is 0%.
const percent = known((value) => {
  if (value > 0 && value < 0.005) return "<1%";
  return value < 1 && value >= 0.995 ? ">99%" : `${Math.round(value * 100)}%`;
});

// One unit for minutes that are shown together. Business time is never in days, whose length would be in doubt.
function unitFor(values, clock) {
  const most = Math.max(0, ...values.filter((value) => value != null));
  const [size, name] = most < 120 ? [1, "min"] : most < 72 * 60 || clock === "business" ? [60, "h"] : [1440, "d"];
  const digits = (value) => (size === 1 || value >= 100 ? 0 : value > 0 && value < 0.1 ? 2 : 1);
  return { size, name, format: known((minutes) => `${(minutes / size).toFixed(digits(minutes / size))} ${name}`) };
}
// A column takes the unit of its middle value, so that one slow row does not turn the others into fractions of a day.
function columnFormat(values, clock) {
  const sorted = values.filter((value) => value != null).sort((a, b) => a - b);
  return unitFor([sorted[Math.floor(sorted.length / 2)]], clock).format;
}
const duration = (minutes, clock) => unitFor([minutes], clock).format(minutes);

// Dates and times arrive in the reporting zone, and the reader's own zone must not move them.
const MONTHS = "January February March April May June July August September October November December".split(" ");
const month = (text) => `${MONTHS[text.slice(5, 7) - 1]} ${text.slice(0, 4)}`;
const shortDay = (text) => `${Number(text.slice(8, 10))} ${month(text).slice(0, 3)}`;
const day = known((text) => `${shortDay(text)} ${text.slice(0, 4)}`);
const moment = (text) => `${day(text)}, ${text.slice(11, 16)}`;
function span([first, last]) {
  if (first === last) return day(last);
  return `${first.slice(0, 4) === last.slice(0, 4) ? shortDay(first) : day(first)} to ${day(last)}`;
}

function periodName({ name, days, is_over }) {
  if (!days) return "All time";
  if (name.endsWith("w")) return `Last ${parseInt(name)} weeks`;
  if (name.includes("..")) return span(days);
  return (name.includes("Q") ? name.split("-").reverse().join(" ") : month(name)) + (is_over ? "" : " so far");
}
