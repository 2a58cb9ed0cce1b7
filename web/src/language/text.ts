/** Every word on the page goes through here, as a literal and a whole sentence, with {placeholders} by name. */
type Values = Record<string, string | number>;

/** One language's part of po/. */
export interface Catalogue {
  /** By the English, after any context and U+0004. A plural has several forms. */
  messages: Record<string, string[]>;
  /** Which form each of Intl.PluralRules' categories takes. */
  forms: Partial<Record<Intl.LDMLPluralRule, number>>;
}

let spoken = "en";
let catalogue: Catalogue | undefined;

export function language(): string {
  return spoken;
}

/** For choice.ts, before anything is rendered. English has no catalogue. */
export function setCatalogue(code: string, chosen?: Catalogue): void {
  spoken = code;
  catalogue = chosen;
}

function lookUp(key: string, form = 0): string | undefined {
  return catalogue && Object.hasOwn(catalogue.messages, key) ? catalogue.messages[key]?.[form] : undefined;
}

function fill(message: string, values: Values): string {
  return message.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? asSpoken(String(value)) : value;
  });
}

export function t(message: string, values: Values = {}): string {
  return fill(lookUp(message) ?? message, values);
}

/** For a short text whose meaning depends on where it stands. */
export function tc(context: string, message: string, values: Values = {}): string {
  return fill(lookUp(`${context}\u0004${message}`) ?? message, values);
}

/** `count` is also the value of {count}. */
export function tn(one: string, many: string, count: number, values: Values = {}): string {
  const found = lookUp(one, catalogue?.forms[new Intl.PluralRules(spoken).select(count)]);
  return fill(found ?? (count === 1 ? one : many), { count: formatNumber(count), ...values });
}

/** An identifier of the engine's, such as "enemy_flees", as words. */
export function named(name: string): string {
  return lookUp(`name\u0004${name}`) ?? name.replaceAll("_", " ");
}

/** The same for an answer's outcome or value, which may be a verb where the key of that name is a noun. */
export function namedOutcome(name: string): string {
  return lookUp(`outcome\u0004${name}`) ?? named(name);
}

function decimalMark(): string {
  return formatNumber(0.5).charAt(1);
}

/** A number as programs write it, with the reader's decimal mark. Any other text stays as it is. */
export function asSpoken(text: string): string {
  return /^[-+]?\d*\.\d+$/.test(text) ? text.replace(".", decimalMark()) : text;
}

/** The reverse, for what is typed. In English "1,500" may be thousands, so it is left for the engine to question. */
export function asWritten(typed: string): string {
  const mayBeThousands = decimalMark() !== "," && /^\s*[-+]?[1-9]\d{0,2},\d{3}\s*$/.test(typed);
  return /^\s*[-+]?\d*,\d*\s*$/.test(typed) && !mayBeThousands ? typed.replace(",", ".").trim() : typed;
}

export function formatNumber(value: number, maximumFractionDigits = 2): string {
  return value.toLocaleString(spoken, { maximumFractionDigits });
}
