/** A link to hand to someone else: to copy, or to scan. */
import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../api/useAnswer";
import { t } from "../language/text";
import { Button } from "./controls";
import "./sharedLink.css";

/** The blank border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }) {
  const { reply, current } = useAnswer<{ size: number; rows: string[] }>(`qr?text=${encodeURIComponent(text)}`);
  const side = (reply?.size ?? 0) + 2 * QUIET_ZONE;
  const runs = (row: string, y: number) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1h-${run.length}z`);
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label={t("The link as a QR code")}
    >
      {current && <path d={reply?.rows.flatMap(runs).join("")} />}
    </svg>
  );
}

export function SharedLink({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = () => {
    field.current?.select();
    // navigator.clipboard does not exist over plain http, which is how a table's network is reached.
    if (document.execCommand("copy")) setCopied(link);
  };
  return (
    <div class="shared-link">
      <QrCode text={link} />
      <div class="item">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={label}
          value={link}
          onFocus={() => field.current?.select()}
        />
        <Button onClick={copy}>
          <span aria-live="polite">{copied === link ? t("Copied") : t("Copy")}</span>
        </Button>
      </div>
    </div>
  );
}
