const percentage = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
const rounded = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** Never rounds to "never" or "always". */
export function percent(chance: number): string {
  const noise = 1e-12;
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  return chance >= 0.9995 && chance < 1 - noise ? ">99.9%" : percentage.format(chance);
}

export function figure(value: number): string {
  return rounded.format(value);
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "enemy_flees" as "Enemy flees". */
export function words(name: string): string {
  return sentenceCase(name.replaceAll("_", " "));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
