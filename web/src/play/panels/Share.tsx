/** The ways to let others into a game: on this device, or by a link to each seat. */
import { useState } from "preact/hooks";
import { isServed } from "../../api/client";
import { type Home, peopleOf, type SeatName, type Seats, seatName } from "../../api/home";
import type { Scene } from "../../api/scene";
import { useAnswer } from "../../api/useAnswer";
import { Button } from "../../components/controls";
import { NeedsServer } from "../../components/NeedsServer";
import { SharedLink } from "../../components/SharedLink";
import { t } from "../../language/text";
import { holdsSeat, hotSeatGame, rememberedGame, shareDevice, stopSharingDevice } from "../../start/remembered";
import type { Seat } from "../seat";
import type { PanelProps } from "./Panels";

interface Offer {
  role: SeatName;
  label: string;
  about: string;
}

function seatsOf({ sides, commanders = [] }: Scene): Offer[] {
  const ofSide = t("Whoever has this link commands the side, and sees only what it knows.");
  const ofWing = t("Whoever has this link commands the wing, and sees only what its side knows.");
  return [
    ...sides.flatMap(({ name }, index) => [
      { role: seatName(index), label: name, about: ofSide },
      ...commanders
        .filter(({ side, wing }) => side === index && wing !== undefined)
        .map(({ wing, label }) => ({ role: seatName(index, wing), label, about: ofWing })),
    ]),
    {
      role: "spectator",
      label: t("Spectators"),
      about: t("They see nothing that is secret from either side, and change nothing."),
    },
    { role: "umpire", label: t("Umpire"), about: t("The umpire sees everything, and may overrule anything.") },
  ];
}

/**
 * A side's link leads to no other, but the host and whoever started the game were given them all. A spectator's screen
 * may be on show, so it offers only its own.
 */
function useLinks({ online, path, token, scene }: Seat, home?: Home): Seats {
  const given = useAnswer<{ seats: Seats }>(online ? `${path}/links` : undefined).reply?.seats;
  if (!given || scene.role === "spectator") return given ?? {};
  const listed = home?.games.find((game) => !game.error && holdsSeat(game, token));
  return { ...rememberedGame(token)?.seats, ...listed?.seats, ...given };
}

function DeviceChoice({ seat: { device, scene, token }, links }: { seat: Seat; links: Seats }) {
  const sitAt = (seat: string) => location.replace(`#seat/${seat}`);
  if (device) {
    const part = () => {
      stopSharingDevice(device.game, token);
      sitAt(token);
    };
    return isServed() && scene.role !== "spectator" ? (
      <Button onClick={part}>{t("Play on separate devices")}</Button>
    ) : null;
  }
  if (peopleOf(links).length < 2 || scene.miniatures || scene.waiting.for === "nothing") return null;
  return <Button onClick={() => sitAt(shareDevice(links))}>{t("Take turns on this device")}</Button>;
}

interface LinksProps {
  offers: Offer[];
  links: Seats;
  own: string;
}

/** One is shown at a time, so that a guest scans only his own. */
function Links({ offers, links, own, address }: LinksProps & { address: string }) {
  const [picked, pick] = useState<SeatName>();
  const isOwn = (role: SeatName) => links[role] === own;
  const shown = offers.find(({ role }) => (picked ? role === picked : !isOwn(role)));
  if (!shown) return null;
  const { origin, hostname } = new URL(address);
  const link = `${origin}/#seat/${links[shown.role]}`;
  return (
    <>
      <div class="chips">
        {offers.map(({ role, label }) => (
          <button key={role} type="button" class="chip" aria-pressed={role === shown.role} onClick={() => pick(role)}>
            {isOwn(role) ? t("{seat} (you)", { seat: label }) : label}
          </button>
        ))}
      </div>
      <p class="lead">{shown.about}</p>
      <SharedLink link={link} label={t("The link for {seat}", { seat: shown.label })} />
      {!isOwn(shown.role) && !hotSeatGame(links[shown.role] as string) && (
        <a class="button quiet" href={`#seat/${links[shown.role]}`} target="_blank" rel="noreferrer">
          {t("Open it in a new tab")}
        </a>
      )}
      {["127.0.0.1", "localhost", "[::1]"].includes(hostname) && (
        <p class="aside">{t("Only this computer can open it. To let others in, start hetman serve with --lan.")}</p>
      )}
    </>
  );
}

/** With no server, a seat can be opened only in this browser. */
function OtherSeats({ offers, links, own }: LinksProps) {
  const others = offers.filter(({ role }) => links[role] !== own);
  if (others.length === 0) return null;
  return (
    <>
      <h3>{t("Take another seat")}</h3>
      <div class="toolbar">
        {others.map(({ role, label }) => (
          <a key={role} class="button" href={`#seat/${links[role]}`}>
            {label}
          </a>
        ))}
      </div>
    </>
  );
}

export function Share({ seat }: PanelProps) {
  const { device, token } = seat;
  const home = useAnswer<Home>("home");
  const links = useLinks(seat, home.reply);
  // The seats of those who share the device, and the umpire's, are reached only through the hand-over screen.
  const isBehindHandOver = (role: SeatName) => device && (role === "umpire" || device.game.here.includes(role));
  const offers = seatsOf(seat.scene).filter(({ role }) => links[role] && !isBehindHandOver(role));
  if (!home.current) return <div class="leaf" />;
  return (
    <div class="leaf">
      {isServed() ? (
        <Links {...{ offers, links }} own={token} address={home.reply?.address ?? location.href} />
      ) : (
        <NeedsServer />
      )}
      <DeviceChoice seat={seat} links={links} />
      {!isServed() && !hotSeatGame(token) && <OtherSeats {...{ offers, links }} own={token} />}
    </div>
  );
}
