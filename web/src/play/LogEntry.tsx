/** One line of the log, which opens into its dice, modifiers and rule. */
import { useState } from "preact/hooks";
import type { Entry, SideIndex, Throw } from "../api/scene";
import { percent } from "../components/format";
import { t } from "../language/text";
import { Die } from "./Die";

export type Cite = (rule: string) => { title: string; text: string } | undefined;

const DICE_IN_BRIEF = 10;

export function withoutCitation({ text, rule }: Entry): string {
  return text.replace(` (${rule})`, "");
}

/** Its hash is for the few who look for it. */
const isSeal = ({ type }: Entry) => type === "secret_hash";

/** A roll's sentence names the roll, cites its rule, and then spells out what the dice beside it show. */
export function subjectOf(entry: Entry): string {
  if (isSeal(entry)) return t("The dice are sealed, and can be checked afterwards.");
  const citedAt = entry.roll ? entry.text.indexOf(` (${entry.rule})`) : -1;
  return citedAt > 0 ? entry.text.slice(0, citedAt) : withoutCitation(entry);
}

function outcomeOf({ passed, result, needs, count }: Throw): string {
  if (passed !== undefined) return passed ? t("Passed") : t("Failed");
  if (result === undefined) return "";
  return needs ? t("{successes} of {dice}", { successes: result, dice: count }) : t("Total {total}", { total: result });
}

function Faces({ roll, most }: { roll: Throw; most: number }) {
  const faces = roll.faces.slice(0, most);
  return (
    <span class="dice">
      {faces.map((face, index) => (
        <Die key={index} face={face} sides={roll.sides} hit={roll.hits?.[index]} />
      ))}
      {faces.length > 0 && Math.max(roll.count, roll.faces.length) > faces.length && "…"}
      <b>{outcomeOf(roll)}</b>
    </span>
  );
}

function sourceOf({ source }: Throw): string {
  if (source === "table") return t("Thrown at the table.");
  return source === "umpire" ? t("Set by the umpire.") : t("Rolled by Hetman.");
}

/** A modifier's amount, if it has one. */
export function signed(amount = 0): string {
  return amount ? `${amount > 0 ? "+" : "−"}${Math.abs(amount)}` : "";
}

function Working({ roll }: { roll: Throw }) {
  return (
    <>
      <dl class="working">
        {roll.modifiers.map(({ text, amount }, index) => (
          <div key={index}>
            <dt>{text}</dt>
            <dd>{signed(amount)}</dd>
          </div>
        ))}
        {roll.needs && (
          <div class="sum">
            <dt>{t("Needs")}</dt>
            <dd>{roll.needs}</dd>
          </div>
        )}
        {roll.chance !== undefined && (
          <div>
            <dt>{t("Chance")}</dt>
            <dd>{percent(roll.chance)}</dd>
          </div>
        )}
      </dl>
      <small>{sourceOf(roll)}</small>
    </>
  );
}

function CitedRule({ number, cite }: { number: string; cite?: Cite }) {
  const rule = cite?.(number);
  return (
    <blockquote>
      <b>{rule ? `${number}. ${rule.title}` : t("Rule {number}", { number })}</b>
      {rule?.text.split("\n").map((paragraph) => (
        <p key={paragraph}>
          {paragraph.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
        </p>
      ))}
    </blockquote>
  );
}

function reveal(opened: HTMLElement | null) {
  opened?.parentElement?.scrollIntoView({ block: "nearest" });
}

interface Props {
  /** Its place in the log. */
  index: number;
  entry: Entry;
  side?: SideIndex;
  cite?: Cite;
  /** In a replay: whether it is the entry on show, or one still to come. */
  when?: "now" | "later";
  onPick?(): void;
}

export function LogEntry({ index, entry, side, cite, when, onPick }: Props) {
  const [open, setOpen] = useState(false);
  const { roll, rule, depth } = entry;
  const opens = depth > 0 && (roll !== undefined || rule !== undefined || isSeal(entry));
  const line = (
    <>
      <span class="said">{subjectOf(entry)}</span>
      {roll && <Faces roll={roll} most={open ? roll.faces.length : DICE_IN_BRIEF} />}
    </>
  );
  const press = () => {
    setOpen(opens && !open);
    onPick?.();
  };
  return (
    <li
      data-entry={index}
      data-type={entry.type}
      data-depth={depth}
      data-side={side}
      data-when={when}
      aria-current={when === "now" ? "step" : undefined}
    >
      {opens || onPick ? (
        <button type="button" class="line" aria-expanded={opens ? open : undefined} onClick={press}>
          {line}
        </button>
      ) : (
        <p class="line">{line}</p>
      )}
      {open && (
        <div class="opened" ref={reveal}>
          {/* Only the sentence says which dice were thrown again. */}
          {roll && roll.faces.length > roll.count && <small>{withoutCitation(entry)}</small>}
          {isSeal(entry) && <small>{entry.text}</small>}
          {roll && <Working roll={roll} />}
          {rule && <CitedRule number={rule} cite={cite} />}
        </div>
      )}
    </li>
  );
}
