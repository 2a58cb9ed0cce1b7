"""Writes the template of the catalogues: every message in the sources. Usage: extract.py TEMPLATE"""
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polib  # type: ignore[import]
import yaml  # type: ignore[import]

from names import LIST_FILES, TRAIT_FILES, names

KEYWORDS = ["_", "N_", "translate", "hm_translate", "SAY:2", "SAY_COUNT:2,3", "translate_count:1,2",
            "hm_translate_count:1,2", "translate_in:1c,2", "NC_:1c,2"]
# Outcomes and values of answers that share a name with a key, but not its meaning.
OUTCOMES = ["attacks", "cast", "destroyed"]
PHRASE = re.compile(r"SAY\w*\((\w+)")
DIRECTIVE = re.compile(r"%[-+#0-9.*]*[zjl]*[cdfgsux%]")


def files(*patterns: str) -> list[str]:
    return sorted(str(path) for pattern in patterns for path in Path().glob(pattern))


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def message(path: str, msgid: str, comment: str = "", **parts: str) -> Any:
    return polib.POEntry(msgid=msgid, occurrences=[(path, "")], comment=comment, **parts)


def note_names(entry: Any) -> list[str]:
    """The notes that a phrase words. Each name begins with its rule."""
    lines_before = [Path(path).read_text("utf-8").splitlines()[:int(line)]
                    for path, line in entry.occurrences if path.endswith("/phrases.c")]
    return [name for lines in lines_before for name in PHRASE.findall("".join(lines[-3:]))[-1:]]


def c_messages() -> Iterator[Any]:
    found = output_of("xgettext", "--from-code=UTF-8", "--add-comments=TRANSLATORS:", "--output=-", "--keyword",
                      *(f"--keyword={keyword}" for keyword in KEYWORDS), *files("src/**/*.[ch]"))
    for entry in polib.pofile(found):
        notes = note_names(entry)
        entry.comment = "\n".join(filter(None, [", ".join(notes), entry.comment.removeprefix("TRANSLATORS: ")]))
        # xgettext would take "50% of" for a format.
        entry.flags = ["c-format"] if not notes and DIRECTIVE.search(entry.msgid + entry.msgid_plural) else []
        yield entry


def names_within(value: Any) -> Iterator[str]:
    """Of a list: its own name, and those of its entries, options, mounts and powers."""
    if isinstance(value, dict):
        yield from [value["name"]] if "name" in value else []
        yield from names_within(list(value.values()))
    elif isinstance(value, list):
        yield from (name for item in value for name in names_within(item))


def data_messages() -> Iterator[Any]:
    for path in files("src/*/*/rulebook.yaml"):
        book = yaml.load(Path(path).read_text("utf-8"), yaml.BaseLoader)
        yield from (message(path, book[part], part) for part in ("title", "credit"))
        for number, rule in book["rules"].items():
            yield message(path, rule.pop("title"), "title", msgctxt=number)
            yield from (message(path, text, f"{number} {part}") for part, text in rule.items())
    for path in files(*TRAIT_FILES):
        for name, effects in yaml.load(Path(path).read_text("utf-8"), yaml.BaseLoader)["traits"].items():
            listed = effects if isinstance(effects, list) else [effects]
            yield from (message(path, effect["note"], name) for effect in listed if "note" in effect)
    for path in files(*LIST_FILES):
        army_list = yaml.load(Path(path).read_text("utf-8"), yaml.BaseLoader)
        yield from (message(path, text, msgctxt="list") for text in (army_list["about"], *names_within(army_list)))
    for path in files("examples/*.yaml"):
        heading, rest = Path(path).read_text("utf-8").split("\nname: ", 1)
        yield message(path, " ".join(re.findall(r"^# ?(.*)", heading, re.MULTILINE)))
        yield message(path, rest.splitlines()[0].strip('"'), msgctxt="example")
        yield from (message(path, name, msgctxt="example") for name in rest.split('"')[1::2])
    countries = "data/countries.yaml"
    for country in yaml.load(Path(countries).read_text("utf-8"), yaml.BaseLoader):
        yield from (message(countries, country[part], msgctxt="country") for part in ("title", "summary"))
    foreign = "po/foreign.txt"
    for line in Path(foreign).read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            yield message(foreign, line)


def browser_messages() -> Iterator[Any]:
    sources = files("web/src/**/*.ts", "web/src/**/*.tsx")
    for line in output_of("web/node_modules/.bin/tsx", "web/tools/messages.ts", *sources).splitlines():
        parts = json.loads(line)
        yield message(parts.pop("file"), **parts)


def template() -> Any:
    named = (message(path, name, msgctxt="name") for path, name in names())
    outcomes = (message("src/engine/wording/translate.c", name, msgctxt="outcome") for name in OUTCOMES)
    entries: dict[tuple[str, str], Any] = {}
    for entry in (*named, *outcomes, *c_messages(), *data_messages(), *browser_messages()):
        first = entries.setdefault((entry.msgctxt, entry.msgid), entry)
        first.occurrences = list(dict.fromkeys(first.occurrences + entry.occurrences))
        first.msgid_plural = first.msgid_plural or entry.msgid_plural
        first.msgstr_plural = {0: "", 1: ""} if first.msgid_plural else {}
    result = polib.POFile()
    result.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    result.extend(entries.values())
    return result


if __name__ == "__main__":
    template().save(sys.argv[1])
