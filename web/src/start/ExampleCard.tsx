import { useMemo } from "preact/hooks";
import type { Example } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import { words } from "../components/format";
import { Table } from "../map/Table";
import type { Checked } from "./source";

/** With no ground to show, each side is a row of counters, one for a unit. */
function Counters({ sides }: Pick<Checked, "sides">) {
  return (
    <div class="counters">
      {[1, 0].map((side) => (
        <div key={side} data-side={side}>
          <span>{sides[side]?.name}</span>
          <p>
            {sides[side]?.units.map((_, index) => (
              <i key={index} class="side-mark" />
            ))}
          </p>
        </div>
      ))}
    </div>
  );
}

function Picture({ checked: { scene, sides } }: { checked: Checked }) {
  const position = useMemo(() => {
    const pieces = scene.position.pieces.filter(({ status }) => status !== "reserve");
    return { ...scene.position, pieces };
  }, [scene]);
  if (!scene.ground) return <Counters sides={sides} />;
  return (
    <div class="cropped" style={{ "--shape": scene.ground.width / scene.ground.depth }}>
      <Table ground={scene.ground} position={position} preview />
    </div>
  );
}

export function ExampleCard({ example, onPick }: { example: Example; onPick(): void }) {
  const { reply } = useAnswer<Checked>("scenarios/check", { example: example.name });
  return (
    <li class="example-card">
      <div class="picture" aria-hidden="true">
        {reply && <Picture checked={reply} />}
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
