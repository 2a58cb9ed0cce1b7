/** The card at the end of a battle. */

import { useState } from "preact/hooks";
import type { Piece, Scene, SideIndex } from "../api/scene";
import { START_PAGE } from "../app/Frame";
import { campaignOfGame } from "../campaign/standing";
import { Button, IconButton } from "../components/controls";
import { Icon } from "../components/Icon";
import { formatNumber, t } from "../language/text";
import { ReplayDialog } from "../replay/ReplayDialog";
import { Download } from "./Download";
import { useFocusKeeper } from "./focus";
import { isLost } from "./Roster";
import { type Seat, withUmpiresPath } from "./seat";
import "./ending.css";

function headline({ scene: { winner, sides, role }, side, device }: Seat): string {
  if (winner === null) return t("No victor");
  if (!device && (role === "first" || role === "second")) return winner === side ? t("Victory") : t("Defeat");
  return t("Victory to {side}", { side: sides[winner].name });
}

function total(pieces: Piece[], count: "models" | "mustered"): number {
  return pieces.reduce((sum, piece) => sum + piece[count], 0);
}

function Toll({ scene, side }: { scene: Scene; side: SideIndex }) {
  const army = scene.position.pieces.filter((piece) => piece.side === side);
  return (
    <div data-side={side} data-won={scene.winner === side || undefined}>
      <h3>
        <i class="side-mark" /> {scene.sides[side].name}
      </h3>
      <strong>{formatNumber(scene.position.scores[side], 1)}</strong>
      <small>{t("Units lost: {lost} of {all}", { lost: army.filter(isLost).length, all: army.length })}</small>
      {!scene.is_tracker && (
        <small>
          {t("{left} of {all} left", {
            left: total(
              army.filter((piece) => !isLost(piece)),
              "models",
            ),
            all: total(army, "mustered"),
          })}
        </small>
      )}
    </div>
  );
}

export function Ending({ seat, onClose }: { seat: Seat; onClose(): void }) {
  const { scene } = seat;
  // Those who share a device look at the end together, so they are told the whole story.
  const teller = withUmpiresPath(seat);
  const [replaying, setReplaying] = useState(false);
  const campaign = campaignOfGame(seat.token);
  return (
    <div class="ending">
      <section ref={useFocusKeeper()} tabIndex={-1} aria-label={t("The end of the battle")}>
        <IconButton icon="close" label={t("Look at the board")} onClick={onClose} />
        <header>
          <Icon name="company" />
          <h2>{headline(seat)}</h2>
          <p>{scene.verdict}</p>
        </header>
        <div class="tolls">
          <Toll scene={scene} side={0} />
          <Toll scene={scene} side={1} />
        </div>
        <footer>
          {campaign && (
            <a class="button primary" href={`#campaign/${campaign}`}>
              {t("Back to the campaign")}
            </a>
          )}
          <Button kind={campaign ? undefined : "primary"} onClick={() => setReplaying(true)}>
            <Icon name="play" /> {t("Watch the replay")}
          </Button>
          <Download seat={teller} of="report">
            {t("Save the report")}
          </Download>
          {!campaign && (
            <a class="button" href={START_PAGE}>
              {t("Another battle")}
            </a>
          )}
        </footer>
      </section>
      {replaying && <ReplayDialog under={`${teller.path}/`} onClose={() => setReplaying(false)} />}
    </div>
  );
}
