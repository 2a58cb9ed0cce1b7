import type { ComponentChildren } from "preact";
import { Button } from "../components/controls";
import { downloadFrom } from "../components/download";
import type { Seat } from "./seat";

/** By the seat's route. */
const EXTENSIONS = { report: "html", export: "json", "export/whole": "json", file: "game" };

export function Download({
  seat,
  of,
  children,
}: {
  seat: Seat;
  of: keyof typeof EXTENSIONS;
  children: ComponentChildren;
}) {
  const fetchFile = () =>
    downloadFrom(`${seat.path}/${of}`, `${seat.scene.name}.${EXTENSIONS[of]}`).catch(({ message }) =>
      seat.setNotice(message),
    );
  return <Button onClick={fetchFile}>{children}</Button>;
}
