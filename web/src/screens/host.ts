/** What differs between the two pages that show these screens. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export interface Host {
  /** What stands before a screen's path in a link. */
  root: string;
  /** Where there is a server: a roster or spreadsheet as the JSON of `hetman import`. */
  importFile?(file: File): Promise<string>;
}

export const HostContext = createContext<Host>({ root: "#" });

export function useHost(): Host {
  return useContext(HostContext);
}
