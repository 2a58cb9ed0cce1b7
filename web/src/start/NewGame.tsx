/** The one dialog between a scenario and its game. */
import { useEffect, useState } from "preact/hooks";
import { isServed, post } from "../api/client";
import { type DraftCheck, type DraftKeys, readDraft, readExample, rulesetOf } from "../api/drafts";
import type { Seats } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import { Button, Problem, Sheet } from "../components/controls";
import { useLasting } from "../components/lasting";
import { NeedsServer } from "../components/NeedsServer";
import { missingArmies } from "../editor/check";
import { withMiniatures, withoutMiniatures } from "../editor/conversion";
import { factsAt, scenarioOf, unitsOf, withMap } from "../editor/draft";
import { openInEditor } from "../editor/history";
import { t, tn } from "../language/text";
import { PaperButton } from "../paper/PaperDialog";
import { asText, type Facts } from "../referee/facts";
import { WithServices } from "../referee/WithServices";
import {
  type Command,
  type Commander,
  CommanderChoice,
  changesFor,
  isHere,
  isPerson,
  usualCommands,
  WingChoices,
} from "./Commanders";
import { HouseRules } from "./HouseRules";
import { rememberGame, shareDevice } from "./remembered";
import { type SeatLink, SendLinks } from "./SendLinks";
import { draftSource, type Source } from "./source";
import { Toggle } from "./Toggle";

export function takeSeat(_: Seats, token: string) {
  location.hash = `seat/${token}`;
}

/** A new game, and whom its seats are for. */
interface Made {
  seats: Seats;
  commands: Command[];
  /** Two people at a real table keep one record, and so share the umpire's seat. */
  shared: boolean;
}

/** Remembers the game, and gives the token for its address. Whoever commands both sides, or neither, is the umpire. */
function settleIn({ seats, commands, shared }: Made): string {
  const here = commands.filter(({ commander }) => isHere(commander));
  const [only, other] = here;
  if (other && !shared && here.some(({ commander }) => commander === "friend_here"))
    return shareDevice(
      seats,
      here.map(({ seat }) => seat),
    );
  const token = seats[!only || other || shared ? "umpire" : only.seat] as string;
  rememberGame(token, seats);
  return token;
}

function friendsLinks({ seats, commands, shared }: Made): SeatLink[] {
  if (shared) {
    const about = t("At a real table you keep the game together. With this link, either of you may settle anything.");
    return [{ seat: t("Umpire"), token: seats.umpire as string, about }];
  }
  return commands
    .filter(({ commander }) => commander === "friend")
    .map((command) => {
      const whole = commands.find(({ side }) => side === command.side)?.label;
      const seat = command.wing === undefined ? command.label : `${whole} (${command.label})`;
      const about = t("Whoever has this link commands {side}, and sees only what that side knows.", { side: seat });
      return { seat, token: seats[command.seat] as string, about };
    });
}

export async function makeGame(source: Source, commands: Command[], ownDice = false): Promise<Seats> {
  const player = ({ commander }: Command) => (isPerson(commander) ? "human" : commander);
  const players = commands.filter(({ wing }) => wing === undefined).map(player);
  const wings = commands.filter(({ wing }) => wing !== undefined);
  const wing_players = wings.map((each) => `${each.side + 1}/${each.wing}=${player(each)}`);
  return (await post<{ seats: Seats }>("games", { ...source, players, wing_players, own_dice: ownDice })).seats;
}

/** `token` is the seat that this browser should take, at `#seat/TOKEN`. */
type OnStarted = (seats: Seats, token: string) => void;

/** The way into a game that has been made. If friends elsewhere need links, `links` shows those first. */
export function useEntering(onStarted: OnStarted) {
  const [made, setMade] = useState<Made & { token: string }>();
  function enter(game: Made) {
    const token = settleIn(game);
    if (game.commands.some(({ commander }) => commander === "friend")) setMade({ ...game, token });
    else onStarted(game.seats, token);
  }
  const links = made && <SendLinks links={friendsLinks(made)} onDone={() => onStarted(made.seats, made.token)} />;
  return { enter, links };
}

interface SetupProps {
  source: Source;
  read: Facts;
  keys: DraftKeys;
  mine?: number;
  onMade(made: Made): void;
}

