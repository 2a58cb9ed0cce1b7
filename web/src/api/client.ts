/** Calls the server, whose routes are in docs/api.md. */
import { language, t } from "../language/text";
import type { Home } from "./home";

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

/** Keeps the key from a link of `hetman serve`, unless the one that this browser holds allows more. */
export async function rememberKey(key: string) {
  const held = localStorage.getItem(KEY);
  if (!held || (await rightsOf(key)) >= (await rightsOf(held))) localStorage.setItem(KEY, key);
}

async function rightsOf(key: string): Promise<number> {
  const { host, guest }: Home = await (await send("GET", "home", undefined, undefined, key)).json();
  return Number(host) + Number(guest);
}

/** A Blob is sent as it is, and any other body as JSON. Throws Refused. */
export async function send(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
  key = localStorage.getItem(KEY),
): Promise<Response> {
  const headers = new Headers({ "Accept-Language": language() });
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
