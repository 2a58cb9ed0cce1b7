import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useAnswer } from "../api/useAnswer";
import { Problem } from "../components/controls";
import { ServicesContext } from "../components/services";
import { language } from "../language/text";
import type { Catalogue } from "./catalogue";

/** By language. */
const catalogues = new Map<string, Catalogue>();

/** Shows what needs the catalogue, once that has come. It is large, so it is not asked for until then. */
export function WithServices({ children }: { children: ComponentChildren }) {
  const path = catalogues.has(language()) ? undefined : `catalogue?lang=${language()}`;
  const { reply, failure, current } = useAnswer<Catalogue>(path);
  if (reply && current) catalogues.set(language(), reply);
  const catalogue = catalogues.get(language());
  const services = useMemo(() => catalogue && { catalogue }, [catalogue]);
  if (!services) return failure ? <Problem>{failure.message}</Problem> : null;
  return <ServicesContext.Provider value={services}>{children}</ServicesContext.Provider>;
}
