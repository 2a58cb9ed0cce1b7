import { formatNumber, language, named, namedOutcome } from "../language/text";

/** Never rounds to "never" or "always". */
export function percent(chance: number): string {
  const noise = 1e-12;
  const shown = (value: number) => value.toLocaleString(language(), { style: "percent", maximumFractionDigits: 1 });
  if (chance > 0 && chance < 0.0005) return `<${shown(0.001)}`;
  return chance >= 0.9995 && chance < 1 - noise ? `>${shown(0.999)}` : shown(chance);
}

export function figure(value: number): string {
  return formatNumber(value);
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name of the engine's as a label: "enemy_flees" as "Enemy flees". */
export function words(name: string): string {
  return sentenceCase(named(name));
}

/** The same for an answer's outcome or value, which may read otherwise than a key of that name. */
export function outcomeWords(name: string): string {
  return sentenceCase(namedOutcome(name));
}
