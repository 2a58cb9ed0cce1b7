/** The start page's offer of a battle, which one press makes. */
import { useAttempt } from "../components/attempt";
import { Button, Problem } from "../components/controls";
import { Icon } from "../components/Icon";
import { t } from "../language/text";
import { useStore } from "../store/store";
import { battleLink, beginBattle, isMade, keptBattles } from "./battles";
import { WishesInBrief } from "./WishesInBrief";
import { recalledWishes, requestOf } from "./wishes";
import "./quick.css";

export function QuickOffer() {
  const { saved } = useStore();
  const { attempt, isBusy, failure } = useAttempt();
  const wishes = recalledWishes();
  const last = keptBattles().find(isMade);
  const begin = async () => beginBattle(await requestOf({ ...wishes, seed: "" }, saved));
  return (
    <section class="panel marked quick-offer" aria-label={t("Quick battle")}>
      <div>
        <h2>{t("A fair battle, made for tonight")}</h2>
        {!last && <p>{t("Two armies, a map and a mission, fought over and over until the odds are even.")}</p>}
        <WishesInBrief wishes={wishes} />
      </div>
      <div class="actions">
        <Button kind="primary" disabled={isBusy} onClick={() => attempt(begin)}>
          <Icon name="ask" /> {t("Quick battle")}
        </Button>
        <a class="button" href="#quick">
          {t("Choose…")}
        </a>
      </div>
      {failure && <Problem>{failure.message}</Problem>}
      <p class="quick-links">
        {last && <a href={battleLink(last)}>{t("Your last battle: {name}", { name: last.made.name })}</a>}
        <a href="#lists">{t("Build an army")}</a>
      </p>
    </section>
  );
}
