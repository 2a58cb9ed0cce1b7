/** Hands the user a file. */
export function download(name: string, contents: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
}
