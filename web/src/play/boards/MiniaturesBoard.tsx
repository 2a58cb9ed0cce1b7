/** The board of `field: none`: the clerk's view of two armies that stand on a real table. */
import { useState } from "preact/hooks";
import type { GameQuestion } from "../../api/board";
import type { Piece } from "../../api/scene";
import { Button } from "../../components/controls";
import { useServices } from "../../components/services";
import { t } from "../../language/text";
import { PlanSheet } from "../field/PlanSheet";
import { Move } from "../Move";
import { UnitName } from "../Roster";
import { commands, isComputers, isInPlay, type Seat } from "../seat";
import { Blocks } from "./Blocks";
import { CardFace } from "./CardFace";
import { CardOrder } from "./CardOrder";
import { UnitChanges } from "./EditUnit";
import { EndGame } from "./EndGame";
import type { Parties } from "./QuestionFacts";
import { Plans, RoleNotes } from "./Roles";
import { questionTitle, TableQuestion } from "./TableQuestion";
import { Counter, Desk, IdleDesk, Profile, Tabletop } from "./Tabletop";

const ORDER = "order";

/** The units picked, by id, and what is being asked about them. */
interface Business {
  units: string[];
  enemies: string[];
  asking?: GameQuestion | typeof ORDER;
}

const NONE: Business = { units: [], enemies: [] };

/** The first unit picked acts, and one of the other side is its enemy. A spell may be aimed at a friend. */
function withPick(business: Business, piece: Piece, first: Piece | undefined): Business {
  const { units, enemies, asking } = business;
  const asked = asking === ORDER ? undefined : asking;
  if (!first || asking === ORDER) return { units: [piece.id], enemies: [] };
  const toggled = (ids: string[]) =>
    ids.includes(piece.id) ? ids.filter((id) => id !== piece.id) : [...(asked?.several ? ids : []), piece.id];
  const atFriend = asked?.name === "fantasy.cast";
  if (piece.side !== first.side || atFriend) return { ...business, enemies: toggled(enemies) };
  return toggled(units).length > 0 ? { ...business, units: toggled(units) } : NONE;
}

function Questions({
  seat,
  parties,
  onAsk,
  onClose,
}: {
  seat: Seat;
  parties: Parties;
  onAsk(asking: Business["asking"]): void;
  onClose(): void;
}) {
  const [[unit], [enemy]] = parties;
  const [planning, setPlanning] = useState(false);
  if (!unit) return null;
  const asks = seat.keeper && seat.scene.waiting.for === "orders" && isInPlay(unit);
  const { questions = [] } = seat.scene.board;
  const byCards = isComputers(seat.scene, unit);
  const title = enemy ? t("{attacker} against {defender}", { attacker: unit.name, defender: enemy.name }) : unit.name;
  const order = (
    <Button kind={byCards ? "primary" : undefined} onClick={() => onAsk(ORDER)}>
      {t("Ask its card for an order")}
    </Button>
  );
  return (
    <Desk
      title={title}
      onClose={onClose}
      actions={asks && !enemy && (byCards || seat.scene.role === "umpire") && order}
    >
      {asks && questions.length > 0 && (
        <p class="advice">
          {enemy ? t("What is to be settled?") : t("Pick its enemy, if it has one, and a question.")}
        </p>
      )}
      <div class="chips">
        {asks &&
          questions.map((asked) => (
            <Button key={asked.name} kind="chip" onClick={() => onAsk(asked)}>
              {questionTitle(asked)}
            </Button>
          ))}
        {asks && !enemy && unit.wing && commands(seat, unit) && (
          <Button kind="chip" onClick={() => setPlanning(true)}>
            {t("Plan…")}
          </Button>
        )}
      </div>
      {planning && <PlanSheet seat={seat} subject={unit.id} onClose={() => setPlanning(false)} />}
      {!enemy && <UnitChanges seat={seat} piece={unit} />}
      <Profile seat={seat} piece={unit} />
    </Desk>
  );
}

