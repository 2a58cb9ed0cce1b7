#!/usr/bin/env bash
# Every game and campaign in tests/fixtures/games/, and a fresh one of each ruleset, opens and plays on.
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

campaigns=("$scratch"/fresh/*.campaign)
((${#campaigns[@]} >= 4))
for campaign in "${campaigns[@]}" tests/fixtures/games/*.campaign; do
    cp "$campaign" "$scratch/copy.campaign"
    rm -f "$scratch/next.game"
    {
        "$hetman" campaign return "$scratch/copy.campaign" all
        "$hetman" campaign replace "$scratch/copy.campaign" all
    } >/dev/null
    # An army that was wiped out is raised again.
    while read -r side && read -r unit; do
        "$hetman" campaign replace "$scratch/copy.campaign" "$unit" --side "$side" >/dev/null
    done < <("$hetman" campaign show "$scratch/copy.campaign" --json | python3 -c '
import json, sys
for side in json.load(sys.stdin)["sides"]:
    for unit in side["units"]:
        if unit["status"] == "destroyed":
            print(side["name"], unit["name"], sep="\n")')
    "$hetman" campaign scenario "$scratch/copy.campaign" >"$scratch/next.yaml"
    "$hetman" game new "$scratch/next.yaml" "$scratch/next.game" --seed 2 >/dev/null
    "$hetman" game umpire "$scratch/next.game" 'winner draw' >/dev/null
    [[ $("$hetman" campaign apply "$scratch/copy.campaign" "$scratch/next.game") == 'Battle 2, '* ]]
done
