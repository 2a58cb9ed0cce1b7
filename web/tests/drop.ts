import type { Locator } from "playwright-core";

/** Drops a file on an element, as from the desktop. */
export async function dropFile(target: Locator, name: string, contents: string | Buffer) {
  const dataTransfer = await target.page().evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
  await target.dispatchEvent("drop", { dataTransfer });
}
