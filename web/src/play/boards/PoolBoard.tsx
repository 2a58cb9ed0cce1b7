/** The board of `rules: pool`: detachments as blocks, paired off one clash at a time. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Detachment } from "../../api/board";
import type { Option, Piece } from "../../api/scene";
import { ScalarInput } from "../../components/inputs";
import { named, t } from "../../language/text";
import { pieceIn } from "../../map/position";
import { asText, type Facts, type Value } from "../../referee/facts";
import { Move } from "../Move";
import { statusWord } from "../Roster";
import type { Seat } from "../seat";
import { Blocks } from "./Blocks";
import { UnitChanges } from "./EditUnit";
import { LastClash } from "./LastClash";
import { keepNextClash, recallNextClash } from "./nextClash";
import { Pairing } from "./Pairing";
import { Counter, Desk, giveOrder, IdleDesk, mayAct, Profile, Tabletop, TurnActions } from "./Tabletop";

function Wear({ wear = 0, most_wear }: Detachment & { wear?: number }) {
  return (
    <span class="wear" role="img" aria-label={t("Wear {wear} of {most}", { wear, most: most_wear })}>
      {t("Wear")}
      {Array.from({ length: most_wear }, (_, index) => (
        <i key={index} class={index < wear ? "worn" : undefined} />
      ))}
    </span>
  );
}

function Face({ seat, piece }: { seat: Seat; piece: Piece }) {
  const detachment = seat.scene.board.detachments?.[piece.id];
  const acted = detachment?.acted && piece.side === seat.scene.waiting.side && !seat.playing;
  const status = statusWord(piece, seat.scene.board_name) || (acted && t("Has acted"));
  return (
    <>
      <span class="who">
        <b>{piece.name}</b>
        {detachment && (
          <small>
            {[named(detachment.category), t("value {value}", { value: detachment.value })].filter(Boolean).join(" · ")}
          </small>
        )}
      </span>
      <Blocks piece={piece} heroes={detachment?.heroes} />
      <span class="notes">
        {detachment && piece.models > 0 && <Wear {...detachment} wear={piece.wear} />}
        {status && <span class={piece.status === "fleeing" ? "tag strong" : "tag"}>{status}</span>}
      </span>
    </>
  );
}

function Split({ seat, most, give }: { seat: Seat; most: number; give(blocks: string): void }) {
  const half = Math.ceil(most / 2);
  const [blocks, setBlocks] = useState<Value | undefined>(half);
  const key = { name: "blocks", type: "integer", help: "", takes: "", required: true, min: 1, max: most } as const;
  return (
    <div class="split">
      <ScalarInput of={key} label={t("Blocks to split off")} value={blocks} onChange={setBlocks} />
      <Move seat={seat} onPress={() => give(asText(blocks))}>
        {t("Split off")}
      </Move>
    </div>
  );
}

function Regrouping({ seat, piece, option }: { seat: Seat; piece: Piece; option: Option }) {
  const give = async (orders: string) => (await giveOrder(seat, piece, orders)) && seat.select(undefined);
  const name = (id: string) => pieceIn(seat.scene.position, id)?.name ?? "";
  if (option.most)
    return <Split seat={seat} most={option.most} give={(blocks) => give(`split ${piece.id} ${blocks}`)} />;
  const choices = option.targets?.map(({ id, text }) => ({ text, label: t("Merge into {unit}", { unit: name(id) }) }));
  return (
    <>
      {(choices ?? [option]).map(({ text = "", label }) => (
        <Move key={text} seat={seat} onPress={() => give(text)}>
          {label}
        </Move>
      ))}
    </>
  );
}

export function PoolBoard({ seat }: { seat: Seat }) {
  const { scene, selected, select } = seat;
  const [left] = useState(() => recallNextClash(seat));
  const [aimedAt, aimAt] = useState(left?.defender);
  const [facts, setFacts] = useState<Facts>(left?.facts ?? {});
  const find = (id?: string) => pieceIn(seat.shown.position, id);
  const picked = find(selected);
  const mine = mayAct(seat);
  const options = (mine && scene.options[selected ?? ""]) || [];
  const targets = options.find(({ order }) => order === "attack")?.targets?.map(({ id }) => id) ?? [];
  const defender = targets.includes(aimedAt ?? "") ? find(aimedAt) : undefined;
  useLayoutEffect(() => left && select(left.attacker), []);
  useEffect(
    () => keepNextClash(seat, picked && defender && { attacker: picked.id, defender: defender.id, facts }),
    [picked?.id, defender?.id, facts, scene.revision],
  );

  const putDown = () => {
    select(undefined);
    aimAt(undefined);
  };
  const pick = ({ id }: Piece) => {
    seat.skip();
    setFacts({});
    aimAt(targets.includes(id) && id !== aimedAt ? id : undefined);
    if (!targets.includes(id)) select(id === selected ? undefined : id);
  };
  const partOf = (piece: Piece) =>
    piece === defender ? t("Defender") : piece === picked && targets.length > 0 ? t("Attacker") : undefined;
  const advice = scene.free_play
    ? t("Pick the attacker, and then the defender.")
    : t("Pick one of your detachments. Each may attack or regroup once a turn.");
  const counter = (piece: Piece) => (
    <Counter
      key={piece.id}
      piece={piece}
      part={partOf(piece)}
      picked={piece === picked || piece === defender}
      onPick={() => pick(piece)}
    >
      <Face seat={seat} piece={piece} />
    </Counter>
  );
  return (
    <Tabletop seat={seat} army={(_, pieces) => pieces.map(counter)}>
      {picked && defender ? (
        <Pairing
          key={picked.id + defender.id}
          seat={seat}
          pair={{ attacker: picked, defender }}
          facts={facts}
          onChange={setFacts}
          onClose={putDown}
        />
      ) : picked ? (
        <Desk title={picked.name} onClose={putDown}>
          {targets.length > 0 && <p class="advice">{t("Pick an enemy to see the odds of a clash.")}</p>}
          <div class="choices">
            {options
              .filter(({ order }) => order !== "attack")
              .map((option) => (
                <Regrouping key={picked.id + option.label} seat={seat} piece={picked} option={option} />
              ))}
          </div>
          <UnitChanges seat={seat} piece={picked} />
          <Profile seat={seat} piece={picked} />
        </Desk>
      ) : (
        <IdleDesk
          seat={seat}
          advice={mine ? advice : undefined}
          news={<LastClash seat={seat} />}
          actions={mine && <TurnActions seat={seat} />}
        />
      )}
    </Tabletop>
  );
}
