// What has been taught, and how long it lasts.

import { button, html } from "./dom.js";

export function lifetime({ saved_in: file, unsaved }) {
  if (unsaved) return `The last change holds only until the server stops, since it could not be saved: ${unsaved}`;
  if (file) return `Saved in ${file}.`;
  return "Kept only until the server stops. To keep lessons, serve a project file, which “kbqa init” writes.";
}

export function listLessons(section, known, forget) {
  const line = ({ question, problem }) =>
    html(
      "li",
      null,
      html("div", null, question, problem && html("p", { class: "quiet" }, `Not followed: ${problem}`)),
      button("Forget", () => forget(question), { "aria-label": `Forget “${question}”` }),
    );
  section.hidden = !known.lessons.length && !known.unsaved;
  section.querySelector("p").textContent = lifetime(known);
  section.querySelector("ul").replaceChildren(...known.lessons.map(line));
}
