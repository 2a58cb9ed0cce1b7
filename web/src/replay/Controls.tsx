/** The scrubber and the buttons under a replay. */
import { Icon, type IconName } from "../components/Icon";
import { formatNumber, t } from "../language/text";
import type { Timeline } from "./timeline";
import type { Transport } from "./transport";

const SPEEDS = [0.5, 1, 2, 4, 8];
const MOST_NUMBERED_TURNS = 12;

interface Props {
  timeline: Timeline;
  transport: Transport;
}

function Scrubber({ timeline: { end, turns, turnsAreCycles }, transport: { place, go } }: Props) {
  const every = Math.ceil(turns.length / MOST_NUMBERED_TURNS);
  const turn = turns.filter(({ at }) => at <= place).at(-1)?.turn ?? 0;
  return (
    <div class="scrubber" style={{ "--at": place / Math.max(end, 1) }}>
      <input
        type="range"
        max={end}
        value={place}
        aria-label={t("Place in the battle")}
        aria-valuetext={
          turnsAreCycles
            ? t("Cycle {turn}, entry {place} of {end}", { turn, place, end })
            : t("Turn {turn}, entry {place} of {end}", { turn, place, end })
        }
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <div aria-hidden="true">
        {turns.map((mark, index) => (
          <span key={mark.turn} style={{ "--at": mark.at / end }} data-now={mark.turn === turn || undefined}>
            {index % every === 0 && mark.turn}
          </span>
        ))}
      </div>
    </div>
  );
}

export function Controls({ timeline, transport }: Props) {
  const { playing, place, speed, setSpeed } = transport;
  const button = (icon: IconName, label: string, keys: string, onClick: () => void) => (
    <button type="button" class="quiet square" aria-label={label} title={`${label} (${keys})`} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="transport">
      <Scrubber timeline={timeline} transport={transport} />
      <div class="buttons">
        {button("first", t("Previous turn"), "Shift ←", transport.lastTurn)}
        {button("back", t("Previous event"), "←", transport.lastEvent)}
        <button type="button" class="primary" aria-keyshortcuts="Space" onClick={transport.toggle}>
          <Icon name={playing ? "pause" : "play"} />
          <span>{playing ? t("Pause") : place === timeline.end ? t("Watch again") : t("Watch")}</span>
        </button>
        {button("forward", t("Next event"), "→", transport.nextEvent)}
        {button("last", t("Next turn"), "Shift →", transport.nextTurn)}
        <select aria-label={t("Speed")} value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {formatNumber(each)}×
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
