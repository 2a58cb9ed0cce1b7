import { t } from "../language/text";

/** Where the pips of each face stand, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function label(face: number, hit: boolean | undefined): string {
  if (hit === undefined) return String(face);
  return hit ? t("{face}, a success", { face }) : t("{face}, a failure", { face });
}

/** A D6 has pips, and any other die a number. One that counted is filled, and one that did not is faint. */
export function Die({ face, sides, hit }: { face: number; sides: number; hit?: boolean }) {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  return (
    <svg class="die" data-hit={hit} viewBox="0 0 24 24" role="img" aria-label={label(face, hit)}>
      {pips ? <rect x="1" y="1" width="22" height="22" rx="4.5" /> : <path d="M12 .8l11 8v7l-11 7.4-11-7.4v-7z" />}
      {pips?.map((pip) => (
        <circle key={pip} cx={6.5 + (pip % 3) * 5.5} cy={6.5 + Math.floor(pip / 3) * 5.5} r="2.1" />
      ))}
      {!pips && (
        <text x="12" y="16.3">
          {face}
        </text>
      )}
    </svg>
  );
}
