/** Calls the server, whose routes are in docs/api.md. */
import { language, t } from "../language/text";

const KEY = "hetman.key";

export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly body: object = {},
  ) {
    super(message);
  }
}

/** Keeps the key from the link that `hetman serve` prints. */
export function rememberKey(key: string) {
  localStorage.setItem(KEY, key);
}

/** A Blob is sent as it is, and any other body as JSON. Throws Refused. */
export async function send(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const headers = new Headers({ "Accept-Language": language() });
  const key = localStorage.getItem(KEY);
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (body) headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const request = { method, headers, signal, body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, request).catch((failure: Error) => {
    throw signal?.aborted ? failure : new Refused(t("The server does not answer. Is hetman serve running?"), 0);
  });
  if (response.ok) return response;
  const refusal = await response.json();
  throw new Refused(refusal.error, response.status, refusal);
}

export async function get<Reply>(path: string, signal?: AbortSignal): Promise<Reply> {
  return (await send("GET", path, undefined, signal)).json();
}

export async function post<Reply>(path: string, body: object = {}, signal?: AbortSignal): Promise<Reply> {
  return (await send("POST", path, body, signal)).json();
}
