/** Games to go back to: those that this browser has sat at, and for the host all that are saved. */
import { useState } from "preact/hooks";
import { isServed } from "../api/client";
import { peopleOf, type SavedGame } from "../api/home";
import type { Scene } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { Button, IconButton } from "../components/controls";
import { t, tn } from "../language/text";
import { forgetGame, holdsSeat, type RememberedGame, rememberedGames, shareDevice } from "./remembered";
import { FileButtons, SavedLine } from "./SavedLine";

export const SHOWN_AT_FIRST = 4;
/** Above a quick start, which must stay in sight. */
const SHOWN_AT_A_TABLE = 2;

const goLabel = (over: boolean) => (over ? t("Look back") : t("Continue"));
const linkTo = (token: string | undefined, label: string) => ({ label, href: `#seat/${token}` });
const versus = (one: string, other: string) => t("{one} against {other}", { one, other });

/** The seat that this browser took, or the only person's. Several people may take turns here, or one say who he is. */
function linksOf({ seats, sides, over, free_play }: SavedGame, known?: RememberedGame) {
  const people = peopleOf(seats);
  const go = goLabel(over);
  if (people.length < 2) return [linkTo(known?.token ?? seats[people[0] ?? "umpire"], go)];
  if (free_play) return [linkTo(known?.token ?? seats.umpire, go)];
  const together = (label: string) => ({ ...linkTo(seats.spectator, label), onClick: () => shareDevice(seats) });
  if (known && (over || known.here || [seats.umpire, seats.spectator].includes(known.token)))
    return [linkTo(known.token, go)];
  if (known) return [linkTo(known.token, go), together(t("On this device"))];
  if (!isServed()) return [together(go)];
  const label = (seat: string) => seat.replace(/^first|^second/, (role) => sides[role === "first" ? 0 : 1]);
  return [
    ...people.map((seat) => linkTo(seats[seat], label(seat))),
    linkTo(seats.umpire, t("Umpire")),
    together(t("On this device")),
  ];
}

function Saved({ game, known, onRemoved }: { game: SavedGame; known?: RememberedGame; onRemoved(): void }) {
  const line = game.error
    ? { name: game.file, state: game.error }
    : {
        name: game.name,
        state: game.over ? game.verdict : game.waiting,
        about: versus(...game.sides),
        links: linksOf(game, known),
      };
  return (
    <SavedLine {...line} changed={game.changed}>
      <FileButtons file={game} kind="game" onRemoved={onRemoved} />
    </SavedLine>
  );
}

function isAmong(atTableBy: string[] | undefined, game: Pick<SavedGame, "rules" | "has_field">): boolean {
  return !atTableBy || (!game.has_field && atTableBy.includes(game.rules));
}

function Remembered({ token, atTableBy, onForget }: { token: string; atTableBy?: string[]; onForget(): void }) {
  const { reply: scene, failure } = useAnswer<Scene>(`seats/${token}`);
  const forget = <IconButton icon="close" label={t("Forget this game")} onClick={onForget} />;
  if (failure && !atTableBy)
    return (
      <SavedLine name={t("A game that cannot be opened")} state={failure.message}>
        {forget}
      </SavedLine>
    );
  if (!scene || !isAmong(atTableBy, { rules: scene.rules, has_field: scene.ground !== null })) return null;
  const over = scene.waiting.for === "nothing";
  return (
    <SavedLine
      name={scene.name}
      state={over ? scene.verdict : scene.waiting.text}
      about={versus(scene.sides[0].name, scene.sides[1].name)}
      links={[linkTo(token, goLabel(over))]}
    >
      {forget}
    </SavedLine>
  );
}

interface GamesProps {
  saved: SavedGame[];
  /** Only those that have no field and one of these rules. */
  atTableBy?: string[];
  /** How many older ones will be in `saved` after `onShowAll`. */
  unlisted?: number;
  onShowAll?(): void;
}

export function Games({ saved, atTableBy, unlisted = 0, onShowAll }: GamesProps) {
  const [remembered, setRemembered] = useState(rememberedGames);
  const [removed, setRemoved] = useState<string[]>([]);
  const [all, setAll] = useState(false);
  const forget = (token: string) => {
    forgetGame(token);
    setRemembered(rememberedGames());
  };
  const knownOf = (game: SavedGame) => remembered.find(({ token }) => !game.error && holdsSeat(game, token));
  const drop = (game: SavedGame) => {
    setRemoved((ids) => [...ids, game.id]);
    for (const token of Object.values(game.seats ?? {})) if (token) forget(token);
  };
  const lines = [
    ...saved
      .filter((game) => !removed.includes(game.id) && isAmong(atTableBy, game))
      .sort((one, other) => Number(one.over ?? true) - Number(other.over ?? true))
      .map((game) => <Saved key={game.file} game={game} known={knownOf(game)} onRemoved={() => drop(game)} />),
    ...((atTableBy && saved.length > 0) || unlisted > 0 ? [] : remembered)
      .filter(({ token }) => !saved.some((game) => !game.error && holdsSeat(game, token)))
      .map(({ token }) => (
        <Remembered key={token} token={token} atTableBy={atTableBy} onForget={() => forget(token)} />
      )),
  ];
  // A guest's games tell their kind only as each is looked up, so they cannot be counted.
  const most = !atTableBy ? SHOWN_AT_FIRST : saved.length > 0 ? SHOWN_AT_A_TABLE : lines.length;
  const hidden = all ? 0 : Math.max(lines.length - most, 0) + unlisted;
  const showAll = () => {
    setAll(true);
    onShowAll?.();
  };
  if (lines.length + unlisted === 0) return null;
  return (
    <section>
      <h2 class="group">{t("Your games")}</h2>
      <ul class="saved-lines">{all ? lines : lines.slice(0, most)}</ul>
      {hidden > 0 && (
        <Button kind="quiet" onClick={showAll}>
          {tn("Show {count} more game", "Show {count} more games", hidden)}
        </Button>
      )}
    </section>
  );
}
