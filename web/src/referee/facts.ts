/** What a user has stated. Values stay as they were typed: only the referee judges them. */
export type Value = string | number | boolean | null | Value[] | Facts;
export type Facts = { [name: string]: Value };

export function isFacts(value: unknown): value is Facts {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asFacts(value: Value | undefined): Facts {
  return isFacts(value) ? value : {};
}

export function asText(value: Value | undefined): string {
  return typeof value === "object" || value === undefined ? "" : String(value);
}

/** As on the command line, text stands for the list of what lies between its commas. */
export function asList(value: Value | undefined): Value[] {
  if (Array.isArray(value)) return value;
  if (isFacts(value)) return [value];
  const text = asText(value);
  return text === "" || text === "none" ? [] : text.split(",").map((item) => item.trim());
}

export function isOn(value: Value | undefined): boolean {
  return /^(true|yes|on)$/i.test(asText(value));
}

/** A copy with one fact changed in its place, or with `undefined` taken out. */
export function withFact(facts: Facts, name: string, value: Value | undefined): Facts {
  if (value !== undefined) return { ...facts, [name]: value };
  return Object.fromEntries(Object.entries(facts).filter(([other]) => other !== name));
}
