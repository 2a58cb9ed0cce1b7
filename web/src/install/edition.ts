/** What the build, the service worker and the page tell each other. An edition is the files of one build of the site. */

export interface Edition {
  id: string;
  /** Each file's hash, by its path. These files have the hash in their names too, so no two editions dispute a name. */
  assets: Record<string, string>;
  /** These two have fixed names, under which a host may give a stale or altered copy, so their text travels here. */
  page: string;
  manifest: string;
}

/** The service worker's answer to a page that has sent it the addresses of its script and style. */
export interface Standing {
  /** The page is of the service worker's edition. */
  isCurrent: boolean;
  /** All of that edition is in this browser. */
  isKept: boolean;
}
