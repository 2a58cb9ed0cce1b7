/** A unit's profile and traits, to stand in a `.unit-sheet`. */
import type { Sheet } from "../api/scene";
import "./roster.css";

export function Profile({ sheet }: { sheet: Sheet }) {
  return (
    <>
      <dl>
        {sheet.profile.map(({ key, label, value }) => (
          <div key={key}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="chips">
        {sheet.traits.map((trait) => (
          <span key={trait} class="tag">
            {trait}
          </span>
        ))}
      </p>
    </>
  );
}
