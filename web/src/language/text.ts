/** Every word on the page goes through here, as a literal and a whole sentence, with {placeholders} by name. */
type Values = Record<string, string | number>;

export function language(): string {
  return "en";
}

export function t(message: string, values: Values = {}): string {
  return message.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** `count` is also the value of {count}. */
export function tn(one: string, many: string, count: number, values: Values = {}): string {
  return t(count === 1 ? one : many, { count, ...values });
}
