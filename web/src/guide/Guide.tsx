/** The guide's words and buttons. They stand in the strip, where they can cover nothing. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../components/controls";
import { t, tc } from "../language/text";
import { SECOND_BATTLE } from "./FirstBattle";
import { CHAPTERS, type Chapter, type Lesson } from "./tips";
import type { Guide } from "./useGuide";
import "./guide.css";

function titleOf(chapter: Chapter | "finish" = "finish"): string {
  return {
    deploy: tc("guide", "Deploy"),
    move: tc("guide", "Move"),
    charge: tc("guide", "Charge"),
    roll: tc("guide", "Read a roll"),
    finish: tc("guide", "Fight it out"),
  }[chapter];
}

/** The map hears the keys, so it gets the focus back from a button that has done its work. */
const focusMap = () => document.querySelector<HTMLElement>(".seat .map-view")?.focus();

function Chapters({ lesson: { chapter, learnt }, over }: { lesson: Lesson; over: boolean }) {
  const count = CHAPTERS.filter((each) => learnt[each]).length;
  return (
    <>
      <h2>{over ? tc("guide", "What next?") : titleOf(chapter)}</h2>
      <span role="img" aria-label={t("Lessons done: {count} of {all}", { count, all: CHAPTERS.length })}>
        {CHAPTERS.map((each) => (
          <i key={each} data-learnt={learnt[each]} />
        ))}
      </span>
    </>
  );
}

function ReadOn({ guide }: { guide: Guide }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    button.current?.focus();
    return () => document.activeElement === button.current && focusMap();
  }, []);
  return (
    <button ref={button} type="button" class="primary" onClick={guide.readOn}>
      {tc("guide", "Next")}
    </button>
  );
}

/** `children` say what is happening, for when the guide has no tip. */
export function GuideWords({ guide, children }: { guide: Guide; children: ComponentChildren }) {
  const { tip, lesson } = guide;
  const keys = matchMedia("(pointer: coarse)").matches ? undefined : tip?.keys;
  // The heading stays as it was while events are played out.
  const heading = useRef(lesson);
  if (tip) heading.current = lesson;
  return (
    <>
      <header class="guide-chapters">
        {heading.current && <Chapters lesson={heading.current} over={tip?.button === "next battle"} />}
      </header>
      <section class="guide-words" aria-label={t("Guide")}>
        <p aria-live="polite" aria-atomic="true">
          {tip?.text} {keys && <small>{t("Keys: {keys}", { keys })}</small>}
        </p>
        {!lesson && children}
      </section>
      {tip?.button === "read on" && <ReadOn guide={guide} />}
      {tip?.button === "next battle" && (
        <a class="button primary" href={`#?example=${SECOND_BATTLE}`}>
          {t("Next battle")}
        </a>
      )}
    </>
  );
}

export function GuideSwitch({ guide: { skipped, setSkipped } }: { guide: Guide }) {
  function flip() {
    setSkipped(!skipped);
    focusMap();
  }
  const label = skipped ? t("Show the guide") : t("Skip the guide");
  return <IconButton icon={skipped ? "guide" : "close"} label={label} onClick={flip} />;
}
