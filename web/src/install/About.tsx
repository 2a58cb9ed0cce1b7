import { Sheet } from "../components/controls";
import { t } from "../language/text";
import { useInstallation } from "./installation";

/** tools/licences.ts writes a list of these into the page. */
export interface Licence {
  name: string;
  text: string;
}

export function About({ version, onClose }: { version: string; onClose(): void }) {
  const isSite = useInstallation().offline !== undefined;
  const licences: Licence[] = JSON.parse(document.getElementById("licences")?.textContent ?? "");
  return (
    <Sheet title={t("About Hetman")} onClose={onClose}>
      <div class="about">
        <p>{t("Version {version}. All of it runs in this browser, and it sends your games nowhere.", { version })}</p>
        {isSite && (
          <p>{t("To install it on an iPhone or iPad, press Share in Safari, and then Add to Home Screen.")}</p>
        )}
        <h3>{t("Licences")}</h3>
        <p>{t("Hetman is free software, and so are the libraries in it. Their terms are in English.")}</p>
        {licences.map(({ name, text }) => (
          <details key={name} class="fold" lang="en">
            <summary>{name}</summary>
            <pre>{text}</pre>
          </details>
        ))}
      </div>
    </Sheet>
  );
}
