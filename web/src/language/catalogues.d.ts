/** Made from po/ by tools/catalogues.ts. */
declare module "virtual:catalogues" {
  const catalogues: Record<string, import("./text").Catalogue>;
  export default catalogues;
}
