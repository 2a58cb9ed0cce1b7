import { send } from "../api/client";

/** Hands the user a file. */
export function download(name: string, contents: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
}

/** Of what a route gives. Throws Refused. */
export async function downloadFrom(path: string, name: string) {
  download(name, await (await send("GET", path)).blob());
}

/** The file is called after `title`. */
export function downloadYaml(title: string, text: string, untitled = "hetman") {
  const stem =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? untitled;
  download(`${stem}.yaml`, new Blob([text], { type: "application/yaml" }));
}
