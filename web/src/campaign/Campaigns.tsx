/** The campaigns that this browser may open, and the way to begin another. */
import { useState } from "preact/hooks";
import { post } from "../api/client";
import type { Home } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import type { ScreenProps } from "../app/routes";
import { Button, Heading, Problem } from "../components/controls";
import { Warnings } from "../components/Warnings";
import { t } from "../language/text";
import { linkedSource, type Source, SourcePicker } from "../start/source";
import { Campaign, campaignAbout, campaignTitle } from "./Campaign";
import { note, rememberedCampaigns, type Standing } from "./standing";
import "./campaign.css";

const FIRST_SOURCE = { example: "wagon-fort" };

function Listed({ token }: { token: string }) {
  const show = useAnswer<Standing>(`campaigns/${token}`).reply?.show;
  if (!show) return null;
  return (
    <a href={`#campaign/${token}`}>
      <b>{campaignTitle(show)}</b>
      <small>{campaignAbout(show)}</small>
      <small>{show.battles.at(-1)?.verdict}</small>
    </a>
  );
}

function NewCampaign({ query }: { query: string }) {
  const [source, setSource] = useState<Source>(() => linkedSource(query) ?? FIRST_SOURCE);
  const [fault, setFault] = useState<Error>();
  const [busy, setBusy] = useState(false);
  const begin = async () => {
    setBusy(true);
    const { token } = await post<{ token: string }>("campaigns", source).finally(() => setBusy(false));
    note(token, { founding: source });
    location.hash = `#campaign/${token}`;
  };
  return (
    <section class="panel new-campaign">
      <h2>{t("A new campaign")}</h2>
      <p>
        {t(
          "It begins with a scenario's two armies. Their losses, and the grades that they earn, last from one battle to the next.",
        )}
      </p>
      <SourcePicker value={source} onChange={setSource} />
      {fault && <Problem>{fault.message}</Problem>}
      <Button kind="primary" disabled={busy} onClick={() => begin().catch(setFault)}>
        {t("Begin the campaign")}
      </Button>
    </section>
  );
}

function CampaignList({ query }: { query: string }) {
  const saved = useAnswer<Home>("home").reply?.campaigns ?? [];
  const tokens = new Set([...rememberedCampaigns(), ...saved.flatMap(({ token }) => token ?? [])]);
  return (
    <>
      <Heading title={t("Campaigns")} about={t("Armies that remember their battles.")} />
      <div class="tiles campaigns">
        {[...tokens].map((token) => (
          <Listed key={token} token={token} />
        ))}
      </div>
      <Warnings warnings={saved.flatMap(({ error }) => error ?? [])} />
      <NewCampaign query={query} />
    </>
  );
}

export function Campaigns({ rest, query }: ScreenProps) {
  return rest ? <Campaign key={rest} token={rest} /> : <CampaignList query={query} />;
}
