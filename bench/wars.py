#!/usr/bin/env python3
"""Fights whole wars between drawn lists, with the computer on both sides, and says how they went."""
import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from meters import HETMAN


class Battle(NamedTuple):
    name: str
    points: tuple[int, int]  # that each army brought, in percent of the establishment
    first_share: int  # the measured chance of the first army, in a hundred
    winner: int | None


def fight_war(program: str, rules: str, points: int, seed: int) -> tuple[list[Battle], int | None]:
    with tempfile.TemporaryDirectory() as folder:
        def hetman(*arguments: str | int) -> str:
            return subprocess.run([program, *map(str, arguments), "--lang", "en"], cwd=folder, text=True, check=True,
                                  capture_output=True).stdout

        def standing() -> Any:
            return json.loads(hetman("campaign", "show", "war", "--json"))

        hetman("campaign", "new", "war", "--rules", rules, "--points", points, "--seed", seed)
        before = standing()
        armies = [side["name"] for side in before["sides"]]
        battles: list[Battle] = []
        while not before["war"]["over"]:
            scenario = hetman("campaign", "scenario", "war")
            Path(folder, "next.yaml").write_text(scenario, "utf-8")
            game = f"{len(battles)}.game"
            hetman("game", "new", "next.yaml", game, "--player", "1=cards", "--player", "2=cards", "--seed", seed)
            hetman("campaign", "apply", "war", game)
            after = standing()
            odds = re.match(r"# Odds: \D*(\d+)%", scenario)
            first, second = (100 * side["points"] // before["war"]["establishment"] for side in before["sides"])
            winner = after["war"]["winners"][-1]
            battles.append(Battle(after["battles"][-1]["name"], (first, second), int(odds[1]) if odds else 50,
                                  armies.index(winner) if winner else None))
            if not after["war"]["over"]:
                hetman("campaign", "spend", "war")
            before = standing()
        victor = before["war"]["winner"]
        print(f"{rules} {seed}: {' against '.join(armies)}. {before['war']['front']}")
        for battle in battles:
            print(f"  {battle.name}: strengths {battle.points}, odds {battle.first_share}, winner {battle.winner}")
        return battles, armies.index(victor) if victor else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=HETMAN)
    parser.add_argument("--wars", type=int, default=20, help="under each ruleset")
    parser.add_argument("--points", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=1)
    given = parser.parse_args()
    for rules in ("fantasy", "medieval"):
        seeds = range(given.first_seed, given.first_seed + given.wars)
        wars = [fight_war(given.program, rules, given.points, seed) for seed in seeds]
        comebacks = sum(battles[0].winner is not None and victor == 1 - battles[0].winner for battles, victor in wars)
        after_a_win = [(battle.first_share if last.winner == 0 else 100 - battle.first_share,
                        battle.points[last.winner], battle.points[1 - last.winner])
                       for battles, _ in wars for last, battle in zip(battles, battles[1:]) if last.winner is not None]
        odds, winners, losers = zip(*after_a_win)
        print(f"{rules}: wars by their length {sorted(Counter(len(battles) for battles, _ in wars).items())}. "
              f"The first battle's loser won {comebacks} of {len(wars)}. The last winner had odds of {mean(odds):.0f} "
              f"({min(odds)} to {max(odds)}), and a strength of {mean(winners):.0f} against {mean(losers):.0f} "
              f"(at least {min(losers)}).")


if __name__ == "__main__":
    main()
