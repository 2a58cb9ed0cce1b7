/** What scripts/module has built. See vite.config.ts. */
declare module "built:hetman.js" {
  const makeRuntime: import("./module").MakeRuntime;
  export default makeRuntime;
}

declare module "built:*?url" {
  const address: string;
  export default address;
}
