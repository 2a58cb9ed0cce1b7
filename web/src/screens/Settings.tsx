import { Button, FileButton, Heading, Problem } from "../components/controls";
import { download } from "../components/download";
import { Form } from "../components/Form";
import { words } from "../components/format";
import { RuleText } from "../components/Reasons";
import { useReply, useServices } from "../components/services";
import { LanguagePicker } from "../language/LanguagePicker";
import { t, tn } from "../language/text";
import type { Rulebook } from "../referee/catalogue";
import type { Facts } from "../referee/facts";
import { isRefusal } from "../referee/referee";
import { MAX_FILE_BYTES } from "../store/saved";
import { useStore } from "../store/store";
import { takeIn } from "../store/takeIn";
import { useHost } from "./host";

function HouseRules({ book }: { book: Rulebook }) {
  const { saved, save } = useStore();
  const rules = saved.houseRules[book.name] ?? {};
  const changed = Object.keys(rules).length;
  const question = useServices().catalogue.questions.find(({ rulebook }) => rulebook === book.name);
  const { reply } = useReply("ask", question && changed > 0 ? { ask: question.name, facts: {}, rules } : undefined);
  const fault = isRefusal(reply) && reply.at?.[0] === "rules" ? reply : undefined;
  const change = (to: Facts, done?: string) => save({ houseRules: { ...saved.houseRules, [book.name]: to } }, done);
  if (!question) return null;
  return (
    <details class="fold">
      <summary>
        {words(book.name)} {changed > 0 && <span class="tag">{tn("{count} change", "{count} changes", changed)}</span>}
      </summary>
      {fault && <Problem>{fault.error}</Problem>}
      <Form
        keys={book.settings}
        always={book.settings.map(({ name }) => name)}
        facts={rules}
        faultAt={fault?.at?.slice(1)}
        traits={book.traits}
        onChange={change}
      />
      <Button disabled={changed === 0} onClick={() => change({}, t("Those house rules are cleared."))}>
        {t("Play by the book")}
      </Button>
    </details>
  );
}

export function Settings() {
  const { catalogue } = useServices();
  const { saved, warn } = useStore();
  const { version } = catalogue;
  const isServed = useHost().importFile !== undefined;
  const restore = async (text: string) => warn(await takeIn(text));
  return (
    <>
      <Heading
        title={t("Settings")}
        about={
          isServed
            ? t("Hetman {version}. These house rules apply to the referee's screens alone.", { version })
            : t("Hetman {version}. Nothing that you enter leaves this device.", { version })
        }
      />
      <div class="columns">
        <div>
          <section class="panel">
            <h2>{t("Language")}</h2>
            <LanguagePicker />
          </section>
          <section class="panel">
            <h2>{t("Your armies and games")}</h2>
            <p>{t("They are kept in this browser. Export them to keep a copy, or to carry on with another device.")}</p>
            <div class="toolbar">
              <Button
                onClick={() =>
                  download("hetman-pocket.json", new Blob([JSON.stringify(saved)], { type: "application/json" }))
                }
              >
                {t("Export")}
              </Button>
              <FileButton label={t("Import")} limit={8 * MAX_FILE_BYTES} onText={restore} onFault={warn} />
            </div>
          </section>
          <section class="panel">
            <h2>{t("House rules")}</h2>
            {catalogue.rulebooks.map((book) => (
              <HouseRules key={book.name} book={book} />
            ))}
          </section>
        </div>
        <section class="panel">
          <h2>{t("Rulebooks")}</h2>
          {catalogue.rulebooks.map((book) => (
            <details class="fold" key={book.name}>
              <summary>{book.title}</summary>
              <small>{book.credit}</small>
              {book.rules.map((rule) => (
                <article key={rule.rule}>
                  <h3>{`${rule.rule}. ${rule.title}`}</h3>
                  <RuleText rule={rule} />
                </article>
              ))}
            </details>
          ))}
          <small>
            {isServed
              ? t("This page includes Preact and Valibot (MIT licence).")
              : t("This page includes Preact, Valibot and wasi-libc (MIT licence) and Random123 (BSD).")}
          </small>
        </section>
      </div>
    </>
  );
}
