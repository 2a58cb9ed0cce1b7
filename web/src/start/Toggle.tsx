import { useId } from "preact/hooks";
import { Row } from "../components/Form";

interface Props {
  name: string;
  help: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Toggle({ name, help, on, onChange }: Props) {
  const id = useId();
  return (
    <Row id={id} name={name} help={help}>
      <input
        id={id}
        type="checkbox"
        class="switch"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </Row>
  );
}