function Setup({ source, read, keys, mine, onMade }: SetupProps) {
  const [draft, setDraft] = useState(read);
  const [chosen, setChosen] = useState<Record<string, Commander>>({});
  const [ownDice, setOwnDice] = useState(false);
  const [attempt, setAttempt] = useState<"starting" | Error>();
  // The computer may have the first move.
  const slow = useLasting(attempt === "starting");
  const { reply, failure } = useAnswer<DraftCheck>("drafts/check", scenarioOf(draft));
  const ruleset = rulesetOf(keys, draft);
  const miniatures = ruleset.has_field && draft.field === "none";
  const canSearch = !miniatures && !ruleset.is_tracker;
  const commands = usualCommands(read, reply?.wings, mine).map((command) => {
    const commander = chosen[command.seat] ?? command.commander;
    return { ...command, commander: commander.startsWith("search") && !canSearch ? "cards" : commander };
  });
  const sides = commands.filter(({ wing }) => wing === undefined);
  const wingsOf = (side: number) => commands.filter((command) => command.side === side && command.wing !== undefined);
  const choose = (command: Command, commander: Commander) =>
    setChosen({ ...chosen, ...changesFor(commands, command, commander) });
  const idle = sides.find(
    ({ side, commander }) =>
      isPerson(commander) && wingsOf(side).length > 0 && wingsOf(side).every((wing) => wing.commander !== "side"),
  );
  const problem = [
    ...missingArmies(draft).filter(({ at }) => factsAt(draft, at).army),
    ...(reply?.problems ?? []),
  ].find(({ fatal }) => fatal);
  const unitless =
    idle && t("Every wing has a commander of its own, so {side} has no units left for a person.", { side: idle.label });
  const fault =
    problem?.text ?? unitless ?? failure?.message ?? (attempt instanceof Error ? attempt.message : undefined);

  const scenario = draft === read ? source : { ...draftSource(draft), house_rules: source.house_rules };
  // Real miniatures are played with no map, but their table is laid out by it.
  const withItsMap =
    miniatures && read.field !== "none"
      ? { ...draftSource(withoutMiniatures(draft)), house_rules: source.house_rules }
      : scenario;

  async function start() {
    setAttempt("starting");
    onMade({
      seats: await makeGame(scenario, commands, ownDice),
      commands,
      shared: miniatures && commands.filter(({ commander }) => isPerson(commander)).length > 1,
    });
  }

  // On a field, the size of an enemy's army would tell what is hidden or still to come.
  const sidesOf = (who: Commander) => commands.filter(({ commander }) => commander === who).map(({ side }) => side);
  const onlookers = [sidesOf("me"), ...sidesOf("friend_here").map((side) => [side])].filter((own) => own.length > 0);
  const isSecret = (side: number) => ruleset.has_field && !miniatures && onlookers.some((own) => !own.includes(side));
  const strength = (side: number) =>
    [
      tn("{count} unit", "{count} units", unitsOf(draft, side).length),
      ruleset.has_field && reply?.points && tn("{count} point", "{count} points", reply.points[side] ?? 0),
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <>
      {sides.map((each) => (
        <CommanderChoice
          key={each.side}
          side={each.side}
          canSearch={canSearch}
          name={each.label}
          about={isSecret(each.side) ? "" : strength(each.side)}
          value={each.commander}
          onChange={(commander) => choose(each, commander)}
        >
          {wingsOf(each.side).length > 0 && (
            <WingChoices wings={wingsOf(each.side)} canSearch={canSearch} onChange={choose} />
          )}
        </CommanderChoice>
      ))}
      {!isServed() && sidesOf("friend_here").length > 0 && <NeedsServer />}
      <small class="commanders-note">
        {t("The cards give each enemy unit a character of its own. The computer plans ahead, and plays to win.")}
      </small>
      <Toggle
        name={t("Own dice")}
        help={t("You roll real dice, and enter what they show")}
        on={ownDice}
        onChange={setOwnDice}
      />
      {ruleset.has_field && read.field !== "none" && (
        <Toggle
          name={t("Real miniatures")}
          help={t("No map: you move and measure on your own table")}
          on={miniatures}
          onChange={(on) => setDraft(on ? withMiniatures(draft) : withoutMiniatures(draft))}
        />
      )}
      <details class="fold house-rules">
        <summary>{t("House rules")}</summary>
        <WithServices>
          <HouseRules
            ruleset={ruleset}
            rules={factsAt(draft, ["house_rules"])}
            faultAt={problem?.at.slice(1).map(String)}
            onChange={(rules) => setDraft(withMap(draft, ["house_rules"], rules))}
          />
        </WithServices>
      </details>
      <div class="toolbar">
        <PaperButton source={withItsMap} disabled={problem !== undefined} />
      </div>
      <div class="actions">
        {fault && <Problem>{fault}</Problem>}
        <Button onClick={() => openInEditor(draft)}>{t("Open in the editor")}</Button>
        <Button
          kind="primary"
          disabled={!(reply || failure) || problem !== undefined || idle !== undefined || attempt === "starting"}
          onClick={() => start().catch(setAttempt)}
        >
          {slow ? t("One moment…") : t("Start the game")}
        </Button>
      </div>
    </>
  );
}

interface Props {
  source: Source;
  /** In place of the scenario's own name. */
  title?: string;
  /** The side that the user is offered, unless the scenario gives one to a person. */
  mine?: number;
  onStarted: OnStarted;
  onClose(): void;
}

export function NewGame({ source, title, mine, onStarted, onClose }: Props) {
  const keys = useAnswer<DraftKeys>("drafts/keys");
  const [read, setRead] = useState<Facts>();
  const [fault, setFault] = useState<Error>();
  const { enter, links } = useEntering(onStarted);
  useEffect(() => {
    const reading =
      "example" in source ? readExample(source.example) : readDraft(new Blob([source.scenario]), "scenario");
    reading.then(setRead, setFault);
  }, []);

  if (links) return links;
  const failure = fault ?? keys.failure;
  return (
    <Sheet title={title || asText(read?.name) || t("New game")} onClose={onClose}>
      {failure && <Problem>{failure.message}</Problem>}
      {read && keys.reply && <Setup source={source} read={read} keys={keys.reply} mine={mine} onMade={enter} />}
    </Sheet>
  );
}
