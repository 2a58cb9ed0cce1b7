import catalogues from "virtual:catalogues";
import { setCatalogue } from "./text";

const SAVED = "hetman.language";

export const LANGUAGES = ["en", ...Object.keys(catalogues)];

function savedChoice(): string[] {
  try {
    return [localStorage.getItem(SAVED) ?? ""];
  } catch {
    return []; // The browser may forbid storage.
  }
}

/** Speaks the first of the wishes that it can. Call it before rendering. */
export function startLanguage(wishes: readonly string[] = [...savedChoice(), ...navigator.languages]): void {
  const codes = wishes.map((wish) => wish.toLowerCase().split("-")[0] ?? "");
  const code = codes.find((wished) => LANGUAGES.includes(wished)) ?? "en";
  setCatalogue(code, catalogues[code]);
  document.documentElement.lang = code;
}

/** Reloads the page, since the engine worded much of what it holds. */
export function changeLanguage(code: string): void {
  localStorage.setItem(SAVED, code);
  location.reload();
}
