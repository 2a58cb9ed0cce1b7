/** Games to go back to: those that this browser has sat at, and for the host all that are saved. */
import { useState } from "preact/hooks";
import { send } from "../api/client";
import type { SavedGame } from "../api/home";
import type { Role, Scene } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { Button, IconButton } from "../components/controls";
import { language, t, tn } from "../language/text";
import { useStore } from "../store/store";
import { forgetGame, holdsSeat, type RememberedGame, rememberedGames } from "./remembered";

const SHOWN_AT_FIRST = 4;

interface LineProps {
  name: string;
  sides: string[];
  state: string;
  when?: string;
  links: { label: string; token: string }[];
  onForget?(): void;
  onRemove?(): void;
}

function GameLine({ name, sides, state, when, links, onForget, onRemove }: LineProps) {
  return (
    <li class="game-line" aria-label={name}>
      <div>
        <h3>{name}</h3>
        <p>{state}</p>
        <small>
          {[
            sides.length > 0 && t("{one} against {other}", { one: sides[0] as string, other: sides[1] as string }),
            when,
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </div>
      <div class="toolbar">
        {links.map(({ label, token }) => (
          <a key={token} class="button" href={`#seat/${token}`}>
            {label}
          </a>
        ))}
        {onForget && <IconButton icon="close" label={t("Forget this game")} onClick={onForget} />}
        {onRemove && <IconButton icon="bin" label={t("Remove this game")} onClick={onRemove} />}
      </div>
    </li>
  );
}

const goLabel = (over: boolean) => (over ? t("Look back") : t("Continue"));

/** The seat that this browser took, or the only person's. Otherwise the host must say who he is. */
function linksOf(game: SavedGame, known?: RememberedGame): LineProps["links"] {
  const { first, second, umpire } = game.seats;
  const token = known?.token ?? (first && second ? undefined : (first ?? second ?? umpire));
  if (token) return [{ label: goLabel(game.over), token }];
  const labels: [Role, string][] = [
    ["first", game.sides[0]],
    ["second", game.sides[1]],
    ["umpire", t("Umpire")],
  ];
  return labels.map(([role, label]) => ({ label, token: game.seats[role] as string }));
}

function Saved({ game, known, onRemove }: { game: SavedGame; known?: RememberedGame; onRemove(): void }) {
  const when = new Date(game.changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  if (game.error)
    return <GameLine name={game.file} sides={[]} state={game.error} when={when} links={[]} onRemove={onRemove} />;
  return (
    <GameLine
      name={game.name}
      sides={game.sides}
      state={game.over ? game.verdict : game.waiting}
      when={when}
      links={linksOf(game, known)}
      onRemove={onRemove}
    />
  );
}

function Remembered({ token, onForget }: { token: string; onForget(): void }) {
  const { reply: scene, failure } = useAnswer<Scene>(`seats/${token}`);
  if (failure)
    return (
      <GameLine
        name={t("A game that cannot be opened")}
        sides={[]}
        state={failure.message}
        links={[]}
        onForget={onForget}
      />
    );
  if (!scene) return null;
  const over = scene.waiting.for === "nothing";
  return (
    <GameLine
      name={scene.name}
      sides={scene.sides.map(({ name }) => name)}
      state={over ? scene.verdict : scene.waiting.text}
      links={[{ label: goLabel(over), token }]}
      onForget={onForget}
    />
  );
}

export function Games({ saved }: { saved: SavedGame[] }) {
  const [remembered, setRemembered] = useState(rememberedGames);
  const [removed, setRemoved] = useState<string[]>([]);
  const { warn } = useStore();
  const [all, setAll] = useState(false);
  const forget = (token: string) => {
    forgetGame(token);
    setRemembered(rememberedGames());
  };
  const knownOf = (game: SavedGame) => remembered.find(({ token }) => !game.error && holdsSeat(game, token));
  const remove = async (game: SavedGame) => {
    if (
      !confirm(t("Remove {name} for all its players? Its file goes to the folder called removed.", { name: game.name }))
    )
      return;
    await send("DELETE", `files/${game.id}`);
    setRemoved((ids) => [...ids, game.id]);
    for (const token of Object.values(game.seats ?? {})) forget(token);
  };
  const lines = [
    ...saved
      .filter(({ id }) => !removed.includes(id))
      .sort((one, other) => Number(one.over ?? true) - Number(other.over ?? true))
      .map((game) => (
        <Saved
          key={game.file}
          game={game}
          known={knownOf(game)}
          onRemove={() => remove(game).catch(({ message }) => warn(message))}
        />
      )),
    ...remembered
      .filter(({ token }) => !saved.some((game) => !game.error && holdsSeat(game, token)))
      .map(({ token }) => <Remembered key={token} token={token} onForget={() => forget(token)} />),
  ];
  const hidden = all ? 0 : lines.length - SHOWN_AT_FIRST;
  if (lines.length === 0) return null;
  return (
    <section>
      <h2 class="group">{t("Your games")}</h2>
      <ul class="game-lines">{all ? lines : lines.slice(0, SHOWN_AT_FIRST)}</ul>
      {hidden > 0 && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {tn("Show {count} more game", "Show {count} more games", hidden)}
        </Button>
      )}
    </section>
  );
}
