// Calls to the server, with its token if it has one.

export class Failure extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** A link carries the token in its fragment, which is never sent. From there it moves out of sight. */
export function takeTokenFromLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return false;
  setToken(token);
  history.replaceState(null, "", location.pathname);
  return true;
}

export const setToken = (token) => sessionStorage.setItem("token", token);

export const hasToken = () => sessionStorage.getItem("token") !== null;

export const get = (path, parameters = {}) => json("GET", `${path}?${new URLSearchParams(parameters)}`);

export const post = (path, body) => json("POST", path, body);

export const remove = (path, parameters = {}) => json("DELETE", `${path}?${new URLSearchParams(parameters)}`);

export const blob = async (path) => (await send("GET", path)).blob();

async function json(method, path, body) {
  const text = await (await send(method, path, body)).text();
  return text ? JSON.parse(text, exactly) : null;
}

/** A long key would lose its last digits as a Number. */
function exactly(_name, value, context) {
  const long = Math.abs(typeof value === "number" && value) > Number.MAX_SAFE_INTEGER;
  return long && /^-?\d+$/.test(context?.source) ? BigInt(context.source) : value;
}

async function send(method, path, body) {
  const headers = { "Content-Type": "application/json" };
  if (hasToken()) headers.Authorization = `Bearer ${sessionStorage.getItem("token")}`;
  const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Failure("the server does not answer; see that `kbqa serve` is still running");
  });
  if (response.ok) return response;
  const failure = await response.json().catch(() => ({ message: `the server said ${response.status}` }));
  throw new Failure(failure.message, response.status);
}
