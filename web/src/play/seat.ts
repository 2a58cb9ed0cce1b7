/** A seat at a game: what it sees, and the one way in which it changes anything. */
import { useRef, useState } from "preact/hooks";
import { post, type Refused } from "../api/client";
import type { Entry, Piece, Scene, SideIndex } from "../api/scene";
import { t } from "../language/text";
import type { Known, useConnection } from "./connection";
import { type Shown, type Speed, usePlayback } from "./playback";

export interface Seat {
  token: string;
  /** "seats/TOKEN", for `get` and `post` of what changes nothing. */
  path: string;
  scene: Scene;
  log: Entry[];
  /** The side that it commands. The umpire gives orders for the side that is awaited. */
  side: SideIndex | null;
  /** Draw this position, not the scene's, which is ahead of it while `playing`. */
  shown: Shown;
  playing: boolean;
  skip(): void;
  speed: Speed;
  setSpeed(speed: Speed): void;
  online: boolean;
  /** A change is on its way to the server. */
  busy: boolean;
  /** It is this seat's move, and nothing is being sent or played out. */
  mayOrder: boolean;
  /** Posts a change, such as act("orders", {orders}). If it fails the result is undefined, and `notice` says why. */
  act<Answer = unknown>(route: string, body?: object): Promise<{ scene: Scene; answer?: Answer } | undefined>;
  notice?: string;
  setNotice(notice: string | undefined): void;
  /** The id of the piece that the board and the panels are looking at. */
  selected?: string;
  select(id: string | undefined): void;
}

function commandedSide({ role, waiting }: Scene): SideIndex | null {
  if (role === "umpire") return waiting.side;
  return role === "spectator" ? null : role === "first" ? 0 : 1;
}

export function isInPlay({ status }: Piece): boolean {
  return status === "steady" || status === "fleeing";
}

export function useSeat(token: string, known: Known, connection: ReturnType<typeof useConnection>): Seat {
  const path = `seats/${token}`;
  const playback = usePlayback(known);
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const [notice, setNotice] = useState<string>();
  const [selected, select] = useState<string>();

  async function explain(refusal: Refused) {
    if (refusal.status !== 409) return setNotice(refusal.message);
    await connection.refresh();
    setNotice(t("The game moved on before that arrived, so it was not applied. This is the position now."));
  }

  async function act<Answer>(route: string, body: object = {}) {
    if (sending.current) return undefined;
    sending.current = true;
    setBusy(true);
    setNotice(undefined);
    playback.skip();
    try {
      const quoted = { revision: connection.latest.current?.scene.revision, ...connection.bookmark() };
      const reply = await post<{ scene: Scene; answer?: Answer }>(`${path}/${route}`, { ...body, ...quoted });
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

  const { waiting } = known.scene;
  const mayOrder = waiting.for === "orders" && waiting.yours && !busy && !playback.playing;
  const state = { side: commandedSide(known.scene), online: connection.online, busy, mayOrder };
  return { token, path, ...known, ...playback, ...state, act, notice, setNotice, selected, select };
}
