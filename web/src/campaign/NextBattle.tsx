/** From the armies to a game, and from the finished game back to the armies. */
import { useState } from "preact/hooks";
import type { Home, Seats } from "../api/home";
import type { Scene } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { Button, Menu, Problem } from "../components/controls";
import { download } from "../components/download";
import { Warnings } from "../components/Warnings";
import { t } from "../language/text";
import { FieldMap } from "../map/FieldMap";
import { NewGame } from "../start/NewGame";
import { hotSeatGame } from "../start/remembered";
import { type Checked, type Chosen, SourcePicker, useSource } from "../start/source";
import { useOtherTabs } from "../store/tabs";
import { type Change, type Notes, note, notesOn, rememberedCampaigns, type Standing } from "./standing";

interface Props {
  token: string;
  standing: Standing;
  change: Change;
}

function GameBegun({
  game,
  scene,
  change,
  onDrop,
}: {
  game: NonNullable<Notes["game"]>;
  scene: Scene;
  change: Change;
  onDrop(): void;
}) {
  const over = scene.waiting.for === "nothing" && scene.verdict !== "";
  return (
    <div>
      <h2>{scene.name}</h2>
      <p>{over ? scene.verdict : scene.waiting.text}</p>
      <div class="toolbar">
        {over && (
          <Button kind="primary" onClick={() => change("apply", { seat: game.umpire })}>
            {t("Take in the result")}
          </Button>
        )}
        <a class={over ? "button" : "button primary"} href={`#seat/${game.seat}`}>
          {over ? t("Open the game") : t("Continue the game")}
        </a>
        <Button kind="quiet" onClick={onDrop}>
          {t("Set this game aside")}
        </Button>
      </div>
    </div>
  );
}

/** Those that could be this campaign's, and are no other's. Only the host's browser is told of the server's games. */
function OtherGames({ token, standing: { show }, change }: Props) {
  const others = rememberedCampaigns().filter((other) => other !== token);
  const theirs = others.map((other) => notesOn(other).game?.umpire);
  const games = (useAnswer<Home>("home").reply?.games ?? []).filter(
    ({ over, rules, sides, seats }) =>
      over &&
      rules === show.rules &&
      show.sides.some(({ name }) => sides.includes(name)) &&
      !theirs.includes(seats.umpire),
  );
  const asked = { games: games.map(({ id }) => id) };
  const untaken = useAnswer<typeof asked>(games.length > 0 ? "campaigns/untaken" : undefined, asked).reply?.games;
  const choices = games
    .filter(({ id }) => untaken?.includes(id))
    .map(({ name, verdict, seats }) => ({
      label: `${name}: ${verdict}`,
      pick: () => change("apply", { seat: seats.umpire }),
    }));
  return <Menu label={t("Take in a saved game")} choices={choices} />;
}

function Preview({ scene }: { scene?: Checked["scene"] }) {
  if (!scene?.ground) return null;
  return (
    <figure>
      <FieldMap ground={scene.ground} position={scene.position} preview />
    </figure>
  );
}

function Planning(props: Props) {
  const { token, standing } = props;
  const fought = standing.show.battles.length;
  const [chosen, choose] = useState<Chosen>();
  const [starting, setStarting] = useState(false);
  const ground = useSource(chosen) ?? (fought === 0 ? notesOn(token).founding : undefined);
  const next = useAnswer<{ text: string; warnings: string[] }>(`campaigns/${token}/scenario`, {
    ...ground,
    revision: standing.revision,
  });
  const source = next.reply && { scenario: next.reply.text };
  const scene = useAnswer<Checked>(source && "scenarios/check", source).reply?.scene;
  const ready = next.current && source;
  const started = (seats: Seats, seat: string) => {
    note(token, { game: { seat, umpire: seats.umpire ?? "", after: fought } });
    location.hash = `#seat/${seat}`;
  };
  const save = () =>
    source && download(`${scene?.name}.yaml`, new Blob([source.scenario], { type: "application/yaml" }));
  return (
    <>
      <div>
        <h2>
          {t("Battle {number}", { number: fought + 1 })}
          {scene && `: ${scene.name}`}
        </h2>
        {next.failure && <Problem>{next.failure.message}</Problem>}
        <Warnings warnings={next.reply?.warnings ?? []} />
        <div class="toolbar">
          <Button kind="primary" disabled={!ready} onClick={() => setStarting(true)}>
            {t("Fight the next battle")}
          </Button>
          <Button disabled={!ready || !scene} onClick={save}>
            {t("Download the scenario")}
          </Button>
        </div>
        <details class="menu">
          <summary>{t("Fight on other ground")}</summary>
          <SourcePicker value={chosen} rules={standing.show.rules} onChange={choose} />
          {chosen && <Button onClick={() => choose(undefined)}>{t("Back to the first ground")}</Button>}
        </details>
        <OtherGames key={standing.revision} {...props} />
      </div>
      <Preview scene={scene && { ...scene, position: { ...scene.position, pieces: [] } }} />
      {starting && source && <NewGame source={source} onStarted={started} onClose={() => setStarting(false)} />}
    </>
  );
}

export function NextBattle(props: Props) {
  const { token, standing, change } = props;
  const [kept, setKept] = useState(notesOn(token).game);
  useOtherTabs(() => setKept(notesOn(token).game));
  const game = kept?.after === standing.show.battles.length ? kept : undefined;
  const { reply: scene, failure } = useAnswer<Scene>(game && `seats/${hotSeatGame(game.seat)?.token ?? game.seat}`);
  const drop = () => {
    note(token, { game: undefined });
    setKept(undefined);
  };
  return (
    <section class="panel next-battle" aria-label={t("The next battle")}>
      {game && scene && (
        <>
          <GameBegun game={game} scene={scene} change={change} onDrop={drop} />
          <Preview scene={scene} />
        </>
      )}
      {(!game || failure) && <Planning {...props} />}
    </section>
  );
}
