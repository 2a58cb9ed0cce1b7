/** A tab for one kind of game on a real table: a quick start, and the saved games of that kind. */
import type { Home } from "../api/home";
import { useAnswer } from "../api/useAnswer";
import { Heading, Problem } from "../components/controls";
import { Games } from "../start/Games";
import { QuickStart } from "./QuickStart";
import type { TableTab } from "./tableTabs";

export function TableGames({ tab }: { tab: TableTab }) {
  const { reply: home, failure } = useAnswer<Home>("home");
  return (
    <>
      <Heading title={tab.title} about={tab.about} />
      {failure && <Problem>{failure.message}</Problem>}
      {home && (
        <div class="columns table-games">
          <Games saved={home.games} atTableBy={tab.tables.map(({ rules }) => rules)} />
          <QuickStart tab={tab} games={home.games} />
        </div>
      )}
    </>
  );
}
