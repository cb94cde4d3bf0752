// One answer, as a card: what was asked, how it was read, what came of it, and what can be done with it.

import { button, html, slice } from "./dom.js";
import { count, percent, sentence } from "./format.js";
import { preview, result } from "./result.js";

const MAX_READINGS = 5;
const OPEN_PASSAGES = 3;
const FAIR = 0.4; // a confidence

/** `actions` has `pick(index)`, `download()` and `teach()`. An earlier answer has none. */
export function card(answer, actions) {
  return html(
    "article",
    { class: answer.answered ? "card" : "card declined", "aria-label": "Answer", tabindex: -1 },
    actions && heading(answer),
    answer.answered ? [reading(answer), html("div", { class: "result" }, result(answer))] : decline(answer),
    answer.notes.length > 0 && html("ul", { class: "notes", "aria-label": "Notes" }, items(answer.notes.map(sentence))),
    passages(answer),
    links(answer),
    actions && readings(answer, actions),
    workings(answer),
    actions && answer.answered && footer(answer, actions),
  );
}

/** What a screen reader says when the answer comes. */
export const summary = (answer) =>
  answer.answered ? `${preview(answer)}. Read as: ${answer.reading}` : `No answer: ${answer.reason}`;

const items = (contents) => contents.map((content) => html("li", null, content));

const folded = (title, open, ...contents) => html("details", { open }, html("summary", null, title), contents);

function heading(answer) {
  const tags = [answer.followed_up && "follow-up", answer.answered && `${percent(answer.confidence)} confident`];
  const shown = tags.map((text) => text && html("span", { class: "tag" }, text));
  return html("header", null, html("h2", { dir: "auto" }, coloured(answer)), shown);
}

function coloured({ question, mentions }) {
  const parts = [];
  let done = 0;
  for (const { start, end, kind, meaning } of inOrder(mentions)) {
    if (start < done) continue;
    parts.push(
      slice(question, done, start),
      html("mark", { class: kind, title: meaning }, slice(question, start, end)),
    );
    done = end;
  }
  return [parts, slice(question, done)];
}

const inOrder = (mentions) => [...mentions].sort((a, b) => a.start - b.start || b.end - a.end);

/** The key to the colours, which also says in words what they say. */
function links({ question, mentions }) {
  const link = ({ start, end, kind, meaning }) => [
    html("mark", { class: kind }, slice(question, start, end)),
    html("span", { class: "unseen" }, ` (${kind})`),
    ` → ${meaning}`,
  ];
  const attributes = { class: "links", "aria-label": "What the words were taken for" };
  const telling = inOrder(mentions).filter(({ start, end, meaning }) => meaning !== slice(question, start, end));
  return telling.length > 0 && html("ul", attributes, items(telling.map(link)));
}

const reading = (answer) =>
  html("p", { class: "reading" }, html("span", { class: "quiet" }, "Read as "), answer.reading);

const decline = ({ reason }) =>
  html("p", { class: "reason" }, html("strong", null, "No answer. "), sentence(reason ?? ""));

function passages({ citations, row_count: total }) {
  const quotes = citations.map(({ sentence: text, start, end, place, row }) =>
    html(
      "figure",
      { class: "passage" },
      html(
        "blockquote",
        { dir: "auto" },
        slice(text, 0, start),
        html("mark", null, slice(text, start, end)),
        slice(text, end),
      ),
      html("figcaption", { class: "quiet" }, place, total > 1 && ` (row ${row + 1})`),
    ),
  );
  const more = quotes.slice(OPEN_PASSAGES);
  return [quotes.slice(0, OPEN_PASSAGES), more.length > 0 && folded(`More passages (${more.length})`, false, more)];
}

/** Rivals are shown at once. So is a fair guess behind a decline. The rest are a click away. */
function readings(answer, { pick }) {
  const { answered, candidates, offers, logical_form: form, rows } = answer;
  const isShown = (each) => answered && (form ? each.logical_form === form : String(each.rows) === String(rows));
  const others = [...new Set([...offers, ...candidates.keys()])].filter((at) => !isShown(candidates[at]));
  const option = (at) => {
    const { reading: text, confidence } = candidates[at];
    const gives = html("span", { class: "quiet gives" }, (answered ? preview : shape)(candidates[at]));
    const parts = [
      html("span", null, sentence(text ?? ""), gives),
      html("span", { class: "quiet" }, percent(confidence)),
    ];
    return button(parts, () => pick(at));
  };
  const list = html("ul", { class: "readings" }, items(others.slice(0, MAX_READINGS).map(option)));
  const title = answered ? "Other readings" : "Did you mean";
  return others.length > 0 && folded(title, offers.length > 0 || (!answered && answer.confidence >= FAIR), list);
}

/** Without its values: a guess that was declined must not pass for the answer. */
const shape = ({ columns, row_count: total }) => `${count(total, "row")}: ${columns.join(", ")}`;

function workings({ logical_form: form, query, evidence, mentions }) {
  const block = (name, text) => text && [html("h3", { class: "label" }, name), html("pre", null, text)];
  const blocks = [
    block("Logical form", form),
    block("Query", query),
    evidence.length > mentions.length || !form ? block("Evidence", evidence.join("\n")) : null,
  ].filter(Boolean);
  return blocks.length > 0 && folded(form ? "Form and query" : "Evidence", false, blocks);
}

/** The words of a follow-up mean nothing on their own, so they make no lesson. */
function footer({ logical_form: form, followed_up: followedUp }, { download, teach }) {
  const outcome = html("p", { class: "quiet", role: "status" });
  const teaching = async () => (outcome.textContent = (await teach()) ?? "");
  const teachable = form && !followedUp;
  return html(
    "footer",
    null,
    button("Download CSV", download),
    teachable && button("Teach this reading", teaching),
    outcome,
  );
}
