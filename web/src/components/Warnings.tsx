import { tn } from "../language/text";

/** Several are folded away, since there may be one for each unit, or each value of a sweep. */
export function Warnings({ warnings }: { warnings: string[] }) {
  if (warnings.length === 0) return null;
  return (
    <details class="aside" open={warnings.length === 1}>
      <summary>{tn("{count} warning", "{count} warnings", warnings.length)}</summary>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </details>
  );
}
