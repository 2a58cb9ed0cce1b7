import { useServices } from "../../components/services";
import { asText, type Value } from "../../referee/facts";

/** It takes a card as it is written or as it is shown. With none it shows the back of one. */
export function CardFace({ card }: { card?: Value }) {
  const { deck } = useServices().catalogue;
  const face = deck[asText(card).toUpperCase()] ?? Object.values(deck).find((shown) => shown === card);
  if (!face) return <span class="card back" aria-hidden="true" />;
  return (
    <span class={/[♥♦]/.test(face) ? "card red" : "card"}>
      {face.slice(0, -1)}
      {/* The selector keeps a phone from drawing the suit as an emoji. */}
      <span>{`${face.slice(-1)}\uFE0E`}</span>
    </span>
  );
}
