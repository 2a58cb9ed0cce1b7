#!/usr/bin/env bash
# The check of the catalogues passes a sound one, and objects to each kind of fault.
set -euo pipefail
export LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

sed '/^$/q' po/ru.po >"$scratch/sound.po"
cat >>"$scratch/sound.po" <<'END'
#, c-format
msgid "%s lost %d.\n"
msgstr "Потери %2$d: %1$s.\n"

#: src/engine/wording/phrases.c
msgid "{unit} ran {0:length} in {1} turns (F12)."
msgstr "{unit}: бег на {0:length} за {1} {1|ход|хода|ходов} (F12)."

#: src/engine/wording/phrases.c
msgid "{unit} sees {other} 0.5% of the time."
msgstr "{unit:Nom} видит {other:acc} в 0,5% случаев."

msgctxt "stand-in name"
msgid "Unit"
msgstr "Nom=Отряд|acc=отряд"

msgctxt "decimal mark"
msgid "."
msgstr ","

msgid "One die, by --dice"
msgid_plural "{count} dice, by --dice"
msgstr[0] "{count} кубик, из --dice"
msgstr[1] "{count} кубика, из --dice"
msgstr[2] "{count} кубиков, из --dice"
END
check() { /usr/bin/python3 scripts/po/check.py "$scratch/sound.po" "$1" 2>&1; }

# objects_to EDIT COMPLAINT
objects_to() {
    local faults
    sed "$1" "$scratch/sound.po" >"$scratch/faulty.po"
    if faults=$(check "$scratch/faulty.po") || [[ $faults != *"$2"* ]]; then
        echo "This passed, or failed for another reason: $1 $faults" && exit 1
    fi
}

check "$scratch/sound.po"
objects_to 's/"Потери.*/""/' untranslated
objects_to 's/"{count} кубика.*/""/' untranslated
objects_to 's/^#, c-format/#, fuzzy, c-format/' fuzzy
objects_to '/c-format/,/Потери/d' missing
objects_to '/%s lost\|Потери/s/^/#~ /' obsolete
objects_to 's/%s lost/%s has lost/' obsolete
objects_to '/^#, c-format/d' obsolete
objects_to 's/%2.d: %1.s/%d: %s/' 'format specifications'
objects_to '/Потери/s/\\n//' newlines
objects_to 's/на {0:length}/на {0}/' placeholders
objects_to 's/"{unit}: /"/' placeholders
objects_to 's/{count} кубик,/Один кубик,/' placeholders
objects_to 's/} (F12)/} (F21)/' 'rule numbers'
objects_to 's/из --dice/из --кубики/' options
objects_to '/msgstr\[2]/d' 'plural forms'
objects_to 's/|ходов//' inflection
objects_to 's/бег на/бег {на/' brace
objects_to 's/other:acc/other:gen/' "the case 'gen'"
objects_to 's/{other:acc}/отряд «{other}»/' 'before a name'
objects_to 's/в 0,5/в 0.5/' 'decimal point'
sed -i 's/%s lost %d/%s lost %.1f/; s/%2.d/%2$.1f/' "$scratch/sound.po"
objects_to '' wording/text.h
