// This tab's conversation on the server. It starts with the first question.

import * as api from "./api.js";

const MAX_ROWS = 2000; // the rest are for the CSV file
const ENDED = "the earlier conversation had ended, so this question was read on its own";

let path = null;

export async function ask(question) {
  path ??= `conversations/${(await api.post("conversations")).id}`;
  try {
    return await api.post(`${path}/ask`, { question, limit: MAX_ROWS });
  } catch (failure) {
    if (failure.status !== 404) throw failure;
    path = `conversations/${(await api.post("conversations")).id}`;
    const answer = await api.post(`${path}/ask`, { question, limit: MAX_ROWS });
    return { ...answer, notes: [ENDED, ...answer.notes] };
  }
}

export const pick = (index) => api.post(`${path}/pick`, { index, limit: MAX_ROWS }).catch(askAgain);

export const csv = () => api.blob(`${path}/csv`).catch(askAgain);

export async function end() {
  const ended = path;
  path = null;
  if (ended) await api.remove(ended);
}

function askAgain(failure) {
  throw failure.status === 404 ? new api.Failure("this answer has expired; ask the question again") : failure;
}
