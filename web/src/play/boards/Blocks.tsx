import type { Piece } from "../../api/scene";
import { t } from "../../language/text";

/** Beyond this many, a mark stands for several. */
const MOST_MARKS = 40;

/** A mark for each block or model that a unit mustered, hollow once it is lost. Heroes fall last, so they come first. */
export function Blocks({ piece: { models, mustered }, heroes = 0 }: { piece: Piece; heroes?: number }) {
  const all = Math.max(models, mustered);
  if (all === 0) return null;
  const each = Math.ceil(all / MOST_MARKS) || 1;
  const kind = (index: number) => (index * each >= models ? "lost" : index * each < heroes ? "hero" : undefined);
  return (
    <span class="blocks" role="img" aria-label={t("{models} of {mustered}", { models, mustered: all })}>
      <span>
        {Array.from({ length: Math.ceil(all / each) }, (_, index) => (
          <i key={index} class={kind(index)} />
        ))}
      </span>
      <b>{models}</b>
    </span>
  );
}
