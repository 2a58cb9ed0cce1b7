/** A battle or a game, to step through. It fills its parent, and calls no server. */
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Entry, Position, Replay } from "../api/scene";
import { words } from "../components/format";
import { TabStrip } from "../components/TabStrip";
import { t } from "../language/text";
import { FieldMap } from "../map/FieldMap";
import { pieceIn } from "../map/position";
import { Briefings } from "../play/Briefings";
import { Log } from "../play/Log";
import { Profile } from "../play/Profile";
import { Roster } from "../play/Roster";
import { Controls } from "./Controls";
import { Losses, Scoreboard } from "./Losses";
import { eventAt, timelineOf } from "./timeline";
import { useTransport, useTransportKeys } from "./transport";
import "./replay.css";

type Panel = "log" | "armies" | "result";

export function Title({ replay: { name, rules, seed, battle, verdict } }: { replay: Replay }) {
  const dice = seed === undefined ? [] : [t("Seed {seed}, battle {battle}", { seed, battle: battle ?? 0 })];
  return (
    <div class="replay-title">
      <h1>{name}</h1>
      <p>
        <b>{verdict}</b> <span>{[words(rules), ...dice].join(" · ")}</span>
      </p>
    </div>
  );
}

/** Says what is happening, or at the end how it ended. */
function Caption({
  replay,
  position,
  entry,
  ended,
}: {
  replay: Replay;
  position: Position;
  entry?: Entry;
  ended: boolean;
}) {
  const side = ended ? replay.winner : pieceIn(position, entry?.unit)?.side;
  return (
    <p class="caption" data-side={side ?? undefined} data-weighty={ended || entry?.depth === 0 || undefined}>
      <span>{(ended && replay.verdict) || (entry?.text ?? t("Before the battle"))}</span>
    </p>
  );
}

/** `children` are buttons for its heading. */
export function ReplayView({ replay, children }: { replay: Replay; children?: ComponentChildren }) {
  const { log, ground, sides, board_name } = replay;
  const timeline = useMemo(() => timelineOf(replay), [replay]);
  const transport = useTransport(log, timeline);
  const { place, playing } = transport;
  const position = useMemo(() => timeline.positionAt(place), [timeline, place]);
  const ending = useMemo(() => timeline.positionAt(timeline.end), [timeline]);
  const [panel, setPanel] = useState<Panel>("log");
  const [selected, select] = useState<string>();
  const [picked, setPicked] = useState<number>();
  const event = eventAt(log, timeline, place);
  const sheet = replay.sheets[selected ?? ""];
  const tabs = { log: t("Log"), ...(ground && { armies: t("Armies") }), result: t("Result") };
  useTransportKeys(transport);

  const pickEntry = (index: number) => {
    setPicked(index);
    transport.go(index + 1);
  };
  const pickPiece = (id: string | undefined) => {
    select(id);
    if (id) setPanel("armies");
  };
  const roster = (
    <div class="replay-scroll">
      <Roster position={position} sides={sides} board={board_name} selected={selected} onSelect={select}>
        <div class="unit-sheet">{sheet && <Profile sheet={sheet} piece={pieceIn(position, selected)} />}</div>
      </Roster>
    </div>
  );
  return (
    <div class="replay" data-panel={panel} data-fieldless={ground ? undefined : ""}>
      <header>
        <Title replay={replay} />
        <Scoreboard replay={replay} position={position} ending={ending} />
        <div class="replay-actions">{children}</div>
      </header>
      <div class="replay-stage">
        {ground ? (
          <FieldMap ground={ground} position={position} acting={event[0]} selected={selected} onSelect={pickPiece} />
        ) : (
          roster
        )}
      </div>
      <div class="replay-deck">
        <div role="status" aria-live={playing ? "off" : "polite"}>
          <Caption replay={replay} position={position} entry={event[0]} ended={place === timeline.end} />
        </div>
        <Controls timeline={timeline} transport={transport} />
      </div>
      <div class="replay-panel">
        <TabStrip<Panel> tabs={tabs} shown={panel} onShow={setPanel} />
        {panel === "log" && <Briefings briefings={replay.briefings} startsOpen={false} />}
        {panel === "log" && (
          <Log
            entries={log}
            cite={(rule) => replay.cited[rule]}
            current={picked === place - 1 ? picked : place - Math.max(event.length, 1)}
            onPick={pickEntry}
            pieces={ending.pieces}
          />
        )}
        {panel === "armies" && roster}
        {panel === "result" && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <section class="replay-scroll" aria-label={t("Result")} tabIndex={0}>
            <p class="verdict">{replay.verdict}</p>
            <Losses replay={replay} position={ending} />
          </section>
        )}
      </div>
    </div>
  );
}
