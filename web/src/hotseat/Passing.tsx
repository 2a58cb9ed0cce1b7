/** The ways from a seat to the hand-over screen. */
import { useEffect } from "preact/hooks";
import { IconButton } from "../components/controls";
import { Icon } from "../components/Icon";
import { t } from "../language/text";
import type { Seat } from "../play/seat";
import { rememberSeen } from "../start/remembered";
import { Deliberate } from "./Deliberate";
import type { Device } from "./device";
import { isAwaited, useAttendance } from "./people";
import "./hotseat.css";

/** For someone who asks to look, or to give standing orders. */
export function PassButton({ device: { game, holder, pass } }: { device: Device }) {
  const next = game.here[(game.here.indexOf(holder) + 1) % game.here.length];
  return <IconButton icon="pass" label={t("Pass the device")} onClick={() => pass(next ?? holder)} />;
}

function PassBar({ seat, device }: { seat: Seat; device: Device }) {
  const people = useAttendance(device.rollCall).attendance?.people;
  const next = people?.find((person) => person.awaited && person.seat !== device.holder);
  if (!next) return null;
  return (
    <div class="pass-bar" data-idle={!seat.scene.waiting.yours || undefined}>
      <Deliberate key={next.seat} onPress={() => device.pass(next.seat)}>
        <Icon name="pass" /> {t("Pass the device to {side}", { side: next.label })}
      </Deliberate>
    </div>
  );
}

/** Once the holder has seen what came of his move, he is asked to pass the device to whoever is awaited. */
export function Passing({ seat, device }: { seat: Seat; device: Device }) {
  const { scene, playing, log } = seat;
  useEffect(() => {
    if (!playing) rememberSeen(device.game.token, device.holder, log.length);
  }, [playing, log.length]);
  const done = !playing && !seat.mayRoll && !isAwaited(scene) && scene.waiting.for !== "nothing";
  return done ? <PassBar seat={seat} device={device} /> : null;
}
