"""Finds the engine's identifiers that people may see as words: keys, choices, outcomes, questions and traits.

They are the lower-case literals in the layers that declare keys, so that a new one needs no marking."""
import re
from collections.abc import Iterator
from pathlib import Path

KEY_SOURCES = ["engine/field/*.[ch]", "engine/battle/*.[ch]", "engine/extras/*.[ch]", "engine/miniatures/*.[ch]",
               "engine/questions/*.[ch]", "engine/wars/*.[ch]", "engine/players/player.c", "systems/**/*.[ch]",
               "formats/scenario*.c"]
TRAIT_FILES = ["src/systems/*/*traits.yaml"]
LIST_FILES = ["src/systems/*/lists/*.yaml"]
# Steps and saved state.
NEVER_SHOWN = re.compile(r"/(play/(?!umpire|script|entries)\w+|system|campaign|phrases|players|heir)\.[ch]$")
TOKEN = re.compile(r'/\*.*?\*/|^#include[^\n]*|\'\\?.\'|"((?:\\.|[^"\\])*)"|\bX\([A-Z_]+, (\w+)\)', re.S | re.M)
# In those files, a key with help is one that users write.
DOCUMENTED_KEY = re.compile(r'\{"(\w+)", KEY_[^{}]*\.help')
IDENTIFIER = re.compile(r"[a-z][a-z0-9_]+(\.[a-z_]+)*")


def names() -> Iterator[tuple[str, str]]:
    """Each with a file that declares it."""
    for path in sorted(str(path) for pattern in KEY_SOURCES for path in Path("src").glob(pattern)):
        source = Path(path).read_text("utf-8")
        found = (literal or trait for literal, trait in TOKEN.findall(source))
        for text in DOCUMENTED_KEY.findall(source) if NEVER_SHOWN.search(path) else found:
            if IDENTIFIER.fullmatch(text):
                yield from ((path, name) for name in text.split("."))
    cards = "src/systems/cards/phrases.c"
    personalities = re.findall(r'SAY\(K\d+_(\w+),\s*"[^"]* line \{1', Path(cards).read_text("utf-8"))
    yield from ((cards, name.lower()) for name in personalities)
    for library in sorted(path for pattern in TRAIT_FILES + LIST_FILES for path in Path().glob(pattern)):
        yield from ((str(library), name) for name in re.findall(r"^  (\w+):", library.read_text("utf-8"), re.M))
    yield from ((str(book), book.parent.name) for book in sorted(Path("src").glob("*/*/rulebook.yaml")))
