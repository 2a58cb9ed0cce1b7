"""Writes the reference pages of scenario keys and questions' facts, from the tables that the program serves.

Usage: python3 scripts/describe_keys.py PROGRAM FOLDER
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from serving import call, serving

Table = dict[str, Any]

NOTICE = "<!-- scripts/make-docs writes this page from the program's tables. -->"
PARTS = {"scenario": "The battle", "sides": "A side", "units": "A unit"}


def default_of(key: Table) -> str:
    value = key.get("default")
    if key["required"]:
        return "required"
    if value in (None, [], {}, ""):
        return ""
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def rows_of(keys: list[Table], prefix: str = "") -> Iterator[str]:
    for key in keys:
        # A key of type "other" is read by code of its own, so only its help says what it takes.
        takes = "" if key["type"] == "other" else key["takes"]
        cells = [f"`{prefix}{key['name']}`", key["help"], takes, default_of(key)]
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
        yield from rows_of(key.get("keys", []), f"{prefix}{key['name']}.")
        yield from rows_of(key.get("item", {}).get("keys", []), f"{prefix}{key['name']}[].")


def table(heading: str, keys: list[Table], lead: str = "") -> str:
    rows = ["| Key | Meaning | Takes | Default |", "|---|---|---|---|", *rows_of(keys)]
    return "\n\n".join(filter(None, [heading, lead, "\n".join(rows)])) if keys else ""


def keys_page(rulesets: list[Table]) -> Iterator[str]:
    yield "# The keys of each ruleset"
    yield NOTICE
    yield ("These add to the keys of [every scenario](../scenarios.md), its ground and its units. "
           "House rules are listed with each [rulebook](../rules).")
    for ruleset in rulesets:
        yield f"## `{ruleset['name']}`"
        for part, title in PARTS.items():
            common = [key for key in ruleset[part] if all(key in other[part] for other in rulesets)]
            yield table(f"### {title}", [key for key in ruleset[part] if key["help"] and key not in common])


def facts_page(questions: list[Table], rulesets: list[Table]) -> Iterator[str]:
    yield "# Every question"
    yield NOTICE
    yield ("[Questions](../questions.md) explains how to ask. A unit takes [the keys of its ruleset](keys.md), "
           "and any that are listed for the first unit of that ruleset here.")
    listed = {(ruleset["name"], key["name"]) for ruleset in rulesets for key in ruleset["units"]}
    for question in questions:
        for fact in question["facts"]:
            inner = fact.get("keys", [])
            fact["keys"] = [key for key in inner if (question["rulebook"], key["name"]) not in listed]
            listed.update((question["rulebook"], key["name"]) for key in inner)
        outcomes = ", ".join(f"`{outcome}`" for outcome in question["outcomes"])
        yield table(f"## `{question['name']}`", question["facts"], f"{question['help']} Outcomes: {outcomes}.")


def main(program: str, folder: str) -> None:
    with serving(program) as connection:
        drafts, catalogue = call(connection, "drafts/keys?lang=en"), call(connection, "catalogue?lang=en")
    pages = {"keys.md": keys_page(drafts["rulesets"]),
             "facts.md": facts_page(catalogue["questions"], drafts["rulesets"])}
    for name, blocks in pages.items():
        Path(folder, name).write_text("\n\n".join(filter(None, blocks)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
