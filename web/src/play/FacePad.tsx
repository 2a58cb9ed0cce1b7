import { Button } from "../components/controls";
import { DiceInput, type TypedDice } from "../components/DiceInput";
import { t } from "../language/text";
import { Die } from "./Die";

/** A larger die's faces are typed. */
const MOST_KEYS = 20;

/** Faces as they were typed. What is no number is left for the server to refuse. */
export function facesIn(typed: string): (number | string)[] {
  const words = typed.split(/[\s,;+]+/).filter(Boolean);
  return words.map((word) => (/^\d{1,6}$/.test(word) ? Number(word) : word));
}

/** The faces thrown at a real table, tapped or typed. */
export function FacePad({ sides, typed, onChange, onEnter }: TypedDice & { sides: number }) {
  const faces = facesIn(typed);
  return (
    <div class="face-pad">
      <div class="keys">
        {Array.from({ length: sides <= MOST_KEYS ? sides : 0 }, (_, index) => (
          <Button key={index} kind="quiet" onClick={() => onChange([...faces, index + 1].join(" "))}>
            <Die face={index + 1} sides={sides} />
          </Button>
        ))}
      </div>
      <div class="item">
        <DiceInput label={t("Faces thrown")} {...{ typed, onChange, onEnter }} />
        <Button disabled={faces.length === 0} onClick={() => onChange(faces.slice(0, -1).join(" "))}>
          {t("Take back")}
        </Button>
      </div>
    </div>
  );
}
