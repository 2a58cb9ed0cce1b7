#!/usr/bin/env bash
# Includes point only one way, and the core has no I/O, allocation or mutable globals.
# Each check is then shown a tree that breaks it, and must object.
set -euo pipefail
export LC_ALL=C

generated=$(dirname "$(realpath "$1")")/generated
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

core=(base dice field battle rules questions players)
layers=("${core[@]}" wording referee simulation formats studies report store game scene api pocket)
clients=(cli server)
core_headers='assert|float|inttypes|limits|math|stdalign|stdarg|stdbool|stddef|stdint|stdlib|string'
wording_headers="$core_headers|ctype|errno|stdio|strings"
# None of these reads a locale, allocates, or rounds differently on another machine.
core_calls='mem(chr|cmp|cpy|move|set)|str(cat|chr|cmp|cpy|cspn|len|ncmp|rchr|spn|str)|stpcpy'
core_calls+='|abs|llabs|fabs|floor|ceil|sqrt|__assert_fail|_GLOBAL_OFFSET_TABLE_'

declare -A rank
for index in "${!layers[@]}"; do rank[${layers[index]}]=$index; done

is_client() { [[ " ${clients[*]} " == *" $1 "* ]]; }

# may_include FILE HEADER, where the header keeps its quotes or brackets
may_include() {
    local file=$1 header=${2:1:-1} layer=${1#src/}
    local target=${header%%/*}
    layer=${layer%%/*}
    [[ $header != *..* ]] || return 1
    if [[ $2 == \"* && $header != */* ]]; then
        [[ -f ${file%/*}/$header || -f $generated/$header ]]
    elif [[ $target == hetman ]]; then
        [[ $layer == api || $layer == include ]] || is_client "$layer"
    elif [[ $header == server/http.h ]]; then
        is_client "$layer"
    elif [[ -v rank[$target] ]] || is_client "$target"; then
        [[ $target == "$layer" ]] || { [[ -v rank[$layer] && -v rank[$target] ]] && ((rank[$target] < rank[$layer])); }
    elif [[ $layer == wording || $layer == referee || $layer == pocket || $layer == include ]]; then
        [[ $header =~ ^($wording_headers)\.h$ ]]
    elif [[ " ${core[*]} " == *" $layer "* ]]; then
        [[ $header =~ ^($core_headers|Random123/philox)\.h$ ]]
    fi
}

# The checks look at the tree in the current folder, and print a line for each fault.
include_faults() {
    local folder file header
    for folder in src/*; do
        [[ -v rank[${folder#src/}] ]] || is_client "${folder#src/}" || echo "$folder is in no layer"
    done
    grep -rE --include='*.[ch]' '^\s*#\s*include' src include | sed -E 's/:[^"<]*(["<][^">]*[">]).*/ \1/' |
        while read -r file header; do
            may_include "$file" "$header" || echo "$file may not include $header"
        done
}

core_faults() {
    local objects source
    objects=$(mktemp -d -p "$scratch")
    # Without position independence, constant tables of pointers are plainly read-only.
    find src -name '*.c' | grep -E "^src/($(IFS='|' && echo "${core[*]}"))/" | while read -r source; do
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

faults=$(include_faults && core_faults)
[[ -z $faults ]] || { echo "$faults" && exit 1; }

objects_to include_faults src/dice/a.c '#include "field/geometry.h"' 'may not include'
objects_to include_faults src/dice/a.c '#include <field/geometry.h>' 'may not include'
objects_to include_faults src/dice/a.h '# include "../field/geometry.h"' 'may not include'
objects_to include_faults src/rules/a/b.c '#include <stdio.h>' 'may not include'
objects_to include_faults src/wording/a.c '#include <glib.h>' 'may not include'
objects_to include_faults src/referee/a.c '#include <jansson.h>' 'may not include'
objects_to include_faults src/report/a.c '#include <hetman/common.h>' 'may not include'
objects_to include_faults src/api/a.c '#include "cli/command.h"' 'may not include'
objects_to include_faults src/cli/a.c '#include "base/basics.h"' 'may not include'
objects_to include_faults src/cli/a.c '#include "server/call.h"' 'may not include'
objects_to include_faults src/server/a.c '#include "cli/command.h"' 'may not include'
objects_to include_faults include/hetman/a.h '#include "base/basics.h"' 'may not include'
objects_to include_faults src/misc/a.c '#include <math.h>' 'is in no layer'
objects_to core_faults src/battle/a.c '#include <stdlib.h>\nvoid *f(void) { return malloc(1); }' 'calls malloc'
objects_to core_faults src/battle/a.c 'int puts(const char *);\nvoid f(void) { puts("a"); }' 'calls puts'
objects_to core_faults src/field/a.c '#include <math.h>\ndouble f(double x) { return sin(x); }' 'calls sin'
objects_to core_faults src/players/a.c 'int f(void) { static int calls; return ++calls; }' 'mutable global'
objects_to core_faults src/base/a.c 'const char *NAMES[] = {"a"};' 'mutable global NAMES'
objects_to core_faults src/base/a.c '_Thread_local int depth;' 'mutable global depth'
