import type { Spread } from "../referee/referee";
import { outcomeWords, percent } from "./format";

const MAX_BARS = 9;
const THIN_TAIL = 0.005;

const sum = (chances: number[]) => chances.reduce((total, chance) => total + chance, 0);

function thinEnd(chances: number[]): number {
  let cut = 0;
  return chances.findIndex((chance) => {
    cut += chance;
    return cut > THIN_TAIL;
  });
}

/** Neighbouring counts share a bar, and each thin tail joins the bar beside it. */
function barsOf({ first, chances }: Spread) {
  const low = thinEnd(chances);
  const high = chances.length - 1 - thinEnd([...chances].reverse());
  const step = Math.ceil((high - low + 1) / MAX_BARS);
  const bars = [];
  for (let start = low; start <= high; start += step) {
    const from = start === low ? 0 : start;
    const to = start + step > high ? chances.length - 1 : start + step - 1;
    let label = start === to ? `${first + start}` : `${first + start}–${first + to}`;
    if (to >= start + step) label = `${first + start}+`;
    else if (from < start) label = `≤${first + to}`;
    bars.push({ label, chance: sum(chances.slice(from, to + 1)) });
  }
  return bars;
}

export function SpreadChart({ name, spread }: { name: string; spread: Spread }) {
  const bars = barsOf(spread);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  if (bars.length < 2) return null;
  return (
    <figure class="spread">
      <figcaption>{outcomeWords(name)}</figcaption>
      <ol>
        {bars.map(({ label, chance }) => (
          <li key={label}>
            <b>{label}</b>
            <i style={{ height: `${(chance / tallest) * 3.5}rem` }} />
            <small>{percent(chance)}</small>
          </li>
        ))}
      </ol>
    </figure>
  );
}
