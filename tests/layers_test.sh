#!/usr/bin/env bash
# Includes point only one way, shared code knows no system, a type's name has one meaning, and the core has no I/O,
# allocation or mutable globals. Each check is then shown a tree that breaks it, and must object.
set -euo pipefail
export LC_ALL=C

generated=$(dirname "$(realpath "$1")")/generated
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A file is in the layer with the longest name that its path begins with.
layers=(engine/base engine engine/dice engine/field engine/battle engine/extras engine/wars engine/questions
    engine/miniatures engine/players engine/wording systems formats studies render session/store session api)
hosts=(hosts/cli hosts/browser hosts/server)
systems=$(cd src/systems && echo * | tr ' ' '|')
core_headers='assert|float|inttypes|limits|math|stdalign|stdarg|stdbool|stddef|stdint|stdlib|string'
wording_headers="$core_headers|ctype|errno|stdio|strings"
# None of these reads a locale, allocates, or rounds differently on another machine.
core_calls='mem(chr|cmp|cpy|move|set)|str(cat|chr|cmp|cpy|cspn|len|ncmp|rchr|spn|str)|stpcpy'
core_calls+='|abs|llabs|fabs|floor|ceil|sqrt|__assert_fail|_GLOBAL_OFFSET_TABLE_'

declare -A rank
for index in "${!layers[@]}"; do rank[${layers[index]}]=$index; done

is_host() { [[ " ${hosts[*]} " == *" $1 "* ]]; }
is_core() { [[ $1 == systems || ($1 == engine* && $1 != engine/wording) ]]; }

