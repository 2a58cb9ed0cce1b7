/** The routes under /api/lists; include/hetman/army_list.h describes their JSON. */
import type { Facts } from "../referee/facts";
import { get, post } from "./client";

export interface ListSummary {
  /** Of a bundled list. Like the ids of entries and options, it is the same in every language. */
  id?: string;
  name: string;
  rules: string;
  about: string;
}

export interface BundledList extends ListSummary {
  id: string;
}

/** `list` is what an army file has under that key: a bundled list's id, or a whole list. `text` is a list's file. */
export type ListSource = { list: string | Facts } | { text: string };

export interface Pick {
  entry: string;
  /** By default, the fewest. */
  models?: number;
  options?: string[];
  /** By default, it is called after its entry. */
  name?: string;
}

export interface EntryOption {
  id: string;
  name: string;
  /** The options that cannot go with it. */
  excludes: string[];
  /** What it adds to the entry's smallest unit. */
  points: number;
}

export interface ListEntry {
  id: string;
  name: string;
  /** An army has one unit from among the entries that are. */
  general: boolean;
  /** The fewest and the most, and the price of each with no options. */
  models: [number, number];
  points: [number, number];
  /** How many units an army of these points must and may have. No `most` means no limit. */
  least: number;
  most?: number;
  taken: number;
  can_add: boolean;
  options: EntryOption[];
  /** The smallest, with no options. */
  unit: Facts;
}

export interface PricedPick extends Pick {
  models: number;
  options: string[];
  points: number;
  /** By each option of its entry, what it adds to this unit or would add, in place of any that it excludes. */
  option_points: Record<string, number>;
}

export interface ListArmy {
  name: string;
  list: string | Facts;
  points_limit: number;
  traits?: Facts;
  /** In the order of the picks. */
  units: Facts[];
}

export interface ListReview extends ListSummary {
  entries: ListEntry[];
  picks: PricedPick[];
  points: number;
  points_limit: number;
  /** What makes the army illegal, as sentences. */
  problems: string[];
  /** Of the list itself. */
  warnings: string[];
  /** The army file, as JSON and as YAML. */
  army: ListArmy;
  text: string;
}

export interface ListRequest {
  /** By default 1,000. */
  points?: number;
  picks?: Pick[];
  /** Of the army. By default, the list's. */
  name?: string;
  house_rules?: string[];
}

export async function listText(id: string): Promise<string> {
  return (await get<{ text: string }>(`lists/${encodeURIComponent(id)}`)).text;
}

/** It refuses a faulty list, but never an illegal or empty army. */
export function reviewPicks(request: ListSource & ListRequest, signal?: AbortSignal): Promise<ListReview> {
  return post("lists/review", request, signal);
}

/** The picks that were given come first, unchanged. */
export function fillPicks(
  request: ListSource & ListRequest & { seed?: number },
): Promise<ListReview & { seed: number }> {
  return post("lists/fill", request);
}

/** Opens an army file by the list and the limit that it remembers. A unit that is not of the list is in `problems` only. */
export function checkArmy(army: string, instead?: ListSource & { points?: number }): Promise<ListReview> {
  return post("lists/check", { army, ...instead });
}
