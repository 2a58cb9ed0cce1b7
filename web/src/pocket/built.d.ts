/** See vite.config.ts. */
declare module "built:*" {
  const packed: string;
  export default packed;
}
