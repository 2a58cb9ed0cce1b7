/** From the armies to a game, and from the finished game back to the armies. */
import { useState } from "preact/hooks";
import type { BattleRequest } from "../api/generate";
import type { Home, Seats } from "../api/home";
import type { Preview, Scene } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { Button, Menu, Problem } from "../components/controls";
import { downloadYaml } from "../components/download";
import { Warnings } from "../components/Warnings";
import { language, t } from "../language/text";
import { FieldMap } from "../map/FieldMap";
import { PaperButton } from "../paper/PaperDialog";
import { BriefingTexts } from "../play/Briefings";
import { MeasuredOdds } from "../quick/BattleSheet";
import { NewGame } from "../start/NewGame";
import { hotSeatGame } from "../start/remembered";
import { type Chosen, SourcePicker, useSource } from "../start/source";
import { useOtherTabs } from "../store/tabs";
import { BattleProgress, useBattleJob } from "./generating";
import { type CampaignProps, type Change, campaignOfGame, type Notes, note, notesOn } from "./standing";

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
function OtherGames({ token, standing: { show }, change }: CampaignProps) {
  const hasOurArmies = (sides: string[]) => {
    const isThere = ({ name }: { name: string }) => sides.includes(name);
    return show.war ? show.sides.slice(0, 2).every(isThere) : show.sides.some(isThere);
  };
  const games = (useAnswer<Home>("home").reply?.games ?? []).filter(
    ({ over, rules, sides, seats }) =>
      over && rules === show.rules && hasOurArmies(sides) && (campaignOfGame(seats.umpire ?? "") ?? token) === token,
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

function Ground({ scene }: { scene?: Pick<Preview, "ground" | "position"> }) {
  if (!scene?.ground) return null;
  return (
    <figure>
      <FieldMap ground={scene.ground} position={scene.position} preview />
    </figure>
  );
}

/** The campaign gives either its next scenario, or the request from which that is generated. */
interface Next {
  text?: string;
  request?: BattleRequest;
  warnings: string[];
}

/** The same request gives the same battle, which is kept only to spare the wait. */
function useGenerated(token: string, request?: BattleRequest) {
  const from = JSON.stringify([language(), request]);
  const [kept, setKept] = useState(notesOn(token).generated);
  const job = useBattleJob(from, (made, warnings) => {
    note(token, { generated: { from, made, warnings } });
    setKept({ from, made, warnings });
  });
  return { job, generated: request && kept?.from === from ? kept : undefined };
}

function Planning(props: CampaignProps) {
  const { token, standing } = props;
  const { battles, war, sides, rules } = standing.show;
  const [chosen, choose] = useState<Chosen>();
  const [starting, setStarting] = useState(false);
  const ground = useSource(chosen) ?? (battles.length === 0 ? notesOn(token).founding : undefined);
  const next = useAnswer<Next>(`campaigns/${token}/scenario`, { ...ground, revision: standing.revision });
  const request = next.reply?.request;
  const { job, generated } = useGenerated(token, request);
  const text = next.reply?.text ?? generated?.made.text;
  const source = text === undefined ? undefined : { scenario: text };
  const scene = useAnswer<Preview>(source && "scenarios/preview", { ...source, seat: "spectator" }).reply;
  const ready = next.current && source;
  const started = (seats: Seats, seat: string) => {
    const umpire = seats.umpire ?? "";
    const begun = [...(notesOn(token).begun ?? []), umpire];
    note(token, { game: { seat, umpire, after: battles.length }, begun, mine: seat === seats.second ? 1 : 0 });
    location.hash = `#seat/${seat}`;
  };
  return (
    <>
      <div>
        <h2>
          {t("Battle {number}", { number: battles.length + 1 })}
          {scene && `: ${scene.name}`}
        </h2>
        {request && !generated && <p>{war?.next}</p>}
        {scene?.briefings && <BriefingTexts briefings={scene.briefings} />}
        {next.failure && <Problem>{next.failure.message}</Problem>}
        <Warnings warnings={next.reply?.warnings ?? []} />
        <BattleProgress {...job} />
        {generated && <MeasuredOdds made={generated.made} warnings={generated.warnings} />}
        <div class="toolbar">
          {request && !generated ? (
            <Button
              kind={sides.some(({ can_spend }) => can_spend) ? undefined : "primary"}
              disabled={!next.current || job.isUnderWay}
              onClick={() => job.start(() => request)}
            >
              {t("March to the next battle")}
            </Button>
          ) : (
            <>
              <Button kind="primary" disabled={!ready} onClick={() => setStarting(true)}>
                {t("Fight the next battle")}
              </Button>
              <Button disabled={!ready || !scene} onClick={() => scene && text && downloadYaml(scene.name, text)}>
                {t("Download the scenario")}
              </Button>
              {scene?.ground && source && <PaperButton source={source} disabled={!ready} />}
            </>
          )}
        </div>
        <details class="menu">
          <summary>{t("Fight on other ground")}</summary>
          <SourcePicker value={chosen} rules={rules} onChange={choose} />
          {chosen && (
            <Button onClick={() => choose(undefined)}>
              {war ? t("Back to the war's own ground") : t("Back to the first ground")}
            </Button>
          )}
        </details>
        <OtherGames key={standing.revision} {...props} />
      </div>
      <Ground scene={scene && { ...scene, position: { ...scene.position, pieces: [] } }} />
      {starting && source && (
        <NewGame source={source} mine={notesOn(token).mine} onStarted={started} onClose={() => setStarting(false)} />
      )}
    </>
  );
}

export function NextBattle(props: CampaignProps) {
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
          <Ground scene={scene} />
        </>
      )}
      {(!game || failure) && <Planning {...props} />}
    </section>
  );
}
