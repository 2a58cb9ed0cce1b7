import { useState } from "preact/hooks";
import { Heading } from "../components/controls";
import { words } from "../components/format";
import { useServices } from "../components/services";
import { t } from "../language/text";
import { REFEREE } from "../store/link";

export function questionTitle(name: string): string {
  return words(name.slice(name.indexOf(".") + 1));
}

export function Questions() {
  const { catalogue } = useServices();
  const [search, setSearch] = useState("");
  const found = catalogue.questions.filter(({ name, help }) =>
    `${name} ${questionTitle(name)} ${help}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const groups = catalogue.rulebooks
    .map((book) => ({ book, questions: found.filter(({ rulebook }) => rulebook === book.name) }))
    .filter(({ questions }) => questions.length > 0)
    .sort((one, other) => other.questions.length - one.questions.length);

  // A link made on another device names a file that is not on this one, but its fragment is all that matters.
  const searchOrFollow = (text: string) => {
    const fragment = /#(?:referee\/)?(ask\/\S+)/.exec(text)?.[1];
    if (fragment) location.hash = REFEREE + fragment;
    else setSearch(text);
  };
  return (
    <>
      <Heading title={t("Ask the referee")} about={t("State the facts, and get the exact odds with every reason.")} />
      <input
        type="search"
        aria-label={t("Search, or paste a link")}
        placeholder={t("Search, or paste a link")}
        value={search}
        onInput={(event) => searchOrFollow(event.currentTarget.value)}
      />
      {groups.length === 0 && <p class="empty">{t("No question matches that.")}</p>}
      {groups.map(({ book, questions }) => (
        <section key={book.name}>
          <h2 class="group">
            {words(book.name)} <small>{book.title}</small>
          </h2>
          <div class="tiles">
            {questions.map(({ name, help }) => (
              <a key={name} href={`${REFEREE}ask/${name}`}>
                <b>{questionTitle(name)}</b> <small>{help}</small>
              </a>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
