/** One campaign: its next battle, its armies and its past. */
import { useEffect, useRef, useState } from "preact/hooks";
import { get, post, type Refused } from "../api/client";
import { Button, Heading } from "../components/controls";
import { downloadFrom } from "../components/download";
import { words } from "../components/format";
import { Refusal } from "../components/Revealed";
import { t, tn } from "../language/text";
import { useStore } from "../store/store";
import { ArmyRoll } from "./ArmyRoll";
import { Chronicle, News } from "./Chronicle";
import { Front, WarOffer } from "./Front";
import { MarketSheet, Treasuries } from "./Market";
import { MemberSheet } from "./MemberSheet";
import { NextBattle } from "./NextBattle";
import { RenameSheet } from "./RenameSheet";
import { type Change, rememberCampaign, type Standing } from "./standing";

export function campaignAbout({ name, rules, battles, sides: [first, second] }: Standing["show"]): string {
  const armies = t("{first} against {second}", { first: first?.name ?? "", second: second?.name ?? "" });
  const fought = battles.length ? tn("{count} battle", "{count} battles", battles.length) : t("No battle yet");
  return [armies !== name && armies, words(rules), fought].filter(Boolean).join(" · ");
}

function useCampaign(token: string) {
  const [standing, setStanding] = useState<Standing>();
  const [fault, setFault] = useState<Error>();
  const load = () => get<Standing>(`campaigns/${token}`).then(setStanding, setFault);
  useEffect(() => void load(), []);
  useEffect(() => standing && rememberCampaign(token), [standing]);
  const last = useRef<"under way" | "made">();
  const change: Change = async (route, body) => {
    if (last.current === "under way") return false;
    last.current = "under way";
    setFault(undefined);
    try {
      // What a change adds to the history is its news, so a long campaign need not be sent again.
      const request = { revision: standing?.revision, brief: route !== "undo", ...body };
      const reply = await post<Omit<Standing, "history">>(`campaigns/${token}/${route}`, request);
      const added = reply.news?.events.filter((event) => event.battle !== undefined) ?? [];
      setStanding({ history: { events: [...(standing?.history.events ?? []), ...added] }, ...reply });
      return true;
    } catch (failure) {
      setFault(failure as Refused);
      // Another browser has changed it.
      if ((failure as Refused).status === 409) await load();
      return false;
    } finally {
      last.current = "made";
    }
  };
  /** A double click makes one change, and does not press whatever has taken its button's place. */
  const onClickCapture = (event: MouseEvent) => {
    if (event.detail > 1 && last.current) {
      event.stopPropagation();
      event.preventDefault();
    } else if (last.current === "made") last.current = undefined;
  };
  return { standing, fault, forgive: () => setFault(undefined), change, onClickCapture };
}

/** The dialog that is open. */
type Opened = { side: string; unit: string } | { market: string } | "rename";

export function Campaign({ token }: { token: string }) {
  const { standing, fault, forgive, change, onClickCapture } = useCampaign(token);
  const { warn } = useStore();
  const [opened, setOpened] = useState<Opened>();
  const problem = <Refusal of={fault} />;
  if (!standing)
    return (
      <>
        <Heading title={t("Campaign")} back="#campaign" />
        {problem}
      </>
    );
  const { show, history, news } = standing;
  const shared = { token, standing, change };
  const open = (dialog?: Opened) => {
    forgive();
    setOpened(dialog);
  };
  const sheetOf = (dialog: Opened) => {
    const common = { ...shared, onClose: () => open(), children: problem };
    if (dialog === "rename") return <RenameSheet {...common} />;
    if ("market" in dialog) return <MarketSheet {...common} side={dialog.market} />;
    const member = show.sides.find(({ name }) => name === dialog.side)?.units.find(({ name }) => name === dialog.unit);
    return member && <MemberSheet {...common} member={member} side={dialog.side} />;
  };
  const sheet = opened && sheetOf(opened);
  const save = () =>
    downloadFrom(`campaigns/${token}/file`, `${show.name}.campaign`).catch(({ message }) => warn(message));
  return (
    <div class="campaign" onClickCapture={onClickCapture}>
      <Heading title={show.name} about={campaignAbout(show)} back="#campaign">
        <Button disabled={!show.can_undo} onClick={() => change("undo")}>
          {t("Undo")}
        </Button>
      </Heading>
      {!sheet && problem}
      {show.war && <Front war={show.war} armies={show.sides} />}
      <div role="status">{news && <News events={news.events} show={show} />}</div>
      <Treasuries {...shared} onChoose={(market) => open({ market })} />
      {!show.war?.over && <NextBattle {...shared} />}
      {show.can_begin_war && <WarOffer {...shared} />}
      <div class="columns">
        {show.sides.map((army, side) => (
          <ArmyRoll
            key={army.name}
            army={army}
            side={side}
            latest={history.events.filter((event) => event.battle === show.battles.length && event.side === army.name)}
            onDecree={(decree) => change("decree", decree)}
            onOpen={(unit) => open({ side: army.name, unit })}
          />
        ))}
      </div>
      <Chronicle standing={standing} />
      <div class="toolbar">
        <Button onClick={() => open("rename")}>{t("Rename")}</Button>
        <Button onClick={save}>{t("Save this campaign as a file")}</Button>
      </div>
      {sheet}
    </div>
  );
}
