import { Button, FileButton, Heading, Problem } from "../components/controls";
import { Form } from "../components/Form";
import { counted, words } from "../components/format";
import { RuleText } from "../components/Reasons";
import { useReply, useServices } from "../components/services";
import type { Rulebook } from "../referee/catalogue";
import type { Facts } from "../referee/facts";
import { isRefusal } from "../referee/referee";
import { MAX_FILE_BYTES, readSaved, type Saved } from "../store/saved";
import { useStore } from "../store/store";

function download(saved: Saved) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(saved)], { type: "application/json" }));
  link.download = "hetman-pocket.json";
  link.click();
}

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
        {words(book.name)} {changed > 0 && <span class="tag">{counted(changed, "change")}</span>}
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
      <Button disabled={changed === 0} onClick={() => change({}, "Those house rules are cleared.")}>
        Play by the book
      </Button>
    </details>
  );
}

export function Settings() {
  const { catalogue } = useServices();
  const { saved, save, warn } = useStore();
  const restore = (text: string) => save(readSaved(text), "The file has replaced what was here.");
  return (
    <>
      <Heading title="Settings" about={`Hetman ${catalogue.version}. Nothing that you enter leaves this device.`} />
      <div class="columns">
        <div>
          <section class="panel">
            <h2>Your armies and games</h2>
            <p>They are kept in this browser. Export them to keep a copy, or to carry on with another device.</p>
            <div class="toolbar">
              <Button onClick={() => download(saved)}>Export</Button>
              <FileButton label="Import" limit={8 * MAX_FILE_BYTES} onText={restore} onFault={warn} />
            </div>
          </section>
          <section class="panel">
            <h2>House rules</h2>
            {catalogue.rulebooks.map((book) => (
              <HouseRules key={book.name} book={book} />
            ))}
          </section>
        </div>
        <section class="panel">
          <h2>Rulebooks</h2>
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
          <small>This page includes Preact, Valibot and wasi-libc (MIT licence) and Random123 (BSD).</small>
        </section>
      </div>
    </>
  );
}
