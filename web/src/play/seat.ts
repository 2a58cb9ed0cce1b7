/** A seat at a game: what it sees, and the one way in which it changes anything. */
import { useContext, useRef, useState } from "preact/hooks";
import { get, post, type Refused } from "../api/client";
import type { Commander, Piece, Scene, SideIndex } from "../api/scene";
import { type Device, DeviceContext, enterOthersRoll, entersOthersRoll } from "../hotseat/device";
import { t } from "../language/text";
import type { Known, useConnection } from "./connection";
import { type Shown, type Speed, usePlayback } from "./playback";

export interface Seat extends Known {
  token: string;
  /** "seats/TOKEN", for `get` and `post` of what changes nothing. */
  path: string;
  /** The side that it commands. The umpire gives orders for the side that is awaited. */
  side: SideIndex | null;
  /** It is the umpire's or a solo player's, and so may act for both sides. */
  keeper: boolean;
  /** Draw this position, not the scene's, which is ahead of it while `playing`. */
  shown: Shown;
  playing: boolean;
  skip(): void;
  speed: Speed;
  setSpeed(speed: Speed): void;
  online: boolean;
  /** Why it is not. */
  failure?: Refused;
  /** Where several people take turns on this device. */
  device?: Device;
  /** A change has been sent, and is not yet answered. */
  busy: boolean;
  /** It is this seat's move, and nothing is being sent or played out. */
  mayOrder: boolean;
  /** The game waits for dice that this seat may enter. */
  mayRoll: boolean;
  /** Posts a change, such as act("orders", {orders}). If it fails the result is undefined, and `notice` says why. */
  act<Answer = unknown>(route: string, body?: object): Promise<{ scene: Scene; answer?: Answer } | undefined>;
  notice?: string;
  setNotice(notice: string | undefined): void;
  /** The id of the piece that the board and the panels are looking at. */
  selected?: string;
  select(id: string | undefined): void;
  /** A hint's order, for the board to show before it is given. It lapses when the game changes. */
  suggested?: string;
  suggest(order: string | undefined): void;
}

function commandedSide({ role, waiting }: Scene): SideIndex | null {
  if (role === "umpire") return waiting.side;
  return role === "spectator" ? null : role === "first" ? 0 : 1;
}

/** The commander of a unit whose side has several. */
export function commanderOf({ commanders, sheets }: Scene, id: string): Commander | undefined {
  return commanders?.find(({ name }) => name === sheets[id]?.commander);
}

export function isComputers(scene: Scene, { id, side }: Piece): boolean {
  return (commanderOf(scene, id) ?? scene.sides[side]).player !== "human";
}

/** It is of the seat's own side, but takes another's orders. */
export function isAllys(scene: Scene, piece: Piece): boolean {
  const commander = commanderOf(scene, piece.id);
  return (
    scene.commander !== undefined && commander?.side === commandedSide(scene) && commander.name !== scene.commander
  );
}

export function commands({ scene, side }: Seat, piece: Piece): boolean {
  return piece.side === side && !isAllys(scene, piece);
}

/** For the files and replays of the whole game, which those who share a device may have without passing it. */
export function withUmpiresPath(seat: Seat): Seat {
  return seat.device ? { ...seat, path: `seats/${seat.device.game.seats.umpire}` } : seat;
}

export function isInPlay({ status }: Piece): boolean {
  return status === "steady" || status === "fleeing";
}

export function useSeat(token: string, known: Known, connection: ReturnType<typeof useConnection>): Seat {
  const device = useContext(DeviceContext);
  const playback = usePlayback(known, device?.lastSeen);
  const rollsForOther = device !== undefined && entersOthersRoll(device, known.scene);
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const [notice, setNotice] = useState<string>();
  const [selected, select] = useState<string>();
  const [suggestion, setSuggestion] = useState<{ order?: string; revision?: number }>({});

  async function explain(refusal: Refused) {
    if (refusal.status !== 409) return setNotice(refusal.message);
    await connection.refresh();
    setNotice(t("The game moved on before that arrived, so it was not applied. This is the position now."));
  }

  async function send<Answer>(route: string, body: object): Promise<{ scene: Scene; answer?: Answer }> {
    const revision = connection.latest.current?.scene.revision;
    const { epoch, from } = connection.bookmark();
    if (route !== "dice" || !rollsForOther) return post(`seats/${token}/${route}`, { ...body, revision, epoch, from });
    await enterOthersRoll(device, revision, body);
    return { scene: await get(`seats/${token}?epoch=${epoch}&from=${from}`) };
  }

  async function act<Answer>(route: string, body: object = {}) {
    if (sending.current) return undefined;
    sending.current = true;
    setBusy(true);
    setNotice(undefined);
    playback.skip();
    try {
      const reply = await send<Answer>(route, body);
      connection.accept(reply.scene);
      return reply;
    } catch (refusal) {
      await explain(refusal as Refused);
      return undefined;
    } finally {
      sending.current = false;
      setBusy(false);
    }
  }

  const { waiting, revision } = known.scene;
  return {
    token,
    path: `seats/${token}`,
    ...known,
    ...playback,
    side: commandedSide(known.scene),
    keeper: known.scene.keeper,
    online: !connection.failure,
    failure: connection.failure,
    device,
    busy,
    mayOrder: waiting.for === "orders" && waiting.yours && !busy && !playback.playing,
    mayRoll: (waiting.for === "dice" && waiting.yours) || rollsForOther,
    act,
    notice,
    setNotice,
    selected,
    select,
    suggested: suggestion.revision === revision ? suggestion.order : undefined,
    suggest: (order) => setSuggestion({ order, revision }),
  };
}
