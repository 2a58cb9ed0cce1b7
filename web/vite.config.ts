import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalogues } from "./tools/catalogues";
import { licences } from "./tools/licences";
import { manifest } from "./tools/manifest";
import { serviceWorker } from "./tools/serviceWorker";

/** `built:NAME` is a file that scripts/module has built. */
const MODULE = process.env.HETMAN_MODULE ?? fileURLToPath(new URL("../build/module", import.meta.url));

/** A static host looks for that name. */
const asIndex: Plugin = {
  name: "as-index",
  enforce: "post",
  generateBundle(_, bundle) {
    const page = bundle["site.html"];
    if (page) page.fileName = "index.html";
  },
};

const { noting, writing } = licences(`${MODULE}/licences`);
const worker = { plugins: () => [noting] };

const PAGES: Record<string, UserConfig> = {
  // The server has routes of these names.
  index: { build: { rollupOptions: { output: { entryFileNames: "hetman.js", assetFileNames: "hetman[extname]" } } } },
  report: { plugins: [viteSingleFile()] },
  pocket: { plugins: [noting, writing, viteSingleFile()], worker },
  site: {
    base: "./",
    plugins: [noting, writing, manifest(), asIndex, serviceWorker],
    worker,
    build: { outDir: "../build/site", emptyOutDir: true },
  },
};

/** `vite build --mode PAGE` builds PAGE.html. */
export default defineConfig(({ mode }) =>
  mergeConfig(
    {
      plugins: [catalogues(mode)],
      resolve: { alias: [{ find: /^built:/, replacement: `${MODULE}/` }] },
      build: {
        target: ["chrome111", "firefox128", "safari17.4"],
        outDir: "../build",
        emptyOutDir: false,
        modulePreload: false,
        cssCodeSplit: false,
        chunkSizeWarningLimit: 1000,
        rollupOptions: { input: `${mode}.html`, output: { inlineDynamicImports: true } },
      },
    },
    PAGES[mode] ?? {},
  ),
);
