import catalogues from "virtual:catalogues";
import { jotText, storedText } from "../store/storage";
import { setCatalogue } from "./text";

const SAVED = "hetman.language";

/** An event of the window. */
export const LANGUAGE_CHOSEN = "languagechosen";

export const LANGUAGES = ["en", ...Object.keys(catalogues)];

/** Speaks the first of the wishes that it can. Call it before rendering. */
export function startLanguage(wishes: readonly string[] = [storedText(SAVED) ?? "", ...navigator.languages]): void {
  const codes = wishes.map((wish) => wish.toLowerCase().split("-")[0] ?? "");
  const code = codes.find((wished) => LANGUAGES.includes(wished)) ?? "en";
  setCatalogue(code, catalogues[code]);
  document.documentElement.lang = code;
}

/** The page is drawn afresh, since the engine worded much of it. A reload would lose whatever is unsaved. */
export function changeLanguage(code: string): void {
  jotText(SAVED, code);
  startLanguage();
  dispatchEvent(new Event(LANGUAGE_CHOSEN));
}
