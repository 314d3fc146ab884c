// Elements, tables and charts. Text enters the page only through `append`, which keeps it text.
// Charts are placed in percentages, so they fit any screen or paper without being drawn again.

const COLORS = { blue: "#2f66d0", green: "#1f9470", amber: "#dd9420", red: "#cf4a3c", violet: "#8659c9", grey: "#a3adbd" };
const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = children[0] === UNKNOWN ? `${className} unknown` : className;
  node.append(...children);
  return node;
}

function styled(node, style) {
  Object.assign(node.style, style);
  return node;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  node.append(...children);
  return node;
}

function link(text, url) {
  if (!/^https?:\/\//i.test(url ?? "")) return text;
  return Object.assign(element("a", "", text), { href: url, rel: "noreferrer" });
}

const fill = (id, ...children) => byId(id).replaceChildren(...children);
const empty = (id, message) => fill(id, element("p", "empty", message));
const showCard = (id, isShown) => (byId(id).closest("section").hidden = !isShown);
const swatch = ({ name, color }) => element("span", "", styled(element("i", ""), { background: color }), name);

// Each column is [heading, class, the cell's content for a row]. On a phone each row becomes a card of labelled cells.
function table(id, rows, columns) {
  const cell = (row, [heading, kind, content]) => {
    const node = element("td", kind, ...[content(row)].flat());
    node.dataset.label = heading;
    return node;
  };
  const head = element("tr", "", ...columns.map(([heading, kind]) => element("th", kind, heading)));
  const body = rows.map((row) => element("tr", "", ...columns.map((column) => cell(row, column))));
  fill(id, element("table", "", element("thead", "", head), element("tbody", "", ...body)));
}

// Horizontal bars. A row is {label, text, parts}, and a part is {value, color}.
function bars(id, rows, legend = []) {
  const longest = Math.max(1, ...rows.map((row) => sum(row.parts, "value")));
  const part = ({ value, color }) => styled(element("i", ""), { width: `${(100 * value) / longest}%`, background: color });
  const cells = rows.flatMap(({ label, text, parts }) => [
    element("span", "prose", label),
    element("div", "bar", ...parts.map(part)),
    element("span", "number", text),
  ]);
  const key = legend.length ? [element("div", "legend", ...legend.map(swatch))] : [];
  fill(id, ...key, element("div", "bars", ...cells));
}

// Round ticks from zero. Those of counts are whole.
function ticksFor(most, isWhole) {
  const power = 10 ** Math.floor(Math.log10((most || 1) / 4));
  const round = [1, 2, 2.5, 5, 10].map((times) => times * power).filter((one) => !isWhole || Number.isInteger(one));
  const step = round.find((one) => one * 4 >= most) ?? 1;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, place) => place * step);
}

const COUNTS = { size: 1, isWhole: true, format: count, tick: (value) => value.toLocaleString("en", { notation: "compact" }) };
const SHARES = { size: 0.01, most: 100, format: percent, tick: (value) => `${value}%` };

// A week is {day, label, isShaded, isUnfinished}, and a series {name, color, values}, with a gap where a value is null.
function weeklyChart(id, weeks, series, scale, kind = "lines") {
  const heights = (place) => series.map(({ values }) => (values[place] ?? 0) / scale.size);
  const height = (place) => (kind === "stacked" ? heights(place).reduce((a, b) => a + b) : Math.max(...heights(place)));
  const ticks = ticksFor(scale.most ?? Math.max(...weeks.map((_, place) => height(place))), scale.isWhole);
  const x = (place) => `${(100 * place) / weeks.length}%`;
  const tall = (value) => (100 * value) / ticks.at(-1);
  const y = (value) => `${100 - tall(value)}%`;
  const marks = [];

  const shaded = weeks.filter((week) => week.isShaded).length;
  const firstShaded = weeks.findIndex((week) => week.isShaded);
  if (shaded) marks.push(shape("rect", { class: "shade", x: x(firstShaded), width: x(shaded), height: "100%" }));
  for (const tick of ticks) {
    marks.push(shape("line", { class: "rule", x1: 0, x2: "100%", y1: y(tick), y2: y(tick) }));
    marks.push(shape("text", { x: -6, y: y(tick), dy: 4, "text-anchor": "end" }, scale.tick(+tick.toFixed(3))));
  }
  const every = Math.ceil(weeks.length / 4);
  weeks.forEach((week, place) => {
    if ((weeks.length - 1 - place) % every) return;
    const text = weeks.length > 52 ? `${month(week.day).slice(0, 3)} ’${week.day.slice(2, 4)}` : shortDay(week.day);
    marks.push(shape("text", { x: x(place + 0.5), y: "100%", dy: 17, "text-anchor": "middle" }, text));
  });

  series.forEach(({ color, values }, order) =>
    values.forEach((value, place) => {
      if (value == null) return;
      const [top, faint] = [heights(place)[order], weeks[place].isUnfinished ? "unfinished" : ""];
      if (kind !== "lines") {
        const below = kind === "stacked" ? heights(place).slice(0, order).reduce((a, b) => a + b, 0) : 0;
        const width = kind === "stacked" ? 0.76 : 0.76 / series.length;
        const left = place + 0.12 + (kind === "stacked" ? 0 : order * width);
        const box = { x: x(left), width: x(width), y: y(below + top), height: `${tall(top)}%` };
        return marks.push(shape("rect", { class: faint, fill: color, ...box }));
      }
      const [x2, y2, isJoined] = [x(place + 0.5), y(top), values[place - 1] != null];
      const from = isJoined && { x1: x(place - 0.5), y1: y(heights(place - 1)[order]) };
      if (from) marks.push(shape("line", { class: `trend ${faint}`, stroke: color, ...from, x2, y2 }));
      if (weeks.length <= 30 || !isJoined) marks.push(shape("circle", { class: faint, fill: color, cx: x2, cy: y2, r: 2.6 }));
    }),
  );

  const readout = element("div", "readout");
  weeks.forEach((week, place) => {
    const told = series.map(({ name, values }) => `${name} ${scale.format(values[place])}`);
    const target = shape("rect", { class: "target", x: x(place), width: x(1), height: "100%" });
    target.onpointerenter = () => readout.replaceChildren(`${week.label}: ${told.join(", ")}`);
    marks.push(target);
  });
  const plot = element("div", "plot", shape("svg", { role: "img", "aria-label": series.map(({ name }) => name).join(", ") }, ...marks), readout);
  plot.onmouseleave = () => readout.replaceChildren();
  fill(id, element("div", "legend", ...series.map(swatch)), plot);
}
