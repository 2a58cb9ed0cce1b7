/** Shows the links of a new game's other players, before its maker sits down. */
import type { Home } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import { Button, Sheet } from "../components/controls";
import { SharedLink } from "../components/SharedLink";
import { t } from "../language/text";

interface Props {
  links: { side: string; token: string }[];
  onDone(): void;
}

export function Handover({ links, onDone }: Props) {
  const home = useAnswer<Home>("home").reply;
  return (
    <Sheet title={t("Hand over the link")} onClose={onDone}>
      {home?.lan === false && (
        <p class="aside">{t("Only this computer can open it. To let others in, start hetman serve with --lan.")}</p>
      )}
      {home &&
        links.map(({ side, token }) => (
          <section key={token}>
            <p>{t("Whoever has this link commands {side}, and sees only what that side knows.", { side })}</p>
            <SharedLink
              link={new URL(`#seat/${token}`, home.address).href}
              label={t("The link for {seat}", { seat: side })}
            />
          </section>
        ))}
      <div class="actions">
        <Button kind="primary" onClick={onDone}>
          {t("Go to the table")}
        </Button>
      </div>
    </Sheet>
  );
}
