#!/usr/bin/env bash
# Runs the worked cases that are kept beside the project, for each system that Hetman has questions for.
set -euo pipefail
cases=../shared/cases
[[ -f $cases/check ]] || exit 77

files=()
for system in $("$1" ask | sed -n 's/^\([a-z]*\)\.[a-z_]* .*/\1/p' | sort -u); do
    files+=("$cases/$system.jsonl")
done
python3 "$cases/check" "$1" "${files[@]}"
