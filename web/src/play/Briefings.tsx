import { useState } from "preact/hooks";
import type { Briefing } from "../api/scene";
import { t } from "../language/text";
import "./log.css";

export function BriefingTexts({ briefings = [] }: { briefings?: Briefing[] }) {
  return (
    <>
      {briefings.map(({ side, title, text }) => (
        <div key={title} data-side={side ?? undefined}>
          {side !== null && <h3>{title}</h3>}
          {text.split("\n").map((paragraph, index) => (
            <p key={index}>{paragraph}</p>
          ))}
        </div>
      ))}
    </>
  );
}

/** Above a log. It stays open or shut as its reader leaves it. */
export function Briefings({ briefings, startsOpen }: { briefings?: Briefing[]; startsOpen: boolean }) {
  const [open, setOpen] = useState(startsOpen);
  if (!briefings) return null;
  return (
    <details class="briefings" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("Briefing")}</summary>
      <BriefingTexts briefings={briefings} />
    </details>
  );
}
