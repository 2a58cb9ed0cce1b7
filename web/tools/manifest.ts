/** What makes the site an app: its manifest, and icons drawn from the program's own. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const EMBLEM = fileURLToPath(new URL("../../package/hetman.svg", import.meta.url));
const NAVY = "#1d2b45";
const PAPER = "#f3eee2";

const draw = (size: number, ...options: string[]) =>
  execFileSync("rsvg-convert", [`--width=${size}`, `--height=${size}`, ...options, EMBLEM]);

/** For a system that cuts its own shape: the ground fills the square, and the flag keeps within the middle 80%. */
function drawMaskable(size: number) {
  const margin = Math.round(size / 8);
  const page = [`--page-width=${size}`, `--page-height=${size}`, `--left=${margin}`, `--top=${margin}`];
  return draw(size - 2 * margin, ...page, `--background-color=${NAVY}`);
}

export function manifest(): Plugin {
  let touchIcon = "";
  return {
    name: "manifest",
    generateBundle() {
      const emit = (name: string, source: Buffer) => this.getFileName(this.emitFile({ type: "asset", name, source }));
      const icon = (size: number, purpose: "any" | "maskable") => ({
        src: emit(`icon-${purpose}-${size}.png`, purpose === "any" ? draw(size) : drawMaskable(size)),
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      });
      // With no `id`, the app is known by its start, so two copies on one host are two apps.
      const app = {
        name: "Hetman",
        description: "A referee, solo opponent and odds engine for tabletop battles",
        start_url: "./",
        scope: "./",
        display: "standalone",
        theme_color: NAVY,
        background_color: PAPER,
        icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
      };
      this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(app, null, 2) });
      touchIcon = emit("icon-touch.png", drawMaskable(180));
    },
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "./manifest.json" }, injectTo: "head" },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: `./${touchIcon}` }, injectTo: "head" },
    ],
  };
}
