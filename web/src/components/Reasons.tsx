/** The referee's sentences. A rule's number opens its text. */
import { useState } from "preact/hooks";
import { t } from "../language/text";
import { findRule, type Rule } from "../referee/catalogue";
import type { Reason } from "../referee/referee";
import { Sheet } from "./controls";
import { useServices } from "./services";

export function RuleText({ rule }: { rule: Rule }) {
  const paragraph = (label: string, text: string | null) =>
    text && (
      <p class="rule">
        <b>{label}</b> {text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
      </p>
    );
  return (
    <>
      {paragraph(t("Source."), rule.source)}
      {paragraph(t("Ruling."), rule.ruling)}
    </>
  );
}

export function Cited({ text }: { text: string }) {
  const { catalogue } = useServices();
  const [open, setOpen] = useState<Rule>();
  const parts = text.split(/(\([A-Z]\d+\)[.,:;]?)/).map((part, index) => {
    const rule = index % 2 ? findRule(catalogue, part.slice(1, part.indexOf(")"))) : undefined;
    if (!rule) return part;
    return (
      <span key={index} class="unbroken">
        <button type="button" class="citation" title={rule.title} onClick={() => setOpen(rule)}>
          ({rule.rule})
        </button>
        {part.slice(part.indexOf(")") + 1)}
      </span>
    );
  });
  return (
    <>
      {parts}
      {open && (
        <Sheet title={`${open.rule}. ${open.title}`} onClose={() => setOpen(undefined)}>
          <RuleText rule={open} />
        </Sheet>
      )}
    </>
  );
}

export function Reasons({ reasons }: { reasons: Reason[] }) {
  return (
    <ul class="reasons">
      {reasons.map((reason, index) => (
        <li key={index}>
          <Cited text={reason.text} />
        </li>
      ))}
    </ul>
  );
}
