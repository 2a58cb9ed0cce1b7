import { t } from "../language/text";

/** What stands in place of links and QR codes, where there is no server. */
export function NeedsServer() {
  return (
    <p class="aside">
      {t(
        "Links to other devices need the program hetman serve: save the game as a file, under More, and open it on that program's start page.",
      )}
    </p>
  );
}
