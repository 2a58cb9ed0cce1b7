/** What the cards have made of a computer's units, as far as they lie face up. */
import type { Piece } from "../../api/scene";
import { words } from "../../components/format";
import { t } from "../../language/text";
import { withoutCitation } from "../LogEntry";
import { isInPlay, type Seat } from "../seat";

/** Its personality, wing and ward, and its order for this turn. */
export function RoleNotes({ seat: { scene, log }, piece }: { seat: Seat; piece: Piece }) {
  const role = scene.board.roles?.[piece.id];
  if (!role?.personality) return null;
  const about = [words(role.personality), role.wing, role.ward && t("ward: {name}", { name: role.ward })];
  const orders = role.ordered ? log.filter(({ unit, rule }) => unit === piece.id && rule === role.rule) : [];
  const order = orders.at(-1);
  return (
    <>
      <small>{about.filter(Boolean).join(" · ")}</small>
      {role.ordered && (
        <em class="order">{order?.turn === scene.position.turn ? withoutCitation(order) : t("Has acted")}</em>
      )}
    </>
  );
}

/** Each wing's plan, and any other that one of its units has. */
export function Plans({ seat: { scene } }: { seat: Seat }) {
  const roles = scene.position.pieces.filter(isInPlay).map(({ id }) => scene.board.roles?.[id]);
  const distinct = new Map(roles.flatMap((role) => (role?.plan ? [[`${role.wing} ${role.plan}`, role]] : [])));
  if (distinct.size === 0) return null;
  return (
    <details class="fold">
      <summary>{t("Plans")}</summary>
      <ul class="wing-plans">
        {[...distinct].map(([key, { wing, plan }]) => (
          <li key={key}>
            <b>{wing}.</b> {plan}
          </li>
        ))}
      </ul>
    </details>
  );
}
