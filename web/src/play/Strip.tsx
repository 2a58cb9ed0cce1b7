/** What is happening now: whose move it is, or the entry being played out. */
import { useEffect, useRef, useState } from "preact/hooks";
import { isServed } from "../api/client";
import type { Scene } from "../api/scene";
import { Button, IconButton } from "../components/controls";
import { Icon } from "../components/Icon";
import { useLasting } from "../components/lasting";
import { GuideSwitch, GuideWords } from "../guide/Guide";
import type { Guide } from "../guide/useGuide";
import { PassButton } from "../hotseat/Passing";
import { t } from "../language/text";
import { withoutCitation } from "./LogEntry";
import { Move } from "./Move";
import type { Speed } from "./playback";
import type { Seat } from "./seat";

const MOST_ANNOUNCED = 12;

export function SpeedPicker({ seat, id }: { seat: Seat; id?: string }) {
  const speeds = { slow: t("Slow"), normal: t("Normal"), fast: t("Fast"), instant: t("At once") };
  return (
    <select
      id={id}
      aria-label={t("Speed of play")}
      title={t("Speed of play")}
      value={seat.speed}
      onChange={(event) => seat.setSpeed(event.currentTarget.value as Speed)}
    >
      {Object.entries(speeds).map(([speed, label]) => (
        <option key={speed} value={speed}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** What to do on a map, for one who has never seen it. */
function guidance(scene: Scene): string | undefined {
  const idle = Object.keys(scene.options).length === 0;
  if (scene.waiting.prompt === "deployment") return idle ? undefined : t("Drag your units into the shaded zone.");
  return idle ? t("No unit has anything left to do.") : t("Drag a unit to move it, or select it to see its targets.");
}

function hasComputer({ sides, commanders = [] }: Scene): boolean {
  return [...sides, ...commanders].some(({ player }) => player !== "human");
}

function status(
  { scene, failure, playing, shown }: Seat,
  slow: boolean,
): [mood: string, headline: string, detail?: string] {
  const { waiting, verdict, role, miniatures } = scene;
  if (failure && !isServed()) return ["offline", "", failure.message];
  if (failure) return ["offline", t("Offline"), t("Trying to reach the server. Nothing is lost.")];
  if (slow) return ["thinking", hasComputer(scene) ? t("The computer is thinking…") : t("One moment…")];
  if (playing) return ["playing", "", shown.entry && withoutCitation(shown.entry)];
  if (waiting.for === "nothing") return ["over", t("The battle is over"), verdict];
  if (role === "spectator" && scene.ground && scene.position.pieces.length === 0)
    return ["waiting", "", `${waiting.text} ${t("Spectators see a unit once it and an enemy see each other.")}`];
  if (!waiting.yours) return ["waiting", "", waiting.text];
  if (waiting.for === "dice") return ["yours", t("Your roll")];
  if (miniatures) return ["yours", waiting.text];
  if (role === "umpire") return ["yours", "", waiting.text];
  if (waiting.queued)
    return [
      "yours",
      t("Your move"),
      `${t("Your orders will be carried out when your allies catch up.")} ${waiting.text}`,
    ];
  return ["yours", t("Your move"), waiting.unit ? waiting.text : scene.ground ? guidance(scene) : undefined];
}

export function Strip({ seat, guide, onResult }: { seat: Seat; guide?: Guide; onResult?(): void }) {
  const [mood, headline, detail] = status(seat, useLasting(seat.busy));
  const news = (
    <p>
      {headline && <b>{headline}</b>} <span>{detail}</span>
    </p>
  );
  return (
    <div class="strip" data-mood={mood}>
      {guide && !guide.skipped ? <GuideWords guide={guide}>{news}</GuideWords> : news}
      <SpeedPicker seat={seat} />
      {onResult && <Button onClick={onResult}>{t("Result")}</Button>}
      {seat.playing && (
        <Button onClick={seat.skip}>
          <Icon name="last" /> {t("Skip")}
        </Button>
      )}
      {seat.scene.role !== "spectator" && (
        <Move seat={seat} label={t("Undo")} disabled={!seat.scene.can_undo} onPress={() => seat.act("undo")}>
          <Icon name="undo" /> <span class="wide-only">{t("Undo")}</span>
        </Move>
      )}
      {seat.device && !seat.playing && <PassButton device={seat.device} />}
      {guide && <GuideSwitch guide={guide} />}
    </div>
  );
}

export function Notice({ seat }: { seat: Seat }) {
  if (!seat.notice) return null;
  return (
    <div class="seat-notice problem">
      <p role="alert">{seat.notice}</p>
      <IconButton icon="close" label={t("Dismiss")} onClick={() => seat.setNotice(undefined)} />
    </div>
  );
}

/** Tells a screen reader of each run of events once it has been played, and not entry by entry. */
export function Announcer({ seat: { log, playing, scene, shown } }: { seat: Seat }) {
  const told = useRef(shown.count);
  const [news, setNews] = useState("");
  useEffect(() => {
    if (playing) return;
    const events = log.slice(told.current).filter(({ depth }) => depth < 2);
    told.current = log.length;
    setNews([...events.slice(-MOST_ANNOUNCED).map(withoutCitation), scene.waiting.text].join(" "));
  }, [log, playing, scene]);
  return (
    <p class="announcer" aria-live="polite">
      {news}
    </p>
  );
}
