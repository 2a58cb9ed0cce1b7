import { useId } from "preact/hooks";
import { Row } from "../../components/Form";
import { LanguagePicker } from "../../language/LanguagePicker";
import { t } from "../../language/text";
import { PaperButton } from "../../paper/PaperDialog";
import { Download } from "../Download";
import { SpeedPicker } from "../Strip";
import { withUmpiresPath } from "../seat";
import { Delegate, hasHints } from "./Hint";
import { Luck } from "./Luck";
import type { PanelProps } from "./Panels";

export function More({ seat }: PanelProps) {
  const id = useId();
  const plays = seat.scene.role !== "spectator";
  return (
    <div class="leaf more">
      <Row id={id} name={t("Speed of play")} help={t("How fast new events are played out.")}>
        <SpeedPicker seat={seat} id={id} />
      </Row>
      <Row id={`${id}-language`} name={t("Language")}>
        <LanguagePicker id={`${id}-language`} />
      </Row>
      {hasHints(seat) && <Delegate seat={seat} />}
      {plays && <h3>{t("Luck")}</h3>}
      {plays && <Luck seat={seat} />}
      {(seat.keeper || seat.device) && (
        <>
          <h3>{t("The game's file")}</h3>
          <small>{t("Open it in Hetman on another device, and play on. It holds both sides' secrets.")}</small>
          <div class="toolbar">
            <Download seat={withUmpiresPath(seat)} of="file">
              {t("Save the game")}
            </Download>
          </div>
        </>
      )}
      <h3>{t("Paper for the table")}</h3>
      <small>{t("The map, the rules and what this seat knew before the battle began.")}</small>
      <div class="toolbar">
        <PaperButton under={`${seat.path}/`} />
      </div>
      <h3>{t("The record")}</h3>
      <small>{t("The report is a page that replays the battle anywhere. The export is JSON, with every roll.")}</small>
      <div class="toolbar">
        <Download seat={seat} of="report">
          {t("Save the report")}
        </Download>
        {plays && (
          <Download seat={seat} of={seat.keeper ? "export/whole" : "export"}>
            {t("Save the export")}
          </Download>
        )}
      </div>
      <h3>{t("The hash of the dice's secret")}</h3>
      <small>
        {t("When the game is over, the Hetman program can check an export's dice against it, with hetman game verify.")}
      </small>
      <code>{seat.scene.secret_hash}</code>
    </div>
  );
}
