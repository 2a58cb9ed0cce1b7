/** One army of a battle that has been made, as far as the reader's seat may know it. */
import type { NewBattle } from "../api/generate";
import type { Piece, Preview, SideIndex } from "../api/scene";
import { Button } from "../components/controls";
import { t, tn } from "../language/text";
import { useBundledLists } from "../lists/known";
import { Profile } from "../play/Profile";
import { UnitName } from "../play/Roster";
import { asFacts, asList, asText } from "../referee/facts";

function Unit({ piece, preview: { position, sheets } }: { piece: Piece; preview: Preview }) {
  const sheet = sheets[piece.id];
  const points = sheet?.profile.find(({ key }) => key === "points")?.value;
  return (
    <details>
      <summary class="unit-line">
        {/* Before the battle, a unit that has yet to deploy is not "in reserve". */}
        <UnitName piece={{ ...piece, status: "steady" }} pieces={position.pieces} />
        <small>{tn("{count} model", "{count} models", piece.models)}</small>
        <b>{points}</b>
      </summary>
      {sheet && (
        <div class="unit-sheet">
          <Profile sheet={sheet} piece={piece} />
        </div>
      )}
    </details>
  );
}

interface Props {
  made: NewBattle;
  side: SideIndex;
  preview: Preview;
  /** Absent if the reader knows all of it already. */
  onReveal?(): void;
}

export function ArmySheet({ made, side, preview, onReveal }: Props) {
  const { name, attacks, points } = made.sides[side];
  const { list } = asFacts(asList(made.scenario.sides)[side]);
  const character = useBundledLists().bundled?.find(({ id }) => id === list)?.about ?? asText(asFacts(list).about);
  const units = preview.position.pieces.filter((piece) => piece.side === side);
  return (
    <section class="panel army-sheet" data-side={side} aria-label={name}>
      <header>
        <h2>
          <i class="side-mark" /> {name}
        </h2>
        {attacks && <span class="tag">{t("Attacker")}</span>}
        {!onReveal && <span class="tag">{tn("{count} point", "{count} points", points)}</span>}
      </header>
      {character && <p>{character}</p>}
      {units.map((piece) => (
        <Unit key={piece.id} piece={piece} preview={preview} />
      ))}
      {onReveal && (
        <>
          <small>{t("Its enemy learns of each unit only on seeing it.")}</small>
          <Button onClick={onReveal}>{t("Show its units and secrets")}</Button>
        </>
      )}
    </section>
  );
}
