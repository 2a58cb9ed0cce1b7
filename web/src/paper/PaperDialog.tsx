/** Paper for the table, from a scenario or a seat: what to print, and how it will look. */
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Paper, PaperPart } from "../api/paper";
import { useAnswer } from "../api/useAnswer";
import { useBackToClose } from "../components/back";
import { Button, Problem, Sheet } from "../components/controls";
import { Row } from "../components/Form";
import { t, tn } from "../language/text";
import type { Source } from "../start/source";
import { Toggle } from "../start/Toggle";
import { PageView, type PaperSize, usePrinting } from "./Printing";
import { type Page, withBlankBacks } from "./pages";
import "./paper.css";

const EVERYONE = -1;

function partNames(): Record<PaperPart, string> {
  return { map: t("Map"), briefing: t("Briefings"), card: t("Unit cards"), reference: t("Reference sheet") };
}

const usualSize = (): PaperSize => (/-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4");

/** A page at the width that the dialog has for it. One with secrets stays covered until it is asked for. */
function Preview({ page, size, coveredFor }: { page: Page; size: PaperSize; coveredFor?: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(false);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => element.style.setProperty("--pixels", `${element.clientWidth}`));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="paper-preview" data-size={size}>
      {coveredFor === undefined || shown ? (
        <PageView page={page} size={size} />
      ) : (
        <div class="paper-cover">
          <p>{t("Secret: for {side} only.", { side: coveredFor })}</p>
          <Button onClick={() => setShown(true)}>{t("Show this page")}</Button>
        </div>
      )}
    </div>
  );
}

function Choices({ paper }: { paper: Paper }) {
  const id = useId();
  const [side, setSide] = useState(EVERYONE);
  const [leftOut, setLeftOut] = useState<PaperPart[]>([]);
  const [size, setSize] = useState(usualSize);
  const [bothSides, setBothSides] = useState(true);
  const handouts = useMemo(
    () => paper.handouts.filter((each) => !leftOut.includes(each.part) && [EVERYONE, each.side ?? side].includes(side)),
    [paper, side, leftOut],
  );
  const pages = usePrinting(handouts, size, bothSides);
  const parts = [...new Set(paper.handouts.map(({ part }) => part))];
  const hasBoth = paper.sides.every((_, index) => paper.handouts.some((each) => each.side === index));
  const toggle = (part: PaperPart) =>
    setLeftOut(leftOut.includes(part) ? leftOut.filter((each) => each !== part) : [...leftOut, part]);
  const coveredFor = ({ handout }: Page) =>
    hasBoth && side === EVERYONE && handout.side !== undefined ? paper.sides[handout.side] : undefined;
  return (
    <>
      {hasBoth && (
        <Row id={id} name={t("For whom")}>
          <select id={id} value={side} onChange={(event) => setSide(Number(event.currentTarget.value))}>
            <option value={EVERYONE}>{t("Both sides")}</option>
            {paper.sides.map((name, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
        </Row>
      )}
      <Row id={`${id}-size`} name={t("Size of paper")}>
        <select id={`${id}-size`} value={size} onChange={(event) => setSize(event.currentTarget.value as PaperSize)}>
          <option value="a4">A4</option>
          <option value="letter">Letter</option>
        </select>
      </Row>
      <Toggle
        name={t("Print on both sides")}
        help={t("Adds blank pages, so that nothing is on the back of a secret or a card")}
        on={bothSides}
        onChange={setBothSides}
      />
      <div class="chips paper-parts">
        {parts.map((part) => (
          <button
            key={part}
            type="button"
            class="chip"
            aria-pressed={!leftOut.includes(part)}
            onClick={() => toggle(part)}
          >
            {partNames()[part]}
          </button>
        ))}
      </div>
      <div class="paper-previews">
        {pages.map((page) => (
          <Preview
            key={[side, page.handout.part, page.handout.side, page.number].join()}
            page={page}
            size={size}
            coveredFor={coveredFor(page)}
          />
        ))}
      </div>
      <div class="actions">
        <small>{tn("{count} page", "{count} pages", (bothSides ? withBlankBacks(pages) : pages).length)}</small>
        <Button kind="primary" disabled={pages.length === 0} onClick={() => print()}>
          {t("Print or save as PDF")}
        </Button>
      </div>
    </>
  );
}

interface Subject {
  source?: Source;

  /** Or else a seat's routes, as "seats/TOKEN/", for what that seat may know. */
  under?: string;
}

export function PaperDialog({ source, under = "", onClose }: Subject & { onClose(): void }) {
  const { reply, failure } = useAnswer<Paper>(`${under}paper`, source);
  useBackToClose(onClose);
  return (
    <Sheet title={t("Paper for the table")} onClose={onClose}>
      {failure ? <Problem>{failure.message}</Problem> : reply ? <Choices paper={reply} /> : <p>{t("Loading…")}</p>}
    </Sheet>
  );
}

export function PaperButton({ disabled, ...subject }: Subject & { disabled?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button disabled={disabled} onClick={() => setOpen(true)}>
        {t("Print")}
      </Button>
      {open && <PaperDialog {...subject} onClose={() => setOpen(false)} />}
    </>
  );
}
