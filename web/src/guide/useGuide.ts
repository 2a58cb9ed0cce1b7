/** The guide at a seat: which tip it gives, and the control that it lights up. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "../play/seat";
import { useAdvice } from "./advice";
import { keepProgress, type Progress, progressOf } from "./progress";
import { type Lesson, lessonAt, type Tip } from "./tips";

export interface Guide {
  skipped: boolean;
  setSkipped(skipped: boolean): void;
  /** Undefined while the game is played out, or waits for anything but orders. */
  lesson?: Lesson;
  tip?: Tip;
  readOn(): void;
}

/** The first of the tips that has its control on the page, or needs none. That control is marked `data-pointed`. */
function useFirstInSight(tips: Tip[]): Tip | undefined {
  const [found, setFound] = useState<{ selector?: string; element?: HTMLElement }>({});
  const selectors = tips.flatMap(({ control }) => control ?? []);
  useLayoutEffect(() => {
    function look() {
      const selector = selectors.find((each) => document.querySelector(each));
      const element = selector ? (document.querySelector(selector) as HTMLElement) : undefined;
      setFound((old) => (old.selector === selector && old.element === element ? old : { selector, element }));
    }
    const observer = new MutationObserver(look);
    const attributeFilter = ["class", "disabled", "data-dragging", "data-tried"];
    if (selectors.length) observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
    look();
    return () => observer.disconnect();
  }, [selectors.join()]);

  const tip = tips.find(({ control }) => !control || control === found.selector);
  useLayoutEffect(() => {
    const { element } = found;
    element?.toggleAttribute("data-pointed", true);
    element?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (tip?.handsFocus) element?.focus();
    return () => element?.removeAttribute("data-pointed");
  }, [found]);
  return tip;
}

/** Undefined unless the game was begun with a guide, and the seat commands a side on a map. */
export function useGuide(seat: Seat): Guide | undefined {
  const [progress, setProgress] = useState(() => progressOf(seat.token));
  const { ground, role, waiting } = seat.scene;
  const guided = ground && (role === "first" || role === "second") ? progress : undefined;
  const isAsked = waiting.for === "nothing" || (waiting.for === "orders" && waiting.yours);
  const speaks = guided !== undefined && !guided.skipped && isAsked && seat.online;
  const advice = useAdvice(seat, speaks);
  const lesson = speaks && !seat.playing && !seat.busy ? lessonAt(seat, advice, guided.partsRead) : undefined;
  const tip = useFirstInSight(lesson?.tips ?? []);
  if (!guided) return undefined;

  const change = (changes: Partial<Progress>) => {
    keepProgress({ ...guided, ...changes });
    setProgress({ ...guided, ...changes });
  };
  return {
    skipped: guided.skipped,
    setSkipped: (skipped) => change({ skipped }),
    lesson,
    tip,
    readOn: () => change({ partsRead: guided.partsRead + 1 }),
  };
}
