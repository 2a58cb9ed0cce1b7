import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalogues } from "./tools/catalogues";

const BUILT = "built:";

/** `import text from "built:NAME"` gives build/pocket/NAME, gzipped and in base64. */
const builtFiles: Plugin = {
  name: "built-files",
  enforce: "pre",
  resolveId: (id) => (id.startsWith(BUILT) ? `\0${id}.js` : undefined),
  load(id) {
    if (!id.startsWith(`\0${BUILT}`)) return undefined;
    const file = new URL(`../build/pocket/${id.slice(BUILT.length + 1, -".js".length)}`, import.meta.url);
    return `export default "${gzipSync(readFileSync(file), { level: 9 }).toString("base64")}";`;
  },
};

/** `vite build --mode PAGE` makes PAGE.html. The server's page keeps its script apart, for a strict security policy. */
export default defineConfig(({ mode }) => ({
  plugins: mode === "index" ? [catalogues(mode)] : [catalogues(mode), builtFiles, viteSingleFile()],
  build: {
    target: ["chrome111", "firefox128", "safari17.4"],
    outDir: "../build",
    emptyOutDir: false,
    modulePreload: false,
    cssCodeSplit: false,
    rollupOptions: {
      input: `${mode}.html`,
      output: { entryFileNames: "hetman.js", assetFileNames: "hetman[extname]", inlineDynamicImports: true },
    },
  },
}));
