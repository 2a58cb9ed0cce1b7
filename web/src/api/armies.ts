/** POST /api/drafts/army, whose answer include/hetman/import.h describes. */
import type { Facts } from "../referee/facts";
import { post, Refused } from "./client";

export type LedgerItem = {
  name: string;
  sort: string;
  fate: "used" | "approximated" | "lost";
  /** What it became, or why it was lost. */
  as?: string;
};

export interface ImportedArmy {
  /** "Army", if its file gives none. */
  name: string;
  units: Facts[];
  traits?: Facts;
  /** The army list that it was built from. */
  list?: string | Facts;
  warnings: string[];
  /** In the order of the units. */
  ledger?: { items: LedgerItem[] }[];
}

export interface ImportOptions {
  encoding?: string;
  mappings?: File[];
  /** Where a unit with no profile finds one: in another army's file, or in the bundled list. */
  profiles?: File | "stock";
}

function encoded(file: File): Promise<{ name: string; data: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: /base64,(.*)/.exec(`${reader.result}`)?.[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export async function importArmy(
  army: File,
  { encoding, mappings = [], profiles }: ImportOptions,
): Promise<ImportedArmy> {
  return post("drafts/army", {
    army: await encoded(army),
    encoding,
    mappings: await Promise.all(mappings.map(encoded)),
    profiles: profiles instanceof File ? await encoded(profiles) : undefined,
    stock_profiles: profiles === "stock",
  });
}

export const lacksProfiles = (failure: unknown) => failure instanceof Refused && failure.status === 422;
