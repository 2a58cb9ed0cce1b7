import type { Ground, Option, Scene } from "../../api/scene";
import { asWritten, formatNumber, t } from "../../language/text";
import { pieceIn } from "../../map/position";

export function aimedLabel(scene: Scene, { label }: Option, target: string | undefined): string {
  return t("{order}: {target}", { order: label, target: pieceIn(scene.position, target)?.name ?? "" });
}

export function measured(ground: Ground, length: number): string {
  const values = { length: formatNumber(length, 1) };
  return ground.unit === "cm" ? t("{length} cm", values) : t("{length}″", values);
}

export function phaseName(phase: string): string {
  return { charges: t("Charges"), moves: t("Moves"), shooting: t("Shooting") }[phase] ?? t("Deployment");
}

/** The order itself keeps its thousandths. */
export function withRoundPlaces(order: string): string {
  const rounded = (length: string) => formatNumber(Number(asWritten(length)), 1);
  // A language with a decimal comma writes "(10,5; 20)".
  const [place, between] = /\d; \d/.test(order) ? [/([\d,]+); ([\d,]+)/, "; "] : [/([\d.]+),([\d.]+)/, ", "];
  return order.replace(place, (_, x, y) => rounded(x) + between + rounded(y));
}
