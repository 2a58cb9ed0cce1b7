import type { ComponentChildren } from "preact";
import { send } from "../api/client";
import { Button } from "../components/controls";
import { download } from "../components/download";
import type { Seat } from "./seat";

const EXTENSIONS = { report: "html", export: "json" };

export function Download({
  seat,
  of,
  children,
}: {
  seat: Seat;
  of: keyof typeof EXTENSIONS;
  children: ComponentChildren;
}) {
  const fetchFile = async () => {
    try {
      download(`${seat.scene.name}.${EXTENSIONS[of]}`, await (await send("GET", `${seat.path}/${of}`)).blob());
    } catch (refusal) {
      seat.setNotice((refusal as Error).message);
    }
  };
  return <Button onClick={fetchFile}>{children}</Button>;
}
