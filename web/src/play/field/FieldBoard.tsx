/** Commanding on a map: the table, with the selected unit's card over it and the order bar beneath. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Ground, Reach } from "../../api/scene";
import { useAnswer } from "../../api/useAnswer";
import { Marks, useFraming } from "../../guide/Marks";
import type { Tip } from "../../guide/tips";
import type { CalloutProps } from "../../map/Callout";
import { type Camera, NARROW } from "../../map/camera";
import { FieldMap } from "../../map/FieldMap";
import type { Mark } from "../../map/pieces/Tray";
import { pieceIn } from "../../map/position";
import { commands, isAllys, type Seat } from "../seat";
import { type Command, useCommand } from "./command";
import { GroupCard } from "./GroupCard";
import { frameOf } from "./group";
import { Help } from "./Help";
import { keyAction } from "./keys";
import { OrderBar } from "./OrderBar";
import { Arrival, Proposed, Ranges, SelectionBox } from "./Overlays";
import { PlanSheet } from "./PlanSheet";
import { ProposalPanel } from "./ProposalPanel";
import { clearestCorner, spotsToSpare } from "./placing";
import { pointing } from "./pointing";
import { isListed } from "./proposal";
import { UnitCard } from "./UnitCard";
import "./field.css";

/** Pixels to the inch at which a finger can place a unit. */
const FINGER_SCALE = 12;

/** As on a phone, whichever way it is held. */
const isCramped = ({ size: [width, height] }: Camera) => width < NARROW || height < NARROW / 1.5;

function useReach({ seat, piece }: Command): Reach | undefined {
  const wanted = piece?.place && commands(seat, piece) && !seat.playing;
  const query = wanted && new URLSearchParams({ unit: piece.id, revision: `${seat.scene.revision}` });
  const { reply, current } = useAnswer<Reach>(query ? `${seat.path}/reach?${query}` : undefined);
  return current ? reply : undefined;
}

function useMarks({ seat, group, aimed, shown, orderAt }: Command): Record<string, Mark | "selected"> {
  const chosen = isListed(shown) ? shown : undefined;
  return useMemo(() => {
    const marks: Record<string, Mark | "selected"> = {};
    for (const piece of seat.scene.position.pieces) if (isAllys(seat.scene, piece)) marks[piece.id] = "ally";
    for (const id of seat.mayOrder ? Object.keys(seat.scene.options) : []) marks[id] = "ready";
    for (const { tray } of aimed) if (tray && orderAt(tray)) marks[tray] = "target";
    for (const id of group.units ?? []) marks[id] = "selected";
    for (const { id } of group.units ? seat.scene.position.pieces : []) if (orderAt(id)) marks[id] = "target";
    if (seat.mayOrder && seat.scene.waiting.other) marks[seat.scene.waiting.other] = "aimed";
    if (chosen?.target) marks[chosen.tray ?? chosen.target] = "aimed";
    return marks;
  }, [seat.scene, seat.mayOrder, group.units, aimed, chosen]);
}

function calloutOf(command: Command): CalloutProps | undefined {
  const { seat, piece, group, standing, shown, ghost, tried } = command;
  const target = pieceIn(seat.scene.position, isListed(shown) ? shown.target : undefined);
  const place =
    ghost ??
    target?.place ??
    tried?.place ??
    standing ??
    piece?.place ??
    frameOf(group.pieces.flatMap(({ place }) => place ?? []));
  if (!shown || !place) return undefined;
  const content = <ProposalPanel command={command} proposal={shown} />;
  return { at: place.at, clear: Math.hypot(place.width, place.depth) / 2, spare: spotsToSpare(seat), content };
}

export function FieldBoard({ seat, ground, tip }: { seat: Seat; ground: Ground; tip?: Tip }) {
  const command = useCommand(seat, ground);
  const reach = useReach(command);
  const marks = useMarks(command);
  const board = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const [helping, setHelping] = useState(false);
  const flipped = seat.scene.role === "second";
  const over = seat.scene.waiting.for === "nothing" && !seat.playing;
  const gestures = pointing(command, reach);
  const callout = calloutOf(command);
  const piece = pieceIn(seat.shown.position, seat.selected);
  const focusTable = () => board.current?.querySelector<HTMLElement>(".map-view")?.focus();

  function onKeyDown(event: KeyboardEvent) {
    const control = (event.target as Element).closest(
      event.key === "Enter" ? "button, summary, select" : "select, dialog",
    );
    if (control || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = event.key === "?" ? () => setHelping(true) : keyAction(command, flipped, event);
    if (!action) return;
    event.preventDefault();
    focusTable();
    action();
  }

  useEffect(() => {
    const view = camera.current;
    if (view && isCramped(view) && piece?.place && !command.proposal) view.reveal(piece.place.at, FINGER_SCALE);
  }, [seat.selected]);

  const target = isListed(command.proposal) ? command.proposal.target : undefined;
  useEffect(() => {
    if (target && callout) camera.current?.reveal(callout.at);
  }, [target]);

  useFraming(camera, command, tip);

  // A button that gave an order has gone or is disabled, and would take the keyboard with it.
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body, main, .field :disabled")) focusTable();
  }, [seat.scene.revision, seat.selected, command.proposal === undefined]);

  const corner = useMemo(
    () => clearestCorner(camera.current, seat),
    [seat.selected, command.group.units === undefined, camera.current === null],
  );
  return (
    <div class="field" ref={board} {...{ onKeyDown }}>
      <div class="field-view">
        <FieldMap
          {...{ ground, flipped, marks, callout, camera, ...gestures, onKeyDown }}
          position={seat.shown.position}
          acting={seat.log[seat.shown.count - 1]}
          selected={seat.selected}
          under={
            <>
              <Ranges command={command} reach={reach} />
              <Arrival command={command} />
              {tip && <Marks tip={tip} />}
            </>
          }
        >
          <Proposed command={command} />
          {command.group.box && <SelectionBox box={command.group.box} />}
        </FieldMap>
        {piece && <UnitCard command={command} piece={piece} corner={corner} />}
        {command.group.units && <GroupCard command={command} corner={corner} />}
      </div>
      {seat.scene.role !== "spectator" && !over && (
        <OrderBar command={command} camera={camera} onHelp={() => setHelping(true)} />
      )}
      {command.subject && command.planning && (
        <PlanSheet
          seat={seat}
          subject={command.subject}
          {...command.planning}
          onClose={() => command.setPlanning(undefined)}
        />
      )}
      {helping && <Help onClose={() => setHelping(false)} />}
    </div>
  );
}
