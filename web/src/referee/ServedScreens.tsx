/** The referee's screens in the served page, with tabs of their own. */
import "./referee.css";
import { importArmy } from "../api/armies";
import type { ScreenProps } from "../app/routes";
import { Icon } from "../components/Icon";
import { ownMappings } from "../editor/importing/mappings";
import { t } from "../language/text";
import { type Host, HostContext } from "../screens/host";
import { currentTab, Screens, screenTabs } from "../screens/Screens";

const HOST: Host = {
  root: "#referee/",
  importFile: async (file) => JSON.stringify(await importArmy(file, { mappings: ownMappings() })),
};

export function ServedScreens({ rest, query }: ScreenProps) {
  const [path = "", question = ""] = rest.split("/");
  return (
    <HostContext.Provider value={HOST}>
      <nav class="referee-tabs" aria-label={t("Referee")}>
        {screenTabs().map((tab) => (
          <a
            key={tab.path}
            href={HOST.root + tab.path}
            title={tab.label}
            aria-current={tab.path === currentTab(path) ? "page" : undefined}
          >
            <Icon name={tab.icon} />
            <span>{tab.label}</span>
          </a>
        ))}
      </nav>
      <Screens path={path} rest={question} query={query} />
    </HostContext.Provider>
  );
}
