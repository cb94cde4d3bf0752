// The page: what happens when it loads, and at each thing that the user does.

import { card, summary } from "./answer.js";
import * as api from "./api.js";
import * as conversation from "./conversation.js";
import { button, find, html } from "./dom.js";
import { sentence } from "./format.js";
import { lifetime, listLessons } from "./lessons.js";
import { preview } from "./result.js";
import { browse } from "./schema.js";
import { suggest } from "./suggestions.js";

const MAX_EARLIER = 30;

const box = find("#question");
let current = null;
let typed = ""; // the last question, as it was in the box
let queue = Promise.resolve();

/** Runs tasks one after another, so that the server's last answer is the one on show, and reports their failures. */
function attempt(task) {
  return (queue = queue.then(async () => {
    find("#problem").textContent = "";
    find("#current").setAttribute("aria-busy", true);
    try {
      return await task();
    } catch (failure) {
      report(failure);
    } finally {
      find("#current").setAttribute("aria-busy", false);
    }
  }));
}

function report(failure) {
  if (failure.status !== 401) return void (find("#problem").textContent = sentence(failure.message));
  lock(true);
  find("#problem").textContent = api.hasToken() ? "That is not the server's token." : "";
}

function lock(locked) {
  find("#unlock").hidden = !locked;
  find("#ask").hidden = locked;
  (locked ? find("#token") : box).focus();
}

async function load() {
  browse(await api.get("schema"), find("#schema input"), find("#schema div"), insert);
  find("#data").hidden = false;
  showLessons(await api.get("lessons"));
  api.get("examples").then(showExamples, report); // they are slow to make, and a question need not wait
}

function showExamples(questions) {
  const example = (question) =>
    html(
      "li",
      null,
      button(question, () => attempt(() => ask(question))),
    );
  find("#examples ul").replaceChildren(...questions.map(example));
  arrange();
}

const showLessons = (known) => listLessons(find("#lessons"), known, (question) => attempt(() => forget(question)));

async function ask(question) {
  const answer = await conversation.ask(question);
  if (current) archive(current);
  typed = question;
  show(answer);
  if (!find("#ask").contains(document.activeElement)) find("#current article").focus();
  scrollTo(0, 0);
}

async function pick(index) {
  show(await conversation.pick(index));
  find("#current article").focus();
  scrollTo(0, 0);
}

function show(answer) {
  current = answer;
  const actions = {
    pick: (index) => attempt(() => pick(index)),
    download: () => attempt(() => download(answer)),
    teach: () => attempt(() => teach(answer)),
  };
  find("#current").replaceChildren(card(answer, actions));
  find("#spoken").textContent = summary(answer);
  if (answer.answered && box.value === typed) box.value = ""; // one that was declined stays, to be reworded
  arrange();
}

/** Its card is made only if it is opened. */
function archive(answer) {
  const gist = html("span", { class: "quiet" }, answer.answered ? preview(answer) : "No answer");
  const entry = html("details", null, html("summary", null, html("span", null, answer.question), gist));
  entry.addEventListener("toggle", () => entry.append(card(answer)), { once: true });
  find("#earlier div").prepend(entry);
  find("#earlier div").children[MAX_EARLIER]?.remove();
}

function arrange() {
  find("#examples").hidden = Boolean(current?.answered) || !find("#examples li");
  find("#earlier").hidden = !find("#earlier details");
  find("#restart").hidden = !current;
  box.placeholder = current ? "Follow up, or ask anew" : "Ask about your data";
}

async function download({ question }) {
  const name =
    question
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 8)
      .join("-")
      .toLowerCase() ?? "answer";
  const href = URL.createObjectURL(await conversation.csv());
  html("a", { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function teach({ question, logical_form: form }) {
  const known = await api.post("lessons", { question, form });
  showLessons(known);
  return `Learned. ${lifetime(known)}`;
}

async function forget(question) {
  showLessons(await api.remove("lessons", { question }));
  find("#spoken").textContent = `Forgot “${question}”`;
  find("#data").focus();
}

async function restart() {
  current = null;
  for (const each of ["#current", "#earlier div", "#spoken"]) find(each).replaceChildren();
  arrange();
  box.focus();
  await conversation.end();
}

function insert(words) {
  const spaced = /\S$/.test(box.value.slice(0, box.selectionStart)) ? ` ${words} ` : `${words} `;
  box.setRangeText(spaced, box.selectionStart, box.selectionEnd, "end");
  box.focus();
}

function onSubmit(selector, action) {
  find(selector).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

function enter() {
  lock(false);
  attempt(load);
}

onSubmit("#ask", () => {
  const question = box.value;
  if (question.trim()) attempt(() => ask(question));
});
onSubmit("#unlock", () => {
  api.setToken(find("#token").value.trim());
  find("#unlock").reset();
  enter();
});
find("#restart").addEventListener("click", () => attempt(restart));
addEventListener("hashchange", () => api.takeTokenFromLink() && enter());
suggest(box, find("#suggestions"));
api.takeTokenFromLink();
enter();
