import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Problem } from "./controls";

/** Brings a refusal into sight whenever `cause` is new, since what the user pressed may be a screen or more away. */
export function Revealed({ cause, children }: { cause: object; children: ComponentChildren }) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => void place.current?.scrollIntoView({ block: "center" }), [cause]);
  return <div ref={place}>{children}</div>;
}

export function Refusal({ of: failure }: { of: Error | undefined }) {
  if (!failure) return null;
  return (
    <Revealed cause={failure}>
      <Problem>{failure.message}</Problem>
    </Revealed>
  );
}
