// The schema browser. Choosing a name puts it in the question.

import { button, html } from "./dom.js";
import { count, plain } from "./format.js";

const MAX_CLASSES = 200; // at once; the filter finds the rest
const MAX_MEMBERS = 300;
const OPEN_LINES = 26; // the first classes start open, while they fit in so many lines

export function browse(schemas, filter, list, insert) {
  const classes = schemas.flatMap((schema) => schema.classes).sort((a, b) => a.auxiliary - b.auxiliary);

  function show() {
    const wanted = spoken(filter.value.trim()).toLowerCase();
    const matches = ({ name, aliases = [] }) =>
      [name, ...aliases].some((each) => spoken(each).toLowerCase().includes(wanted));
    const found = classes
      .map((cls) => [cls, membersOf(cls).filter((member) => matches(cls) || matches(member))])
      .filter(([cls, members]) => matches(cls) || members.length);
    let lines = 0;
    const entries = found.slice(0, MAX_CLASSES).map(([cls, members]) => {
      const open = !lines || lines + members.length < OPEN_LINES;
      lines += members.length + 1;
      return entry(cls, members, open, insert);
    });
    const none = classes.length ? "Nothing matches." : "Only documents are open. Ask about what they say.";
    list.replaceChildren(html("div", null, entries, rest(found, MAX_CLASSES), !found.length && note(none)));
  }

  filter.hidden = !classes.length;
  filter.oninput = show;
  show();
}

const spoken = (name) => name.replace(/^`|`$/g, "").replace(/[-_]/g, " ");

const note = (text) => html("p", { class: "quiet" }, text);

const rest = (all, shown) => all.length > shown && note(`Filter to see the other ${all.length - shown}.`);

const membersOf = ({ properties, relations, definitions }) => [
  ...properties.map((each) => ({
    ...each,
    kind: "property",
    about: each.identifier ? "key" : (each.unit ?? each.type),
  })),
  ...relations.map((each) => ({ ...each, kind: "relation", about: `→ ${spoken(each.range)}` })),
  ...definitions.map((each) => ({ ...each, kind: "property", about: each.type })),
];

/** Its members are made only when it opens. */
function entry(cls, members, open, insert) {
  const list = html("ul");
  const fill = () =>
    list.replaceChildren(...members.slice(0, MAX_MEMBERS).map((member) => html("li", null, line(member, insert))));
  const size = html("span", { class: "quiet" }, count(cls.size, "row"));
  const heading = html("summary", null, html("span", { class: "class" }, spoken(cls.name)), size);
  return html("details", { open, ontoggle: fill }, heading, list, rest(members, MAX_MEMBERS));
}

function line({ name, kind, about, bounds, identifier, category = [], aliases = [] }, insert) {
  const range = bounds && !identifier && bounds.map(plain).join(" to ");
  const facts = [range, category.join(", "), aliases.length > 0 && `also: ${aliases.join(", ")}`].filter(Boolean);
  const parts = [html("span", { class: kind }, spoken(name)), html("span", { class: "quiet" }, about)];
  return button([parts, facts.length > 0 && html("small", { class: "quiet" }, facts.join("; "))], () =>
    insert(spoken(name)),
  );
}
