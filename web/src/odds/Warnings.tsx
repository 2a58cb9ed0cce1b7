import { tn } from "../language/text";

/** A sweep may draw one for each of its values, so they are folded away. */
export function Warnings({ warnings }: { warnings: string[] }) {
  if (warnings.length === 0) return null;
  return (
    <details class="aside warnings" open={warnings.length === 1}>
      <summary>{tn("{count} warning", "{count} warnings", warnings.length)}</summary>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </details>
  );
}
