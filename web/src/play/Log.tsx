/** The referee's account. It scrolls by itself, so give it a height. It calls no server, and a report can use it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry, Piece } from "../api/scene";
import { Button } from "../components/controls";
import { t, tn } from "../language/text";
import { type Cite, LogEntry } from "./LogEntry";
import "./log.css";

/** Only the entries near the one on show are in the page, so that thousands cost no more than hundreds. */
const PAGE = 100;
const NEAR_THE_END_PX = 60;

interface Props {
  entries: Entry[];
  cite?: Cite;
  /** The index of the entry on show in a replay. Without it, the log follows its end. */
  current?: number;
  onPick?(index: number): void;
  /** Marks each entry with the side of its unit. */
  pieces?: Piece[];
  label?: string;
}

export function Log({ entries, cite, current, onPick, pieces = [], label = t("Log") }: Props) {
  const frame = useRef<HTMLElement>(null);
  const [more, setMore] = useState({ before: 0, after: 0, around: current });
  /** The last entry at the time that the reader scrolled away from it. */
  const [left, setLeft] = useState<number>();
  const { before, after } = more.around === current ? more : { before: 0, after: 0 };
  const page = Math.floor(Math.min(current ?? left ?? entries.length, entries.length) / PAGE);
  const from = Math.max(0, (page - 1 - before) * PAGE);
  const to = Math.min(entries.length, (page + 2 + after) * PAGE);
  const sides = new Map(pieces.map(({ id, side }) => [id, side]));

  useLayoutEffect(() => {
    const box = frame.current;
    if (box && current === undefined && left === undefined && entries.length > 0) box.scrollTop = box.scrollHeight;
  }, [entries.length, current, left]);
  useLayoutEffect(() => {
    const box = frame.current;
    const row = current === undefined ? null : box?.querySelector<HTMLElement>("[aria-current]");
    if (!box || !row) return;
    const top = row.offsetTop - box.scrollTop;
    if (top < 0 || top + row.offsetHeight > box.clientHeight) box.scrollTop = row.offsetTop - box.clientHeight / 3;
  }, [current]);

  const noteScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }) => {
    const atEnd = to === entries.length && box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END_PX;
    setLeft(atEnd ? undefined : (left ?? entries.length));
  };
  const when = (index: number) =>
    current === undefined || index < current ? undefined : index === current ? "now" : "later";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="log" ref={frame} aria-label={label} tabIndex={0} onScroll={noteScroll}>
      {entries.length === 0 && <p class="empty">{t("Nothing has happened yet.")}</p>}
      {from > 0 && (
        <Button kind="quiet" onClick={() => setMore({ before: before + 3, after, around: current })}>
          {tn("{count} earlier entry", "{count} earlier entries", from)}
        </Button>
      )}
      <ol>
        {entries.slice(from, to).map((entry, offset) => (
          <LogEntry
            key={from + offset}
            index={from + offset}
            entry={entry}
            side={sides.get(entry.unit ?? "")}
            cite={cite}
            when={when(from + offset)}
            onPick={onPick && (() => onPick(from + offset))}
          />
        ))}
      </ol>
      {to < entries.length && (
        <Button kind="quiet" onClick={() => setMore({ before, after: after + 3, around: current })}>
          {tn("{count} later entry", "{count} later entries", entries.length - to)}
        </Button>
      )}
      {current === undefined && left !== undefined && left < entries.length && (
        <button type="button" class="primary chip latest" onClick={() => setLeft(undefined)}>
          {t("Go to the latest")}
        </button>
      )}
    </section>
  );
}
