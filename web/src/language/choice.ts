import catalogues from "virtual:catalogues";
import { jotText, storedText } from "../store/storage";
import { setCatalogue } from "./text";

const SAVED = "hetman.language";

export const LANGUAGES = ["en", ...Object.keys(catalogues)];

/** Speaks the first of the wishes that it can. Call it before rendering. */
export function startLanguage(wishes: readonly string[] = [storedText(SAVED) ?? "", ...navigator.languages]): void {
  const codes = wishes.map((wish) => wish.toLowerCase().split("-")[0] ?? "");
  const code = codes.find((wished) => LANGUAGES.includes(wished)) ?? "en";
  setCatalogue(code, catalogues[code]);
  document.documentElement.lang = code;
}

/** Reloads the page, since the engine worded much of what it holds. */
export function changeLanguage(code: string): void {
  jotText(SAVED, code);
  location.reload();
}
