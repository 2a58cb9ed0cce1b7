/** Dice-pool clashes, each carrying its losses and wear into the next. */

import { Button, Heading } from "../components/controls";
import { DiceDock } from "../components/Dice";
import { Form } from "../components/Form";
import { words } from "../components/format";
import { BesideOdds } from "../components/Odds";
import { Reasons } from "../components/Reasons";
import { useReply, useServices } from "../components/services";
import { t } from "../language/text";
import { isUnitKey, type UnitForm, unitForm } from "../referee/catalogue";
import type { Facts } from "../referee/facts";
import { type Answer, type Carried, isRefusal } from "../referee/referee";
import { type ClashGame, type Detachment, NOTHING_SAVED, nextId, withItem } from "../store/saved";
import { useStore } from "../store/store";
import { Detachments } from "./Detachments";
import { nameOf } from "./shared";

const SIDES = ["attacker", "defender"] as const;
type Side = (typeof SIDES)[number];

/** The two that were chosen, if they can still fight; otherwise the first that can. */
function opponents(game: ClashGame): Record<Side, Detachment> | undefined {
  const ready = game.detachments.filter(({ standing }) => standing === "ready");
  const chosen = (side: Side) => ready.find(({ id }) => id === game[side].id);
  const attacker = chosen("attacker") ?? ready.find((other) => other !== chosen("defender"));
  const enemy = ready.find(({ side }) => side !== attacker?.side);
  const defender = [chosen("defender"), enemy, ...ready].find((other) => other && other !== attacker);
  return attacker && defender && { attacker, defender };
}

/** Counts that are nothing and were never stated stay unstated. */
function carried(detachment: Detachment, { standing, ...changes }: Carried): Detachment {
  const news = Object.entries(changes).filter(
    ([name, value]) => name in detachment.facts || !["0", ""].includes(`${value}`),
  );
  return { ...detachment, standing, facts: { ...detachment.facts, ...Object.fromEntries(news) } };
}

/** P10: a position stated for the clash displaces the enemy's standing one. Of two that stand, the defender's holds. */
function partyFacts(game: ClashGame, pair: Record<Side, Detachment> | undefined, side: Side): Facts {
  const enemy =
    side === "attacker" ? { ...pair?.defender.facts, ...game.defender.circumstances } : game.attacker.circumstances;
  return { ...pair?.[side].facts, ...(Number(enemy.position) > 0 && { position: 0 }), ...game[side].circumstances };
}

function Party({ side, pair, faultAt }: { side: Side; pair: Record<Side, Detachment>; faultAt?: string[] }) {
  const { catalogue } = useServices();
  const { saved, save } = useStore();
  const game = saved.clash;
  const other = side === "attacker" ? "defender" : "attacker";
  const successes = unitForm(catalogue, "pool")?.key.keys?.filter(({ name }) => name === "successes") ?? [];
  const choose = (id: number) => {
    const otherId = id === pair[other].id ? pair[side].id : pair[other].id;
    save({ clash: { ...game, [side]: { ...game[side], id }, [other]: { ...game[other], id: otherId } } });
  };
  const stated = Object.entries(game[side].circumstances).map(([name, value]) => `${words(name)} ${value}`);
  return (
    <div class="party">
      <label class="row">
        <b>{words(side)}</b>
        <select
          aria-label={words(side)}
          value={pair[side].id}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {game.detachments.map((detachment) => (
            <option key={detachment.id} value={detachment.id} disabled={detachment.standing !== "ready"}>
              {nameOf(detachment)}
            </option>
          ))}
        </select>
      </label>
      <details class="menu">
        <summary>{stated.join(", ") || t("Circumstances, or successes rolled")}</summary>
        <Form
          keys={[...catalogue.circumstances, ...successes]}
          facts={game[side].circumstances}
          prefix={words(side)}
          faultAt={faultAt?.[0] === side ? faultAt.slice(1) : undefined}
          onChange={(circumstances) => save({ clash: { ...game, [side]: { id: pair[side].id, circumstances } } })}
        />
      </details>
    </div>
  );
}

function Log() {
  const { saved, save } = useStore();
  const game = saved.clash;
  const [last, ...earlier] = game.log;
  if (!last) return null;
  const takeBack = () =>
    save(
      { clash: { ...game, detachments: last.before.reduce(withItem, game.detachments), log: earlier } },
      t("The clash is taken back."),
    );
  return (
    <section class="panel" aria-label={t("Clashes so far")}>
      <h2>{t("Clashes so far")}</h2>
      {game.log.map(({ id, story, before }) => (
        <details class="fold" key={id}>
          <summary>
            {id}. {t("{attacker} against {defender}", { attacker: nameOf(before[0]), defender: nameOf(before[1]) })}
          </summary>
          <Reasons reasons={story} />
        </details>
      ))}
      <Button onClick={takeBack}>{t("Take back the last clash")}</Button>
    </section>
  );
}

export function Clash() {
  const { referee, catalogue } = useServices();
  const { saved, save, warn } = useStore();
  const { question } = unitForm(catalogue, "pool") as UnitForm;
  const game = saved.clash;
  const pair = opponents(game);
  const rules = saved.houseRules.pool ?? {};
  const party = (side: Side) => partyFacts(game, pair, side);
  const query = {
    ask: question.name,
    facts: { ...game.options, attacker: party("attacker"), defender: party("defender") },
    rules,
  };
  const { reply, current } = useReply("ask", pair && query);

  const carry = async ({ result_values: values, story = [] }: Answer) => {
    const rolled = (side: Side) => ({ ...party(side), successes: values?.[`${side}_successes`] ?? null });
    const after = await referee("carry", {
      ...game.options,
      attacker: rolled("attacker"),
      defender: rolled("defender"),
      rules,
    });
    if (isRefusal(after)) return warn(after.error);
    if (!pair) return;
    const detachments = SIDES.map((side) => carried(pair[side], after[side])).reduce(withItem, game.detachments);
    const log = [{ id: nextId(game.log), story, before: SIDES.map((side) => pair[side]) }, ...game.log];
    const [attacker, defender] = [pair.attacker, pair.defender].map(({ id }) => ({ id, circumstances: {} }));
    if (attacker && defender) save({ clash: { ...game, detachments, log, attacker, defender } });
  };

  const faultAt = isRefusal(reply) ? reply.at : undefined;
  const bothRolled = SIDES.every((side) => "successes" in game[side].circumstances);
  return (
    <>
      <Heading
        title={t("Clashes")}
        about={t("Dice-pool battles for a role-playing game. Losses and wear carry forward.")}
      />
      <BesideOdds reply={reply} current={current}>
        {pair && (
          <section class="panel" aria-label={t("Next clash")}>
            <h2>{t("Next clash")}</h2>
            {SIDES.map((side) => (
              <Party key={side} side={side} pair={pair} faultAt={faultAt} />
            ))}
            <Form
              keys={question.facts.filter((key) => !isUnitKey(key))}
              facts={game.options}
              onChange={(options) => save({ clash: { ...game, options } })}
            />
          </section>
        )}
        <Detachments />
        <Log />
        {game.detachments.length > 0 && (
          <Button kind="quiet" onClick={() => save({ clash: NOTHING_SAVED.clash }, t("The battle is cleared."))}>
            {t("Clear the battle")}
          </Button>
        )}
      </BesideOdds>
      <DiceDock query={query} reply={reply} rollLabel={bothRolled ? t("Settle") : t("Roll")} onSettled={carry} />
    </>
  );
}
