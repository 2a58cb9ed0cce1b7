/** Calls the routes of docs/api.md, on the server or in this browser. */
import { language, t } from "../language/text";
import { jotText, storedText } from "../store/storage";
import { HOME_ALONE, type Home } from "./home";

export const KEY = "hetman.key";

export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly body: object = {},
  ) {
    super(message);
  }
}

/** A request to a route such as "games", before it is sent either way. */
export interface Call {
  method: string;
  path: string;
  body?: Blob | string;
  signal?: AbortSignal;
}

let answerHere: ((call: Call) => Promise<Response>) | undefined;

/** From now on there is no server, and `answer` stands in its place. */
export function callLocally(answer: (call: Call) => Promise<Response>) {
  answerHere = answer;
}

export const isServed = () => !answerHere;

function callServer({ method, path, body, signal }: Call, key = storedText(KEY)): Promise<Response> {
  const headers = new Headers({ "Accept-Language": language() });
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (body) headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  return fetch(`/api/${path}`, { method, headers, signal, body }).catch((failure: Error) => {
    throw signal?.aborted ? failure : new Refused(t("The server does not answer. Is hetman serve running?"), 0);
  });
}

/** Keeps the key from a link of `hetman serve`, unless the one that this browser holds allows more. */
export async function rememberKey(key: string) {
  const held = storedText(KEY);
  if (!held || (await rightsOf(key)) >= (await rightsOf(held))) jotText(KEY, key);
}

async function rightsOf(key: string): Promise<number> {
  const { host, guest }: Home = await (await granted(callServer({ method: "GET", path: HOME_ALONE }, key))).json();
  return Number(host) + Number(guest);
}

async function granted(reply: Promise<Response>): Promise<Response> {
  const response = await reply;
  if (response.ok) return response;
  const refusal = await response.json();
  throw new Refused(refusal.error, response.status, refusal);
}

/** A Blob is sent as it is, and any other body as JSON. Throws Refused. */
export async function send(method: string, path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const call = { method, path, signal, body: body instanceof Blob ? body : JSON.stringify(body) };
  return granted((answerHere ?? callServer)(call));
}

export async function get<Reply>(path: string, signal?: AbortSignal): Promise<Reply> {
  return (await send("GET", path, undefined, signal)).json();
}

export async function post<Reply>(path: string, body: object = {}, signal?: AbortSignal): Promise<Reply> {
  return (await send("POST", path, body, signal)).json();
}
