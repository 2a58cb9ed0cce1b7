/** The screen between two people. It names who is next, and shows nothing of the game. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { SeatName } from "../api/home";
import { START_PAGE } from "../app/Frame";
import { Menu, Problem } from "../components/controls";
import { Icon } from "../components/Icon";
import { t } from "../language/text";
import { Deliberate } from "./Deliberate";
import type { Person } from "./people";
import "./hotseat.css";

interface Taker {
  seat: SeatName;
  label: string;
  title: string;
  about: string;
  claim: string;
}

function takers(people: Person[]): Taker[] {
  return [
    ...people.map(({ seat, label, awaited }) => ({
      seat,
      label,
      title: t("Pass the device to {side}", { side: label }),
      about: awaited
        ? t("It is your move. Make sure that nobody else can see the screen.")
        : t("It is not your move, but you may look and give standing orders."),
      claim: t("I command {side}", { side: label }),
    })),
    {
      seat: "spectator",
      label: t("Spectators"),
      title: t("Pass the device to a spectator"),
      about: t("They see nothing that is secret from either side, and change nothing."),
      claim: t("Watch the game"),
    },
    {
      seat: "umpire",
      label: t("Umpire"),
      title: t("Pass the device to the umpire"),
      about: t("The umpire sees everything, and may overrule anything."),
      claim: t("I am the umpire"),
    },
  ];
}

interface Props {
  people?: Person[];
  /** Without it, whoever the game waits for. */
  to?: SeatName;
  onTake(seat: SeatName): Promise<void>;
}

export function HandOver({ people, to, onTake }: Props) {
  const [picked, pick] = useState(to);
  const [fault, setFault] = useState<Error>();
  const heading = useRef<HTMLHeadingElement>(null);
  const all = people ? takers(people) : [];
  const wanted = picked ?? people?.find(({ awaited }) => awaited)?.seat;
  const next = all.find(({ seat }) => seat === wanted) ?? all[0];
  // Not the button, which a key that is still held down would press.
  useEffect(() => heading.current?.focus(), [next?.seat]);
  return (
    <div class="hand-over">
      {next && (
        <section data-side={["first", "second"].indexOf(next.seat.split("/")[0] as string)}>
          <Icon name="pass" />
          <h1 ref={heading} tabIndex={-1}>
            {next.title}
          </h1>
          <p>{next.about}</p>
          <Deliberate key={next.seat} onPress={() => onTake(next.seat).catch(setFault)}>
            {next.claim}
          </Deliberate>
          {fault && <Problem>{fault.message}</Problem>}
          <Menu
            label={t("Someone else")}
            choices={all
              .filter((other) => other !== next)
              .map(({ seat, label }) => ({ label, pick: () => pick(seat) }))}
          />
          <a href={START_PAGE}>{t("Leave this game")}</a>
        </section>
      )}
    </div>
  );
}
