import { sentenceCase } from "../components/format";
import { changeLanguage, LANGUAGES } from "./choice";
import { language, t } from "./text";
import "./language.css";

/** Each language is listed in its own words, for a reader who cannot read the present one. */
export function LanguagePicker({ id }: { id?: string }) {
  return (
    <span class="language-picker">
      <span aria-hidden="true">{language().toUpperCase()}</span>
      <select
        id={id}
        aria-label={t("Language")}
        value={language()}
        onChange={(event) => changeLanguage(event.currentTarget.value)}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code}>
            {sentenceCase(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code)}
          </option>
        ))}
      </select>
    </span>
  );
}
