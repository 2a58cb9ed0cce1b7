import { useServices } from "../components/services";
import { findRule } from "../referee/catalogue";
import { Log } from "./Log";
import type { Seat } from "./seat";

/** A seat's log as far as it has been played, with the rules' texts from the catalogue. */
export function SeatLog({ seat, from = 0, label }: { seat: Seat; from?: number; label?: string }) {
  const { catalogue } = useServices();
  const cite = (number: string) => {
    const rule = findRule(catalogue, number);
    return rule && { title: rule.title, text: [rule.source, rule.ruling].filter(Boolean).join("\n") };
  };
  const entries = seat.log.slice(from, seat.shown.count);
  return <Log entries={entries} cite={cite} pieces={seat.scene.position.pieces} label={label} />;
}
