// The list under the question box: a combobox, as ARIA describes it. Nothing is taken unless it is chosen.

import * as api from "./api.js";
import { html, slice } from "./dom.js";

const PAUSE = 80; // milliseconds without a key
const LIMIT = 7;

export function suggest(input, list) {
  let found = [];
  let active = -1;
  let timer;
  let wanted = 0; // a reply to any earlier request is stale

  const before = () => input.value.slice(0, input.selectionStart);

  function show(suggestions) {
    wanted++;
    clearTimeout(timer);
    found = suggestions;
    list.replaceChildren(...found.map(option));
    list.hidden = !found.length;
    input.setAttribute("aria-expanded", found.length > 0);
    activate(-1);
  }

  const option = ({ text, kind, detail }, at) =>
    html(
      "li",
      { id: `suggestion-${at}`, role: "option", onclick: () => take(at) },
      html("mark", { class: kind }, text),
      html("span", { class: "quiet" }, detail),
    );

  function activate(at) {
    active = at;
    [...list.children].forEach((each, place) => each.setAttribute("aria-selected", place === at));
    if (at < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", list.children[at].id);
  }

  function take(at) {
    const { text, start, typed } = found[at];
    input.setRangeText(`${text} `, slice(typed, 0, start).length, typed.length, "end");
    show([]);
  }

  async function refresh() {
    const [request, typed] = [wanted, before()];
    const suggestions = typed.trim() ? await api.get("complete", { text: typed, limit: LIMIT }).catch(() => []) : [];
    if (request === wanted) show(suggestions.map((each) => ({ ...each, typed })));
  }

  input.addEventListener("input", () => {
    wanted++;
    activate(-1);
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE);
  });

  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !found.length) return;
    if (step) activate(((active + 1 + step + found.length + 1) % (found.length + 1)) - 1);
    else if (active >= 0 && ["Enter", "Tab"].includes(event.key)) take(active);
    else if (event.key === "Escape") show([]);
    else return;
    event.preventDefault();
  });

  input.addEventListener("blur", () => show([]));
  input.form.addEventListener("submit", () => show([]));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // or the box would lose the focus first
}
