// Bars and lines, as SVG. They are drawn anew at each width, so that their text keeps its size.

import { html, svg } from "./dom.js";
import { formatter, tickFormatter } from "./format.js";

const FONT = "13px system-ui, sans-serif"; // as in answer.css
const GAP = 10;
const BAR = { alone: 20, grouped: 14 };
const LINE = { height: 260, top: 12, bottom: 28, ticks: 5, dots: 40 };

const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: FONT });
const widthOf = (text) => pen.measureText(text).width;
const widest = (texts) => Math.ceil(Math.max(0, ...texts.map(widthOf)));

export function figure(chart) {
  const series = Object.entries(chart.series).map(([name, cells], at) => {
    const values = cells.map((cell) => (cell === null ? null : Number(cell)));
    return { name, values, texts: cells.map(formatter(cells, true)), colour: `series-${at}` };
  });
  const keys = series.map(({ name, colour }) => html("span", { class: `key ${colour}` }, name));
  const readout = html("div", { class: "readout", "aria-hidden": "true" });
  const canvas = html("div", { class: "canvas" });
  const description = `${chart.kind === "bars" ? "Bar" : "Line"} chart of ${series.map(({ name }) => name).join(", ")}`;

  let drawn = 0;
  new ResizeObserver(() => {
    const width = canvas.clientWidth;
    if (!width || width === drawn) return;
    drawn = width;
    const { height, shapes } = (chart.kind === "bars" ? bars : lines)(chart, series, width, readout);
    const label = `${description}. The table has the values.`;
    requestAnimationFrame(() =>
      canvas.replaceChildren(svg("svg", { width, height, role: "img", "aria-label": label }, shapes), readout),
    );
  }).observe(canvas);
  return html("figure", { class: `chart ${chart.kind}` }, html("figcaption", null, keys), canvas);
}

/** Lying down, so that labels stay readable. On a narrow screen each label goes above its bars. */
function bars({ labels }, series, width) {
  const above = widest(labels) > 0.3 * width && width < 480;
  const labelWidth = above ? width : Math.min(widest(labels), 0.35 * width);
  const left = above ? 0 : labelWidth + GAP;
  const right = width - widest(series.flatMap(({ texts }) => texts)) - GAP;
  const values = series.flatMap((each) => each.values);
  const x = scale(Math.min(0, ...values), Math.max(0, ...values), left, right);
  const thickness = series.length > 1 ? BAR.grouped : BAR.alone;
  const [heading, stack] = [above ? 20 : 0, series.length * (thickness + 2)];
  const pitch = heading + stack + (series.length > 1 ? 12 : 8);

  const shapes = labels.map((label, row) => {
    const place = above ? { x: 0, y: 9 } : { x: labelWidth, y: stack / 2 - 1, "text-anchor": "end" };
    const marks = series.map(({ values, texts, colour }, at) => {
      const [from, to] = [x(0), x(values[row] ?? 0)].sort((a, b) => a - b);
      const y = heading + at * (thickness + 2);
      return [
        values[row] !== null &&
          svg("rect", { class: colour, x: from, y, width: Math.max(to - from, 1), height: thickness, rx: 3 }),
        svg("text", { class: "amount", x: to + GAP / 2, y: y + thickness / 2 }, texts[row]),
      ];
    });
    const name = svg("text", place, shorten(label, labelWidth));
    return svg("g", { transform: `translate(0 ${row * pitch})` }, svg("title", null, label), name, marks);
  });
  const height = (labels.length - 1) * pitch + heading + stack;
  const zero = x(0) > left && !above && svg("line", { class: "zero", x1: x(0), x2: x(0), y2: height });
  return { height, shapes: [shapes, zero] };
}

function lines({ labels, positions }, series, width, readout) {
  const values = series.flatMap((each) => each.values).filter((value) => value !== null);
  const ticks = ticksOver(values);
  const tickTexts = ticks.map(tickFormatter(ticks));
  const [left, floor] = [widest(tickTexts) + GAP, LINE.height - LINE.bottom];
  const xs = positions.map(scale(0, 1, left + GAP, width - GAP));
  const y = scale(ticks[0], ticks.at(-1), floor, LINE.top);

  const grid = ticks.map((tick, at) => [
    svg("line", { class: "grid", x1: left, x2: width, y1: y(tick), y2: y(tick) }),
    svg("text", { class: "tick", x: left - GAP, y: y(tick), "text-anchor": "end" }, tickTexts[at]),
  ]);
  const curves = series.map(({ values, colour }) => {
    const has = (at) => (values[at] ?? null) !== null;
    const steps = values.map((value, at) => (has(at) ? `${has(at - 1) ? "L" : "M"}${xs[at]} ${y(value)}` : ""));
    const dotted = (at) => has(at) && (values.length <= LINE.dots || !(has(at - 1) || has(at + 1)));
    const dots = values.map((value, at) => dotted(at) && svg("circle", { cx: xs[at], cy: y(value), r: 3 }));
    return svg("g", { class: colour }, svg("path", { d: steps.join("") }), dots);
  });

  const cursor = svg("line", { class: "cursor", y1: LINE.top, y2: floor });
  function point({ offsetX }) {
    const at = xs.reduce((best, x, next) => (Math.abs(x - offsetX) < Math.abs(xs[best] - offsetX) ? next : best), 0);
    const lines = series.map(({ texts, colour }) => html("div", { class: `key ${colour}` }, texts[at]));
    readout.replaceChildren(html("strong", null, labels[at]), ...lines);
    readout.style.translate = xs[at] < width / 2 ? `${xs[at] + GAP}px` : `calc(${xs[at] - GAP}px - 100%)`;
    cursor.setAttribute("transform", `translate(${xs[at]})`);
  }
  const pad = svg("rect", { class: "pad", width, height: LINE.height, onpointermove: point, onpointerdown: point });
  return { height: LINE.height, shapes: [grid, timeAxis(labels, xs, width), cursor, curves, pad] };
}

/** As many labels as fit without touching. */
function timeAxis(labels, xs, width) {
  const half = widest(labels) / 2;
  let free = -Infinity;
  return labels.map((label, at) => {
    const x = Math.min(Math.max(xs[at], half), width - half);
    if (x - half < free || Math.abs(x - xs[at]) > 0.8 * half) return null;
    free = x + half + 2.5 * GAP;
    return svg("text", { class: "tick", x, y: LINE.height - GAP, "text-anchor": "middle" }, label);
  });
}

/** Round values that span the data, from zero unless that would flatten the line. */
function ticksOver(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const flat = most - least <= 1e-9 * Math.abs(most);
  const low = least > 0 && (flat || least < most / 2) ? 0 : least;
  const high = most < 0 && flat ? 0 : most;
  const rough = Math.max((high - low || 1) / LINE.ticks, values.every(Number.isInteger) ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough * 0.999);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(last - first, 1) + 1 }, (_, at) => (first + at) * step);
}

const scale = (low, high, from, to) => (value) => from + ((value - low) / (high - low || 1)) * (to - from);

function shorten(text, width) {
  if (widthOf(text) <= width) return text;
  const letters = [...text].slice(0, 200);
  while (letters.length && widthOf(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("")}…`;
}
