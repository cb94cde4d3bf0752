// What has been taught, and how long it lasts.

import { button, html } from "./dom.js";

export const lifetime = ({ saved_in: file }) =>
  file
    ? `Saved in ${file}.`
    : "Kept only until the server stops. To keep lessons, serve a project file, which “kbqa init” writes.";

export function listLessons(section, known, forget) {
  const line = ({ question }) =>
    html(
      "li",
      null,
      html("span", null, question),
      button("Forget", () => forget(question), { "aria-label": `Forget “${question}”` }),
    );
  section.hidden = !known.lessons.length;
  section.querySelector("p").textContent = lifetime(known);
  section.querySelector("ul").replaceChildren(...known.lessons.map(line));
}
