/** The log as far as it has been played, over a line for typed orders. */
import { useState } from "preact/hooks";
import { t } from "../../language/text";
import { Briefings } from "../Briefings";
import { Move } from "../Move";
import { SeatLog } from "../SeatLog";
import type { Seat } from "../seat";

function OrderLine({ seat }: { seat: Seat }) {
  const [orders, setOrders] = useState("");
  const give = async () => {
    if (!orders.trim() || !(await seat.act("orders", { orders }))) return;
    // The next order may have been begun while this one was on its way.
    setOrders((typed) => (typed.startsWith(orders) ? typed.slice(orders.length) : typed));
  };
  const giveOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    give();
  };
  return (
    <div class="order-line">
      <textarea
        rows={Math.min(orders.split("\n").length, 6)}
        aria-label={t("Type an order")}
        placeholder={t("Type an order")}
        autocapitalize="off"
        spellcheck={false}
        value={orders}
        onInput={(event) => setOrders(event.currentTarget.value)}
        onKeyDown={giveOnEnter}
      />
      <Move seat={seat} disabled={!orders.trim()} onPress={give}>
        {t("Send")}
      </Move>
    </div>
  );
}

export function LogPanel({ seat }: { seat: Seat }) {
  const { scene } = seat;
  // The briefing folds itself away once the first turn is over.
  const isOpening = scene.position.turn <= 1;
  const takesOrders = seat.side !== null && scene.waiting.for !== "nothing" && !scene.miniatures;
  return (
    <>
      <Briefings key={isOpening} briefings={scene.briefings} startsOpen={isOpening} />
      <SeatLog seat={seat} />
      {takesOrders && <OrderLine seat={seat} />}
    </>
  );
}
