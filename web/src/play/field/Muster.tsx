/** The units still to deploy. Drag one onto the table, or press it and then place its ghost. */
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Piece, Point } from "../../api/scene";
import { t } from "../../language/text";
import type { Camera } from "../../map/camera";
import { emblemOf } from "../../map/pieces/Tray";
import { pieceIn } from "../../map/position";
import type { Command } from "./command";
import { ableIn } from "./proposal";

interface MusterProps {
  command: Command;
  camera: RefObject<Camera>;
}

function Recruit({ command, camera, piece }: MusterProps & { piece: Piece }) {
  const carried = useRef(false);
  const lastX = useRef(0);
  const [dragging, setDragging] = useState(false);
  const { group } = command;
  const inGroup = group.units?.includes(piece.id) ?? false;
  const whom = (inGroup && command.subject) || piece.id;

  /** Where on the field the pointer is, once it has left the tray. */
  function spot(event: PointerEvent): Point | undefined {
    const view = camera.current;
    if (!view || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return undefined;
    const pixel = view.pixelOf(event);
    return pixel[1] < view.size[1] ? view.fieldAt(pixel) : undefined;
  }

  function onPointerDown(event: PointerEvent) {
    carried.current = false;
    lastX.current = event.clientX;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  /** If the browser scrolled the tray itself, it would take every drag that starts out sideways. */
  function scrollTray({ currentTarget, pointerType, clientX }: PointerEvent) {
    if (pointerType === "touch") (currentTarget as Element).parentElement?.scrollBy(lastX.current - clientX, 0);
    lastX.current = clientX;
  }

  function onPointerMove(event: PointerEvent) {
    const to = spot(event);
    if (!to) return carried.current || scrollTray(event);
    carried.current = true;
    setDragging(true);
    command.send(whom, { to });
  }

  async function onPointerUp(event: PointerEvent) {
    const to = spot(event);
    if (to) await command.confirm(command.send(whom, { to }));
    setDragging(false);
  }

  function onClick({ shiftKey }: MouseEvent) {
    if (!carried.current && (shiftKey || group.units)) group.toggle(piece.id);
    else if (!carried.current) command.send(piece.id, {});
    carried.current = false;
  }

  const onPointerCancel = () => setDragging(false);
  const listeners = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onClick };
  return (
    <button
      type="button"
      class={`map-side-${piece.side}`}
      data-piece={piece.id}
      data-dragging={dragging || undefined}
      aria-pressed={inGroup || command.piece === piece}
      {...listeners}
    >
      <svg viewBox="-14 -14 28 28" aria-hidden="true">
        <path d={emblemOf(piece)} />
      </svg>
      {piece.name}
    </button>
  );
}

export function Muster(props: MusterProps) {
  const { scene } = props.command.seat;
  const waiting = ableIn(scene, "deployment").flatMap((id) => pieceIn(scene.position, id) ?? []);
  return (
    <fieldset class="field-muster" aria-label={t("Units to deploy")}>
      {waiting.map((piece) => (
        <Recruit key={piece.id} {...props} piece={piece} />
      ))}
    </fieldset>
  );
}
