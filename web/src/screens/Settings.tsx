import { isServed } from "../api/client";
import { Backup } from "../backup/Backup";
import { Button, Heading, Problem } from "../components/controls";
import { Form } from "../components/Form";
import { words } from "../components/format";
import { RuleText } from "../components/Reasons";
import { useReply, useServices } from "../components/services";
import { LanguagePicker } from "../language/LanguagePicker";
import { t, tn } from "../language/text";
import { FitPrices } from "../prices/FitPrices";
import type { Rulebook } from "../referee/catalogue";
import { type Facts, withFact } from "../referee/facts";
import { isRefusal } from "../referee/referee";
import { useStore } from "../store/store";

function HouseRules({ book }: { book: Rulebook }) {
  const { saved, save } = useStore();
  const rules = saved.houseRules[book.name] ?? {};
  const { prices, ...typed } = rules;
  const changed = Object.keys(rules).length;
  const question = useServices().catalogue.questions.find(({ rulebook }) => rulebook === book.name);
  const { reply } = useReply(question && changed > 0 ? { ask: question.name, facts: {}, rules } : undefined);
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
        facts={typed}
        faultAt={fault?.at?.slice(1)}
        traits={book.traits}
        onChange={(to) => change(withFact(to, "prices", prices))}
      />
      {book.has_prices && <FitPrices rules={book.name} houseRules={rules} onChange={change} />}
      <Button disabled={changed === 0} onClick={() => change({}, t("Those house rules are cleared."))}>
        {t("Play by the book")}
      </Button>
    </details>
  );
}

export function Settings() {
  const { catalogue } = useServices();
  const { version } = catalogue;
  return (
    <>
      <Heading
        title={t("Settings")}
        about={
          isServed()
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
          <Backup />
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
          {isServed() && <small>{t("This page includes Preact, Valibot and fflate (MIT licence).")}</small>}
        </section>
      </div>
    </>
  );
}
