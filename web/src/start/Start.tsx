/** The first screen: go on with a game, or begin one. */
import { useState } from "preact/hooks";
import { isServed } from "../api/client";
import { readDraft } from "../api/drafts";
import type { Home, Seats } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import { Backup, PersistenceRefused } from "../backup/Backup";
import { openSaved, savedKindOf } from "../backup/opening";
import { Button, Problem } from "../components/controls";
import { Icon } from "../components/Icon";
import { allShelved } from "../editor/shelf";
import { FIRST_BATTLE, FirstBattle, SECOND_BATTLE } from "../guide/FirstBattle";
import { guideAt } from "../guide/progress";
import { OfflineBar } from "../install/OfflineBar";
import { t } from "../language/text";
import { QuickOffer } from "../quick/QuickOffer";
import { useStore } from "../store/store";
import { ExampleCard } from "./ExampleCard";
import { fileDrop, PickFile } from "./files";
import { Games, SHOWN_AT_FIRST } from "./Games";
import { NewGame, takeSeat } from "./NewGame";
import { rememberedGames } from "./remembered";
import { draftSource, linkedExample, type Source } from "./source";
import "./start.css";

const EASIEST = [FIRST_BATTLE, SECOND_BATTLE];
const RULES_ORDER = ["fantasy", "medieval", "pool", "company"];

function Welcome({ query, onStale }: { query: string; onStale(): void }) {
  const [listsAll, setListsAll] = useState(false);
  const { reply: home, failure } = useAnswer<Home>(listsAll ? "home" : `home?latest=${SHOWN_AT_FIRST}`);
  const { saved, warn } = useStore();
  const [source, setSource] = useState<Source | undefined>(() => linkedExample(query));
  const example = home?.examples.find(({ name }) => source && "example" in source && source.example === name);
  const rank = ({ name, rules }: Home["examples"][number]) =>
    EASIEST.includes(name) ? EASIEST.indexOf(name) - EASIEST.length : RULES_ORDER.indexOf(rules);
  const isNewcomer = rememberedGames().length === 0 && !home?.games.length;
  const hasWork =
    home && [home.games, home.campaigns, saved.armies, saved.lists, allShelved()].some(({ length }) => length > 0);
  const read = async (file: File) => {
    const kind = await savedKindOf(file);
    if (!kind) return setSource(draftSource(await readDraft(file, file.name)));
    const report = await openSaved(kind, file);
    if (!report) return;
    warn(report);
    onStale();
  };
  const enter = (seats: Seats, token: string) => {
    if (example?.name === FIRST_BATTLE) guideAt(token);
    takeSeat(seats, token);
  };
  const open = (file: File) => read(file).catch(({ message }) => warn(message));

  return (
    <div class="start" {...fileDrop(open)}>
      <header class="welcome">
        <h1>{t("Take the field")}</h1>
        <p>
          {t(
            "Command an army against the cards, the computer or a friend. Hetman measures, rolls and keeps the rules.",
          )}
        </p>
        {home?.guest === false ? (
          <p>{t("To start a game here, ask the host for the invitation link.")}</p>
        ) : (
          <div class="toolbar">
            <FirstBattle isNewcomer={isNewcomer} onFault={warn} />
            <a class="button" href="#edit">
              <Icon name="map" /> {t("Build a scenario")}
            </a>
            <PickFile label={t("Open a scenario or game")} onFile={open} />
          </div>
        )}
      </header>
      {home?.guest !== false && <QuickOffer />}
      {failure && (
        <>
          <Problem>{failure.message}</Problem>
          <Button onClick={onStale}>{t("Try again")}</Button>
        </>
      )}
      {home && !isServed() && <OfflineBar version={home.version} />}
      {hasWork && !isServed() && <PersistenceRefused />}
      {home && (
        <Games saved={home.games} unlisted={home.saved.games - home.games.length} onShowAll={() => setListsAll(true)} />
      )}
      {home?.guest && (
        <section>
          <h2 class="group">{t("Choose a battle")}</h2>
          <ul class="example-cards">
            {[...home.examples]
              .sort((one, other) => rank(one) - rank(other))
              .map((example) => (
                <ExampleCard key={example.name} example={example} onPick={() => setSource({ example: example.name })} />
              ))}
          </ul>
        </section>
      )}
      {home?.host && <Backup onRestored={onStale} />}
      {source && (
        <NewGame source={source} title={example?.title} onStarted={enter} onClose={() => setSource(undefined)} />
      )}
    </div>
  );
}

/** It is drawn afresh once a backup has been restored, to try again after a failure, or when a link names another battle. */
export function Start({ query }: { query: string }) {
  const [redrawings, setRedrawings] = useState(0);
  return <Welcome key={`${redrawings} ${query}`} query={query} onStale={() => setRedrawings(redrawings + 1)} />;
}
