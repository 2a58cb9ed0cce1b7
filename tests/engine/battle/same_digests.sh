#!/usr/bin/env bash
# Usage: same_digests.sh PROGRAM PROGRAM...   Fails unless they all print the same, and something.
set -euo pipefail
expected=$("$1")
[[ -n $expected ]]
for program in "${@:2}"; do
    "$program" | diff - <(printf '%s\n' "$expected") || { echo "$program differs from $1"; exit 1; }
done
echo "$(wc -l <<<"$expected") battles agree in $# builds"