# Sets `found` to the layer of a path within src/, or to nothing.
find_layer() {
    found=${1%/*}
    until [[ -v rank[$found] ]] || is_host "$found"; do
        [[ $found == */* ]] || { found= && return; }
        found=${found%/*}
    done
}

# may_include FILE HEADER, where the header keeps its quotes or brackets
may_include() {
    local file=$1 header=${2:1:-1} found layer target
    find_layer "${file#src/}" && layer=${found:-include}
    find_layer "$header" && target=$found
    [[ $header != *..* ]] || return 1
    if [[ $2 == \"* && $header != */* ]]; then
        [[ -f ${file%/*}/$header || -f $generated/$header ]]
    elif [[ $header == hetman/* ]]; then
        [[ $layer == api || $layer == include ]] || is_host "$layer"
    elif [[ $header == hosts/server/http.h ]]; then
        is_host "$layer"
    elif [[ $header == hosts/server/* && $layer == hosts/browser ]]; then
        [[ $header != hosts/server/call.h ]]
    elif [[ $header == engine/system.h || $file == src/engine/system.c ]]; then
        [[ -v rank[$layer] && $target == engine* ]]
    elif [[ $target == systems ]]; then
        [[ $layer == systems ]]
    elif [[ $target ]]; then
        [[ $target == "$layer" ]] || { [[ -v rank[$layer] && -v rank[$target] ]] && ((rank[$target] < rank[$layer])); }
    elif is_core "$layer"; then
        [[ $header =~ ^($core_headers|Random123/philox)\.h$ ]]
    elif [[ $layer =~ ^(engine/wording|include)$ ]]; then
        [[ $header =~ ^($wording_headers)\.h$ ]]
    fi
}

# The checks look at the tree in the current folder, and print a line for each fault.
include_faults() {
    local file header found
    grep -rE --include='*.[ch]' '^\s*#\s*include' src include | sed -E 's/:[^"<]*(["<][^">]*[">]).*/ \1/' |
        while read -r file header; do
            find_layer "${file#src/}"
            [[ $found || $file == include/* ]] || echo "$file is in no layer"
            may_include "$file" "$header" || echo "$file may not include $header"
        done
}

# A name counts in code, in a string or in a comment, and as any part of an identifier. Only what users read and type
# is let by: the examples in a command's help, the player's name `cards`, the command `game cards`, and "the cards" in
# a message or the API's comments. The engine may have none of these but the list of players' names.
naming_faults() {
    local words="([Tt]he|no|whose|enemy's) cards"
    grep -rn --include='*.[ch]' --exclude-dir=systems -iE "$systems" src include |
        sed -E -e '/^src\/hosts\//s/"hetman [^"]*"//g; s/PLAYER_NAMES\[\] = \{"cards"//' \
            -e "/^src\/engine\//!s/game[ _]cards|\w=cards|\"[^\"]*\b$words//g; /^include\//s/$words//g" \
            -e 's/([a-z])([A-Z])/\1_\2/g' |
        grep -iE "^[^:]*:[0-9]+:(.*[^a-z])?($systems)([^a-z]|$)" | sed -E 's/^([^:]*:[0-9]+).*/\1 names a system/' || true
}

type_faults() {
    grep -roE --include='*.[ch]' '^(typedef )?(struct|enum|union) \w+ \{' src | awk -F '[: ]' '
        { name = $(NF - 1) }
        name in first { print $1 " defines " name ", as " first[name] " does"; next }
        { first[name] = $1 }'
}

core_faults() {
    local objects source
    objects=$(mktemp -d -p "$scratch")
    # Without position independence, constant tables of pointers are plainly read-only.
    find src -name '*.c' | grep -E '^src/(engine|systems)/' | grep -v ^src/engine/wording/ | while read -r source; do
        printf '%s\0' "$source" -o "$objects/${source//\//:}"
    done | xargs -0 -n 3 -P "$(nproc)" cc -std=c17 -D_POSIX_C_SOURCE=200809L -c \
        -fno-pic -fno-stack-protector -Isrc -I"$generated" ||
        echo "the core does not compile alone"
    (cd "$objects" && nm -A -P -- *) | awk -v allowed="^($core_calls)\$" '
        { sub(/:$/, "", $1); gsub(/:/, "/", $1) }
        $3 ~ /^[BbCDdGgSs]$/ { print $1 " has the mutable global " $2 }
        $3 == "U" { user[$2] = $1 }
        $3 ~ /^[A-TV-Z]$/ { defined[$2] }
        END { for (name in user) if (!(name in defined) && name !~ allowed) print user[name] " calls " name }'
}

# objects_to CHECK FILE CONTENT COMPLAINT
objects_to() {
    local tree faults
    tree=$(mktemp -d -p "$scratch")
    mkdir -p "$tree/include" "$tree/src" "$tree/${2%/*}"
    printf '%b\n' "$3" >"$tree/$2"
    faults=$(cd "$tree" && "$1")
    [[ $faults == *"$4"* ]] || { echo "$1 let this pass in $2: $3" && exit 1; }
}

faults=$(include_faults && naming_faults && type_faults && core_faults)
[[ -z $faults ]] || { echo "$faults" && exit 1; }

objects_to include_faults src/engine/dice/a.c '#include "engine/field/geometry.h"' 'may not include'
objects_to include_faults src/engine/dice/a.c '#include <engine/field/geometry.h>' 'may not include'
objects_to include_faults src/engine/dice/a.h '# include "../field/geometry.h"' 'may not include'
objects_to include_faults src/systems/a/b.c '#include <stdio.h>' 'may not include'
objects_to include_faults src/systems/a/b.c '#include "formats/json.h"' 'may not include'
objects_to include_faults src/session/game/a.c '#include "systems/a/b.h"' 'may not include'
objects_to include_faults src/engine/wording/a.c '#include <glib.h>' 'may not include'
objects_to include_faults src/render/a.c '#include <hetman/common.h>' 'may not include'
objects_to include_faults src/api/a.c '#include "hosts/cli/command.h"' 'may not include'
objects_to include_faults src/hosts/cli/a.c '#include "engine/base/basics.h"' 'may not include'
objects_to include_faults src/hosts/cli/a.c '#include "engine/system.h"' 'may not include'
objects_to include_faults src/hosts/cli/a.c '#include "hosts/server/server.h"' 'may not include'
objects_to include_faults src/hosts/server/a.c '#include "hosts/cli/command.h"' 'may not include'
objects_to include_faults include/hetman/a.h '#include "engine/base/basics.h"' 'may not include'
objects_to include_faults src/misc/a.c '#include <math.h>' 'is in no layer'
objects_to naming_faults src/session/game/a.c 'return strcmp(name, "fantasy") == 0;' 'names a system'
objects_to naming_faults src/render/a.c 'return ruleset == &company_ruleset;' 'names a system'
objects_to naming_faults src/engine/battle/a.h 'bool isFantasy;' 'names a system'
objects_to naming_faults src/engine/players/a.c 'case PLAYER_CARDS:' 'names a system'
objects_to naming_faults src/engine/battle/a.h '/* A rule of the cards. */' 'names a system'
objects_to naming_faults src/api/a.c 'return strcmp(name, "cards") == 0;' 'names a system'
objects_to naming_faults src/hosts/cli/a.c 'if (g_str_equal(rules, "company"))' 'names a system'
objects_to type_faults src/render/a.c 'typedef struct Call {\n} Call;\nstruct Call {\n};' 'defines Call, as'
objects_to core_faults src/systems/a/b.c '#include <stdlib.h>\nvoid *f(void) { return malloc(1); }' 'calls malloc'
objects_to core_faults src/engine/battle/a.c 'int puts(const char *);\nvoid f(void) { puts("a"); }' 'calls puts'
objects_to core_faults src/engine/field/a.c '#include <math.h>\ndouble f(double x) { return sin(x); }' 'calls sin'
objects_to core_faults src/engine/players/a.c 'int f(void) { static int calls; return ++calls; }' 'mutable global'
objects_to core_faults src/engine/base/a.c 'const char *NAMES[] = {"a"};' 'mutable global NAMES'
objects_to core_faults src/engine/base/a.c '_Thread_local int depth;' 'mutable global depth'