function Turn({ seat, onOrders }: { seat: Seat; onOrders?(): void }) {
  const { waiting, board, position } = seat.scene;
  if (waiting.for !== "orders") return <IdleDesk seat={seat} />;
  if (!seat.keeper)
    return (
      <IdleDesk seat={seat} advice={t("This seat only follows the game. Things are settled from the umpire's seat.")} />
    );
  const isFaceDown = (piece: Piece) =>
    isInPlay(piece) && !piece.host && board.roles?.[piece.id] && !board.roles[piece.id]?.card;
  const actions = (
    <>
      <EndGame seat={seat} />
      {position.pieces.some(isFaceDown) && (
        <Move seat={seat} onPress={() => seat.act("table/deal")}>
          {t("Deal the cards")}
        </Move>
      )}
      <Move seat={seat} kind={onOrders ? undefined : "primary"} onPress={() => seat.act("table/next")}>
        {t("Next turn")}
      </Move>
      {onOrders && (
        <Move seat={seat} kind="primary" onPress={onOrders}>
          {t("Give orders")}
        </Move>
      )}
    </>
  );
  return (
    <IdleDesk
      seat={seat}
      advice={t("Move your miniatures. Pick a unit when there is something to settle.")}
      news={board.questions?.length === 0 ? <Plans seat={seat} /> : undefined}
      actions={actions}
    />
  );
}

export function MiniaturesBoard({ seat }: { seat: Seat }) {
  const { questions } = useServices().catalogue;
  const { pieces } = seat.shown.position;
  const [business, setBusiness] = useState(NONE);
  const { roles = {} } = seat.scene.board;
  const named = (ids: string[]) => ids.flatMap((id) => pieces.filter((piece) => piece.id === id));
  const parties: Parties = [named(business.units), named(business.enemies)];
  const [unit] = parties[0];
  const { asking } = business;
  const clear = () => setBusiness(NONE);

  const ask = (asked: Business["asking"]) => {
    const facts = asked === ORDER ? [] : questions.find(({ name }) => name === asked?.name)?.facts;
    const hasEnemy = facts?.some(({ name }) => name === "enemy") ?? true;
    setBusiness({ ...business, enemies: hasEnemy ? business.enemies : [], asking: asked });
  };
  const pick = (piece: Piece) => {
    seat.skip();
    seat.select(piece.id);
    setBusiness(withPick(business, piece, unit));
  };
  const counter = (piece: Piece) => {
    const party = parties.findIndex((members) => members.includes(piece));
    const manner = roles[piece.id]?.manner;
    const card = roles[piece.id]?.card ?? piece.card;
    return (
      <Counter
        key={piece.id}
        piece={piece}
        picked={party >= 0}
        part={[t("Unit"), t("Enemy")][party]}
        onPick={() => pick(piece)}
      >
        {(card || piece.id in roles) && isInPlay(piece) && !piece.host && <CardFace card={card} />}
        {manner && isInPlay(piece) && <CardFace card={manner} />}
        <UnitName
          piece={{ ...piece, states: seat.scene.sheets[piece.id]?.states }}
          pieces={pieces}
          board={seat.scene.board_name}
        />
        {isInPlay(piece) && <RoleNotes seat={seat} piece={piece} />}
        {!seat.scene.is_tracker && <Blocks piece={piece} />}
      </Counter>
    );
  };

  const ordersFor = (piece?: Piece) => piece && (() => setBusiness({ units: [piece.id], enemies: [], asking: ORDER }));

  function desk() {
    if (!unit)
      return (
        <Turn
          seat={seat}
          onOrders={ordersFor(pieces.find((piece) => piece.side === seat.scene.waiting.side && roles[piece.id]?.due))}
        />
      );
    if (!asking) return <Questions seat={seat} parties={parties} onAsk={ask} onClose={clear} />;
    if (asking !== ORDER) {
      // Some facts of a melee go by a unit's place in it.
      const key = asking.several
        ? parties
            .flat()
            .map(({ id }) => id)
            .join()
        : asking.name;
      return (
        <TableQuestion
          key={key}
          seat={seat}
          asked={asking}
          parties={parties}
          onSettled={clear}
          onClose={() => ask(undefined)}
        />
      );
    }
    const next = pieces
      .slice(pieces.indexOf(unit) + 1)
      .find((piece) => piece.side === unit.side && (roles[piece.id]?.due ?? (isInPlay(piece) && !piece.host)));
    return <CardOrder key={unit.id} seat={seat} piece={unit} onNext={ordersFor(next)} onClose={clear} />;
  }
  return (
    <Tabletop seat={seat} army={(_, army) => army.map(counter)}>
      {desk()}
    </Tabletop>
  );
}
