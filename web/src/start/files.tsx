/** Taking a file as it is, by button or by drop. */
import { Icon } from "../components/Icon";

export function PickFile({ label, onFile }: { label: string; onFile(file: File): void }) {
  const take = (input: HTMLInputElement) => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = "";
  };
  return (
    <label class="button">
      <Icon name="folder" /> {label}
      <input class="unseen" type="file" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

/** Listeners for an element that takes dropped files. It has `data-dropping` while one is held over it. */
export function fileDrop(onFile: (file: File, event: DragEvent) => void) {
  const mark = (event: DragEvent, on: boolean) => (event.currentTarget as Element).toggleAttribute("data-dropping", on);
  return {
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      mark(event, true);
    },
    onDragLeave: (event: DragEvent) => mark(event, false),
    onDrop(event: DragEvent) {
      const file = event.dataTransfer?.files[0];
      mark(event, false);
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      onFile(file, event);
    },
  };
}
