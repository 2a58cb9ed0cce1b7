/** Shows the links of a new game's other players, before its maker sits down. */
import { HOME_ALONE, type Home } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import { Button, Sheet } from "../components/controls";
import { SharedLink } from "../components/SharedLink";
import { t } from "../language/text";

export interface SeatLink {
  seat: string;
  token: string;
  about: string;
}

interface Props {
  links: SeatLink[];
  onDone(): void;
}

export function SendLinks({ links, onDone }: Props) {
  const home = useAnswer<Home>(HOME_ALONE).reply;
  return (
    <Sheet title={t("Send the link")} onClose={onDone}>
      {home?.lan === false && (
        <p class="aside">{t("Only this computer can open it. To let others in, start hetman serve with --lan.")}</p>
      )}
      {home &&
        links.map(({ seat, token, about }) => (
          <section key={token}>
            <p>{about}</p>
            <SharedLink
              link={new URL(`#seat/${token}`, home.address).href}
              label={t("The link for {seat}", { seat })}
            />
          </section>
        ))}
      <p>{t("You can find it again in the game, under Share.")}</p>
      <div class="actions">
        <Button kind="primary" onClick={onDone}>
          {t("Go to the game")}
        </Button>
      </div>
    </Sheet>
  );
}
