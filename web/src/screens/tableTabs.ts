/** The referee's tabs for games on a real table: their words, and the rules that each of them starts. */
import type { Tab } from "../app/Frame";
import { t } from "../language/text";
import type { Catalogue, Table } from "../referee/catalogue";

export interface TableTab extends Tab {
  title: string;
  about: string;
  /** The sides for which names are typed. With one, the game keeps no record of the other. */
  lists: { label: string; help: string; side: string }[];
  /** What the other side is called then. */
  unlisted: string;
  example: string;
  start: string;
  /** The rules that it takes. The first are for bare names, and the others for an army of theirs. */
  tables: [Table, ...Table[]];
}

function wordedTabs(): (Omit<TableTab, "tables"> & { board: string })[] {
  return [
    {
      path: "cards",
      board: "troops",
      label: t("Cards"),
      icon: "cards",
      title: t("The cards opponent"),
      about: t("Each unit is dealt a card, which gives it a mind of its own for the game."),
      lists: [
        {
          label: t("The enemy's units"),
          help: t("As they stand, from their left flank to their right."),
          side: t("Enemy"),
        },
      ],
      unlisted: t("You"),
      example: t("Wolf Riders, Spearmen, Archers"),
      start: t("Deal"),
    },
    {
      path: "clash",
      board: "detachments",
      label: t("Clash"),
      icon: "clash",
      title: t("Clashes"),
      about: t("Dice-pool battles for a role-playing game. Losses and wear carry forward."),
      lists: [
        { label: t("Detachments"), help: t("One on each line, or with commas between."), side: t("First side") },
        {
          label: t("Their enemies"),
          help: t("If you leave this empty, any of those above may fight any other."),
          side: t("Second side"),
        },
      ],
      unlisted: t("Second side"),
      example: t("Wolf Riders, Spearmen, Archers"),
      start: t("Start"),
    },
    {
      path: "company",
      board: "companies",
      label: t("Company"),
      icon: "company",
      title: t("Company morale"),
      about: t("Mark each platoon as it falls, and see when the company must test."),
      lists: [{ label: t("Platoons"), help: t("One on each line, or with commas between."), side: t("Company") }],
      unlisted: t("Enemy"),
      example: t("Rifles, Machine Guns, Mortars"),
      start: t("Start"),
    },
  ];
}

/** A build may lack a system, and then has no tab for it. */
export function tableTabs({ tables }: Catalogue): TableTab[] {
  return wordedTabs().flatMap(({ board, ...tab }) => {
    const own = tables.find((table) => table.board === board);
    const others = tables.filter((table) => table !== own && table.deals && own?.deals);
    return own ? [{ ...tab, tables: [own, ...others] }] : [];
  });
}
