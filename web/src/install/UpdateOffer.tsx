import { useEffect, useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { t } from "../language/text";
import { isAnythingUnsaved, watchSaving } from "../store/unsaved";
import { useInstallation } from "./installation";

/** It waits while the browser is not saving, since a reload would then lose work. */
export function UpdateOffer() {
  const { isOutdated } = useInstallation();
  const [isDismissed, setDismissed] = useState(false);
  const [isUnsaved, setUnsaved] = useState(isAnythingUnsaved);
  useEffect(() => watchSaving(() => setUnsaved(isAnythingUnsaved())), []);
  if (!isOutdated || isDismissed || isUnsaved) return null;
  return (
    <div class="notice" role="status">
      <p>{t("A new version of Hetman is ready. Your games will carry on in it.")}</p>
      <button type="button" onClick={() => location.reload()}>
        {t("Reload")}
      </button>
      <button type="button" aria-label={t("Later")} title={t("Later")} onClick={() => setDismissed(true)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
