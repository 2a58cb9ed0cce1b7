/** The command line, against which the pages are checked. */
import { execFileSync } from "node:child_process";
import { PROGRAM } from "./served";

export function hetman(...words: string[]): string {
  return execFileSync(PROGRAM, words, { encoding: "utf8", stdio: "pipe", env: { ...process.env, LC_ALL: "C.UTF-8" } });
}

export function hetmanJson<Output>(...words: string[]): Output {
  return JSON.parse(hetman(...words, "--json"));
}
