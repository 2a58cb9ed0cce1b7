import { useId, useState } from "preact/hooks";

interface Props {
  label: string;
  help: string;
  action: string;
  usual: number;
  least: number;
  most: number;
  onSubmit(number: number): void;
}

/** A row that asks for one whole number, with the button that acts on it. */
export function NumberForm({ label, help, action, usual, least, most, onSubmit }: Props) {
  const id = useId();
  const [typed, setTyped] = useState(String(usual));
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(Number(typed));
  };
  return (
    <form class="row number-form" onSubmit={submit}>
      <label for={id}>
        {label}
        <small>{help}</small>
      </label>
      <input
        id={id}
        type="number"
        required
        min={least}
        max={most}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit">{action}</button>
    </form>
  );
}
