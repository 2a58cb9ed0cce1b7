#!/usr/bin/env bash
# Every game in tests/fixtures/games/, and a fresh one of each ruleset, opens, plays on and verifies.
set -euo pipefail
shopt -s nullglob

hetman=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

scripts/make-fixtures "$hetman" "$scratch/fresh" >/dev/null
games=("$scratch"/fresh/*.game)
((${#games[@]} >= 4))
for game in "${games[@]}" tests/fixtures/games/*.game; do
    cp "$game" "$scratch/copy.game"
    for ((turn = 0; turn < 3; turn++)); do
        news=$("$hetman" game orders "$scratch/copy.game" --json 'all hold')
        [[ $news != *'"for":"nothing"'* ]] || break
    done
    [[ $news == *'"for":"nothing"'* ]] || "$hetman" game umpire "$scratch/copy.game" 'winner draw' >/dev/null
    "$hetman" game export "$scratch/copy.game" --side 1 >"$scratch/export.json"
    "$hetman" game verify "$scratch/export.json" >/dev/null
done
