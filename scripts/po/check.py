"""Prints each fault of the catalogues, and fails if there is any. Usage: check.py TEMPLATE CATALOGUE..."""
import gettext
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

import polib  # type: ignore[import]

PLACEHOLDER = re.compile(r"\{\w+(?::\w+)?\}")
INFLECTION = re.compile(r"\{([0-2])((?:\|[^|{}]*)+)\}")
RULE = re.compile(r"\b(?!D\d)[A-Z]\d+\b", re.ASCII)
OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
MARKS = {"placeholders": PLACEHOLDER, "rule numbers": RULE, "options": OPTION}


def identity(entry: Any) -> tuple[str, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def margins(text: str) -> list[str]:
    return re.findall(r"\A\s*", text) + re.findall(r"\s*\Z", text)[:1]


def text_faults(entry: Any, text: str, only_for_one: bool, form_count: int) -> Iterator[str]:
    """Russian's first form serves 21 too, so it must show the number even where the English singular does not."""
    one, many = entry.msgid, entry.msgid_plural or entry.msgid
    for what, pattern in MARKS.items():
        singular, plural, given = (set(pattern.findall(words)) for words in (one, many, text))
        if not (singular & plural if only_for_one else plural) <= given <= singular | plural:
            yield f"other {what}"
    if margins(text) != margins(one):
        yield "other spaces or newlines at its ends"
    is_phrase = all("/phrases/" in path for path, _ in entry.occurrences)
    for value, forms in INFLECTION.findall(text):
        if not is_phrase or forms.count("|") != form_count or f"{{{value}}}" not in one + many:
            yield "a bad inflection"
    plain = INFLECTION.sub("", PLACEHOLDER.sub("", text))
    if any(plain.count(brace) != PLACEHOLDER.sub("", one).count(brace) for brace in "{}"):
        yield "a stray brace"


def entry_faults(entry: Any, forms: list[int]) -> Iterator[str]:
    """`forms` gives the plural form of each number."""
    texts = list(entry.msgstr_plural.values()) or [entry.msgstr]
    if entry.fuzzy:
        yield "fuzzy"
    elif not all(texts):
        yield "untranslated"
    elif entry.msgid_plural and len(texts) != len(set(forms)):
        yield "the wrong number of plural forms"
    else:
        for form, text in enumerate(texts):
            yield from text_faults(entry, text, forms.count(form) == 1, len(set(forms)))


def plural_forms(catalogue: Any) -> list[int]:
    expression = catalogue.metadata["Plural-Forms"].split("plural=")[1].rstrip(";")
    return list(map(gettext.c2py(expression), range(200)))  # type: ignore[attr-defined]


def faults(template: Any, path: str) -> Iterator[str]:
    catalogue = polib.pofile(path)
    forms = plural_forms(catalogue)
    wanted = {identity(entry): entry for entry in template}
    for entry in catalogue:
        source = None if entry.obsolete else wanted.pop(identity(entry), None)
        is_stale = source is None or ("c-format" in source.flags) != ("c-format" in entry.flags)
        for fault in ["obsolete"] if is_stale else entry_faults(entry, forms):
            yield f"{path}:{entry.linenum}: {fault}: {entry.msgid!r}"
    yield from (f"{path}: missing: {entry.msgid!r}" for entry in wanted.values())
    compiled = subprocess.run(["msgfmt", "--check", "-o", "-", path], capture_output=True, check=False)
    if compiled.returncode != 0:
        yield compiled.stderr.decode()


if __name__ == "__main__":
    found = [fault for path in sys.argv[2:] for fault in faults(polib.pofile(sys.argv[1]), path)]
    sys.exit("\n".join([*found, "See po/README.md."]) if found else 0)
