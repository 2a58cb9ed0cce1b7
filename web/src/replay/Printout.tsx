/** The report on paper: the field at the end, the losses, and the events without their dice. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Replay } from "../api/scene";
import { FieldMap } from "../map/FieldMap";
import { BriefingTexts } from "../play/Briefings";
import { Losses } from "./Losses";
import { Title } from "./Replay";
import { timelineOf } from "./timeline";

export function Printout({ replay }: { replay: Replay }) {
  const { ground, log } = replay;
  const ending = useMemo(() => timelineOf(replay).positionAt(log.length), [replay]);
  const [printing, setPrinting] = useState(false);
  useLayoutEffect(() => addEventListener("beforeprint", () => setPrinting(true)), []);
  // The map measures itself, which it cannot do while printing, so it waits out of sight.
  return (
    <div class="printout">
      <Title replay={replay} />
      <figure>{ground && <FieldMap ground={ground} position={ending} />}</figure>
      {printing && (
        <>
          <Losses replay={replay} position={ending} />
          <div class="account">
            <BriefingTexts briefings={replay.briefings} />
            {log.map(({ depth, text }, index) =>
              depth === 0 ? <h3 key={index}>{text}</h3> : depth === 1 && <p key={index}>{text}</p>,
            )}
          </div>
        </>
      )}
    </div>
  );
}
