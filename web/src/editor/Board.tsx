/** The editor's map. A drag is shown as it goes, and changes the draft only when it is dropped. */
import { useMemo, useState } from "preact/hooks";
import type { Ground, Point, Position } from "../api/scene";
import { t } from "../language/text";
import { inch } from "../map/camera";
import { ARROWS, type Drag, FieldMap, type Pointer } from "../map/FieldMap";
import { contains, minus, plus } from "../map/geometry";
import { TurnHandle } from "../map/overlays";
import type { Facts } from "../referee/facts";
import { isOn } from "../referee/facts";
import { addItem, removeItem, useBench } from "./bench";
import { asPoint, cornersOf, factsAt, freeName, isWithin, listAt, type Path, withValue } from "./draft";
import { AreaHandles, FaultMark, ObjectiveHandle } from "./Handles";
import { changeDraft } from "./history";
import { facingPoint, onField, slidArea, turnedUnit, withCorner } from "./moves";
import { usePainting } from "./painting";
import { piecePath, piecesOf, withHeld } from "./picture";
import { FIRST_TOOL, Tools, toolHint } from "./Tools";

const KEY_TURN = 15;

export function newObjective(draft: Facts, at: Point): Facts {
  return { name: freeName(t("Objective"), listAt(draft, ["objectives"])), at };
}

export function Board({ ground }: { ground: Ground }) {
  const bench = useBench();
  const { draft, verdict, selected, select } = bench;
  const [tool, setTool] = useState(FIRST_TOOL);
  const [held, setHeld] = useState<{ path: Path; item: Facts }>();
  const painting = usePainting(bench, ground, tool);
  const resting = useMemo(() => piecesOf(draft, ground, verdict.sketch), [draft, ground, verdict.sketch]);
  const pieces = useMemo(() => withHeld(resting, held), [resting, held]);
  const position: Position = useMemo(
    () => ({ turn: 0, night: isOn(draft.night), pieces, last_seen: [], holders: [], scores: [0, 0] }),
    [pieces, draft.night],
  );
  const pieceAt = (path?: Path) => pieces.find(({ id }) => path && isWithin(path, piecePath(id)));
  const shownAt = (path: Path) => (held && isWithin(path, held.path) ? held.item : factsAt(draft, path));
  const chosen = pieceAt(selected);
  // As the FieldMap's own selection it would slide the map, to clear a card that the editor does not have.
  const marks = useMemo(() => chosen && { [chosen.id]: "selected" as const }, [chosen?.id]);

  function pathUnder({ piece, handle, at }: Pointer): Path | undefined {
    const [grip, index] = handle?.split(" ") ?? [];
    if (grip) return grip === "objective" ? ["objectives", Number(index)] : selected;
    if (piece) return piecePath(piece);
    const under = listAt(draft, ["terrain"]).flatMap((area, index) => (contains(cornersOf(area), at) ? [index] : []));
    return under.length ? ["terrain", under.at(-1) as number] : undefined;
  }

  function slid(path: Path, by: Point): Facts {
    const item = factsAt(draft, path);
    if (path[0] === "terrain") return slidArea(item, by);
    const from = pieceAt(path)?.place?.at ?? asPoint(item.at);
    return from ? { ...item, at: onField(ground, plus(from, by)) } : item;
  }

  function dragged(path: Path, pointer: Pointer, to: Point): Facts {
    const [grip, index] = pointer.handle?.split(" ") ?? [];
    if (grip === "corner" || grip === "edge")
      return withCorner(factsAt(draft, path), Number(index), grip === "edge", to);
    if (grip === "turn" && chosen?.place) return facingPoint(factsAt(draft, path), chosen.place, to);
    return slid(path, minus(to, pointer.at));
  }

  function onGrab(pointer: Pointer): Drag | undefined {
    if (tool.use !== "select") return tool.use === "objective" ? undefined : painting.begin(pointer.at);
    const inSelected = selected?.[0] === "terrain" && contains(cornersOf(factsAt(draft, selected)), pointer.at);
    // An area must be selected before it is dragged, or a crowded map could not be panned.
    const path = pointer.piece || pointer.handle ? pathUnder(pointer) : inSelected ? selected : undefined;
    if (!path) return undefined;
    select(path);
    return {
      move: (to) => setHeld({ path, item: dragged(path, pointer, to) }),
      drop(to) {
        changeDraft((old) => withValue(old, path, dragged(path, pointer, to)));
        setHeld(undefined);
      },
      cancel: () => setHeld(undefined),
    };
  }

  function onTap(pointer: Pointer) {
    if (tool.use === "brush") return painting.dab(pointer.at);
    if (tool.use === "objective") addItem(bench, ["objectives"], newObjective(draft, onField(ground, pointer.at)));
    else select(pathUnder(pointer));
    setTool({ ...tool, use: "select" });
  }

  function nudged(path: Path, [right, down]: Point, turning: boolean): Facts {
    if (!turning || !chosen?.place) return slid(path, [right * inch(ground), -down * inch(ground)]);
    return turnedUnit(factsAt(draft, path), chosen.place, chosen.place.facing + (right + down) * KEY_TURN);
  }

  function onKeyDown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!selected) return;
    if (arrow)
      changeDraft((old) => withValue(old, selected, nudged(selected, arrow, event.shiftKey)), `keys ${selected}`);
    else if (event.key === "Delete" || event.key === "Backspace") removeItem(bench, selected);
    else if (event.key === "Escape") select(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <Tools tool={tool} onChange={setTool} />
      <div class="editor-map" data-tool={tool.use}>
        <FieldMap {...{ ground, position, onGrab, onTap, onKeyDown }} marks={marks}>
          {listAt(draft, ["objectives"]).map((_, index) => {
            const path = ["objectives", index];
            const at = asPoint(shownAt(path).at);
            return (
              at && <ObjectiveHandle key={index} at={at} index={index} selected={isWithin(selected ?? [], path)} />
            );
          })}
          {verdict.problems.map(({ at, fatal }, index) => {
            const piece = fatal && pieceAt(at);
            return piece && <FaultMark key={index} piece={piece} />;
          })}
          {tool.use === "select" && selected?.[0] === "terrain" && <AreaHandles area={cornersOf(shownAt(selected))} />}
          {tool.use === "select" && chosen?.place && <TurnHandle place={chosen.place} />}
          {painting.trace}
        </FieldMap>
      </div>
      <small class="editor-hint">{toolHint(tool)}</small>
    </>
  );
}
