// The rows of an answer: as large figures, a chart or a table, whichever fits them.

import { figure } from "./charts.js";
import { button, html } from "./dom.js";
import { count, formatter, isNumber } from "./format.js";

const LONG_TEXT = 40;
const PREVIEW_ROWS = 3;

export function result(answer) {
  const { rows, columns, chart } = answer;
  if (!rows.length) return figures([["No rows match", "None"]]);
  if (rows.length === 1 && (columns.length === 1 || chart?.kind === "number")) {
    const formats = formatters(answer);
    return figures(columns.map((column, at) => [column, formats[at](rows[0][at]), rows[0][at]]));
  }
  return chart ? views({ Chart: () => figure(chart), Table: () => table(answer) }) : table(answer);
}

/** The first rows, on one line. */
export function preview(candidate) {
  const { rows, row_count: total } = candidate;
  const formats = formatters(candidate);
  const shown = rows.slice(0, PREVIEW_ROWS).map((row) => row.map((cell, at) => formats[at](cell)).join(", "));
  return (shown.join(" · ") || "None") + (total > shown.length ? ` … (${count(total, "row")})` : "");
}

const formatters = ({ rows, kinds }) =>
  (rows[0] ?? []).map((_, at) =>
    formatter(
      rows.map((row) => row[at]),
      kinds[at] === "amount",
    ),
  );

const exact = (value) => isNumber(value) && String(value);

function figures(entries) {
  const entry = ([name, text, value]) => [
    html("dt", null, name),
    html("dd", { class: text.length > LONG_TEXT && "long", title: exact(value), dir: "auto" }, text),
  ];
  return html(
    "dl",
    { class: "figures" },
    entries.map((each) => html("div", null, entry(each))),
  );
}

function table(answer) {
  const { rows, columns, row_count: total } = answer;
  const formats = formatters(answer);
  const styles = columns.map((_, at) => rows.every((row) => row[at] === null || isNumber(row[at])) && "number");
  const cell = (value, at) =>
    html(
      "td",
      { class: styles[at], title: exact(value) },
      value === null ? null : html("bdi", null, formats[at](value)),
    );
  const head = html(
    "tr",
    null,
    columns.map((column, at) => html("th", { scope: "col", class: styles[at] }, column)),
  );
  const body = rows.map((row) => html("tr", null, row.map(cell)));
  const grid = html("table", null, html("thead", null, head), html("tbody", null, body));
  const cut =
    total > rows.length && `. The first ${rows.length.toLocaleString()} are shown; the CSV file has them all.`;
  return [
    html("div", { class: "rows", role: "group", "aria-label": "Rows", tabindex: 0 }, grid),
    html("p", { class: "quiet total" }, count(total, "row"), cut),
  ];
}

/** One of several views at a time, each made when it is shown. */
function views(makers) {
  const stage = html("div");
  const buttons = Object.keys(makers).map((name) => button(name, () => show(name)));
  function show(name) {
    for (const each of buttons) each.setAttribute("aria-pressed", each.textContent === name);
    stage.replaceChildren(html("div", null, makers[name]()));
  }
  show(buttons[0].textContent);
  return html("div", { class: "views" }, html("div", { role: "group", "aria-label": "View" }, buttons), stage);
}
