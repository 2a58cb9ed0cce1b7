import { useEffect, useRef, useState } from "preact/hooks";
import type { Example } from "../api/home";
import type { Preview } from "../api/scene";
import { useAnswer } from "../api/useAnswer";
import { words } from "../components/format";
import { FieldMap } from "../map/FieldMap";

/** With no ground to show, each side is a row of counters, one for a unit. */
function Counters({ sides, position }: Preview) {
  return (
    <div class="counters">
      {[1, 0].map((side) => (
        <div key={side} data-side={side}>
          <span>{sides[side]?.name}</span>
          <p>{position.pieces.map((piece) => piece.side === side && <i key={piece.id} class="side-mark" />)}</p>
        </div>
      ))}
    </div>
  );
}

function Picture(preview: Preview) {
  const { ground, position } = preview;
  if (!ground) return <Counters {...preview} />;
  return (
    <div class="cropped" style={{ "--shape": ground.width / ground.depth }}>
      <FieldMap ground={ground} position={position} preview />
    </div>
  );
}

/** Whether an element has come into view. Until it has, its picture would only hold up what the user asks for. */
function useSeen() {
  const element = useRef<HTMLLIElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => changes.some((each) => each.isIntersecting) && setSeen(true),
    );
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, []);
  return { element, seen };
}

export function ExampleCard({ example, onPick }: { example: Example; onPick(): void }) {
  const { element, seen } = useSeen();
  const { reply } = useAnswer<Preview>(seen ? `examples/${example.name}/preview` : undefined);
  return (
    <li class="example-card" ref={element}>
      <div class="picture" aria-hidden="true">
        {reply && <Picture {...reply} />}
      </div>
      <div>
        <h3>
          <button type="button" onClick={onPick}>
            {example.title}
          </button>
        </h3>
        <p>{example.about.split(/(?<=\.)\s/)[0]}</p>
        <span class="tag">{words(example.rules)}</span>
      </div>
    </li>
  );
}
