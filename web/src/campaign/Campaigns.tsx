/** The campaigns that this browser may open, and the way to begin another. */
import { useState } from "preact/hooks";
import type { Home, SavedCampaign } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import type { ScreenProps } from "../app/routes";
import { openSaved } from "../backup/opening";
import { Heading, IconButton } from "../components/controls";
import { t } from "../language/text";
import { PickFile } from "../start/files";
import { FileButtons, SavedLine } from "../start/SavedLine";
import { useStore } from "../store/store";
import { Campaign, campaignAbout } from "./Campaign";
import { NewCampaign } from "./NewCampaign";
import { forgetCampaign, rememberedCampaigns, type Standing } from "./standing";
import "./campaign.css";

function Listed({ token, file, onGone }: { token?: string; file?: SavedCampaign; onGone(): void }) {
  const { reply, failure } = useAnswer<Standing>(token && `campaigns/${token}`);
  const show = reply?.show;
  const fault = file?.error ?? failure?.message;
  if (!show && !fault) return null;
  const line = show
    ? {
        name: show.name,
        state: show.war?.front ?? show.battles.at(-1)?.verdict,
        about: campaignAbout(show),
        links: [{ label: t("Continue"), href: `#campaign/${token}` }],
      }
    : { name: file?.file ?? t("A campaign that cannot be opened"), state: fault };
  return (
    <SavedLine {...line} changed={file?.changed}>
      {file ? (
        <FileButtons file={file} kind="campaign" onRemoved={onGone} />
      ) : (
        <IconButton icon="close" label={t("Forget this campaign")} onClick={onGone} />
      )}
    </SavedLine>
  );
}

/** Those that this browser has opened, and for the host all that are saved. */
function Known({ saved }: { saved: SavedCampaign[] }) {
  const [known, setKnown] = useState((): { token?: string; file?: SavedCampaign }[] => [
    ...saved.map((file) => ({ token: file.token, file })),
    ...rememberedCampaigns().flatMap((token) => (saved.some((file) => file.token === token) ? [] : { token })),
  ]);
  const drop = (gone: { token?: string }) => {
    if (gone.token) forgetCampaign(gone.token);
    setKnown((all) => all.filter((other) => other !== gone));
  };
  return (
    <ul class="saved-lines campaigns">
      {known.map((each) => (
        <Listed key={each.file?.id ?? each.token} {...each} onGone={() => drop(each)} />
      ))}
    </ul>
  );
}

function CampaignList({ query }: { query: string }) {
  const home = useAnswer<Home>("home").reply;
  const { warn } = useStore();
  const open = (file: File) => openSaved("campaign", file).catch(({ message }) => warn(message));
  return (
    <>
      <Heading title={t("Campaigns")} about={t("Armies that remember their battles.")} />
      {home && <Known saved={home.campaigns} />}
      <NewCampaign query={query} />
      <div class="toolbar">
        <PickFile label={t("Open a campaign's file")} onFile={open} />
      </div>
    </>
  );
}

export function Campaigns({ rest, query }: ScreenProps) {
  return rest ? <Campaign key={rest} token={rest} /> : <CampaignList query={query} />;
}
