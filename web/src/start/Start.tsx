import { Heading } from "../components/controls";
import { t } from "../language/text";

export function Start() {
  return <Heading title={t("Play")} />;
}
