"""Prints each fault of the catalogues, and fails if there is any. Usage: check.py TEMPLATE CATALOGUE..."""
import gettext
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import polib  # type: ignore[import]

PLACEHOLDER = re.compile(r"\{\w+(?::\w+)?\}")
DECLINED = re.compile(r"\{(unit|other):(\w+)\}")
DECLINED_PLACE = re.compile(r"\{place:(\w+)\}")
PRINTED_FRACTION = re.compile(r"%[-+#0-9]*(?!\.0f)(\.[0-9*]+)?[fg]")
# Not what is shown to be typed: key=0.5, [10.5, 20], 10.5,20 or a version.
POINTED_NUMBER = re.compile(r"(?<![\w.=\[])\d+\.\d+(?![\d.]*[,.]\d|\d)")
INFLECTION = re.compile(r"\{([0-2])((?:\|[^|{}]*)+)\}")
RULE = re.compile(r"\b(?!D\d)[A-Z]\d+\b", re.ASCII)
OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
PHRASE_SOURCE = re.compile(r"/(wording|paper)/|/(phrases|paper|reference)\.c$")
MARKS = {"placeholders": PLACEHOLDER, "rule numbers": RULE, "options": OPTION}


class Grammar(NamedTuple):
    forms: list[int]  # the plural form of each number
    nouns: dict[str, dict[str, str]]  # each word that can stand before a name or for it, by case
    decimal_mark: str
    villages: list[dict[str, str]]  # the name of each, by case


def identity(entry: Any) -> tuple[str, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def margins(text: str) -> list[str]:
    return re.findall(r"\A\s*", text) + re.findall(r"\s*\Z", text)[:1]


def name_faults(text: str, nouns: dict[str, dict[str, str]]) -> Iterator[str]:
    for _, case in DECLINED.findall(text):
        if not nouns or any(case not in cases for cases in nouns.values()):
            yield f"the case '{case}', which not every noun has"
    for noun in {noun for cases in nouns.values() for noun in cases.values()}:
        if re.search(rf"\b{noun} \W\{{(unit|other)\}}", text):
            yield f"'{noun}' before a name, where a case such as {{unit:nom}} would choose the noun"


def text_faults(entry: Any, text: str, only_for_one: bool, grammar: Grammar) -> Iterator[str]:
    """Russian's first form serves 21 too, so it must show the number even where the English singular does not."""
    one, many = entry.msgid, entry.msgid_plural or entry.msgid
    is_phrase = all(PHRASE_SOURCE.search(path) for path, _ in entry.occurrences)
    if is_phrase:
        yield from name_faults(text, grammar.nouns)
        text = DECLINED.sub(r"{\1}", text)
    for case in DECLINED_PLACE.findall(text):
        if any(case not in cases for cases in grammar.villages):
            yield f"the case '{case}', which not every village has"
    text = DECLINED_PLACE.sub("{place}", text)
    if grammar.decimal_mark != "." and POINTED_NUMBER.search(text):
        yield "a decimal point"
    for what, pattern in MARKS.items():
        singular, plural, given = (set(pattern.findall(words)) for words in (one, many, text))
        if not (singular & plural if only_for_one else plural) <= given <= singular | plural:
            yield f"other {what}"
    if margins(text) != margins(one):
        yield "other spaces or newlines at its ends"
    for value, forms in INFLECTION.findall(text):
        if not is_phrase or forms.count("|") != len(set(grammar.forms)) or f"{{{value}}}" not in one + many:
            yield "a bad inflection"
    plain = INFLECTION.sub("", PLACEHOLDER.sub("", text))
    if any(plain.count(brace) != PLACEHOLDER.sub("", one).count(brace) for brace in "{}"):
        yield "a stray brace"


def entry_faults(entry: Any, grammar: Grammar) -> Iterator[str]:
    forms = grammar.forms
    if "c-format" in entry.flags and PRINTED_FRACTION.search(entry.msgid):
        yield "a fraction that printf would write; give it as %s, from wording/text.h"
    texts = list(entry.msgstr_plural.values()) or [entry.msgstr]
    if entry.fuzzy:
        yield "fuzzy"
    elif not all(texts):
        yield "untranslated"
    elif entry.msgid_plural and len(texts) != len(set(forms)):
        yield "the wrong number of plural forms"
    else:
        for form, text in enumerate(texts):
            yield from text_faults(entry, text, forms.count(form) == 1, grammar)


def cases_of(entry: Any) -> dict[str, str]:
    return dict(re.findall(r"(\w+)=([^|]+)", entry.msgstr))


def grammar_of(catalogue: Any) -> Grammar:
    expression = catalogue.metadata["Plural-Forms"].split("plural=")[1].rstrip(";")
    forms = list(map(gettext.c2py(expression), range(200)))  # type: ignore[attr-defined]
    nouns = {entry.msgid: cases_of(entry) for entry in catalogue if entry.msgctxt == "stand-in name"}
    villages = [cases_of(entry) for entry in catalogue if entry.msgctxt == "village"]
    marks = [entry.msgstr for entry in catalogue if entry.msgctxt == "decimal mark"]
    return Grammar(forms, nouns, marks[0] if marks else ".", villages)


def faults(template: Any, path: str) -> Iterator[str]:
    catalogue = polib.pofile(path)
    grammar = grammar_of(catalogue)
    wanted = {identity(entry): entry for entry in template}
    for entry in catalogue:
        source = None if entry.obsolete else wanted.pop(identity(entry), None)
        is_stale = source is None or ("c-format" in source.flags) != ("c-format" in entry.flags)
        for fault in ["obsolete"] if is_stale else entry_faults(entry, grammar):
            yield f"{path}:{entry.linenum}: {fault}: {entry.msgid!r}"
    yield from (f"{path}: missing: {entry.msgid!r}" for entry in wanted.values())
    compiled = subprocess.run(["msgfmt", "--check", "-o", "-", path], capture_output=True, check=False)
    if compiled.returncode != 0:
        yield compiled.stderr.decode()


if __name__ == "__main__":
    found = [fault for path in sys.argv[2:] for fault in faults(polib.pofile(sys.argv[1]), path)]
    sys.exit("\n".join([*found, "See po/README.md."]) if found else 0)
