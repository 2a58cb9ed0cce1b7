"""Measures Hetman against its targets, beside its peers, and prints a Markdown table."""
import argparse
import json
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import numpy
import yaml  # type: ignore

import peers
import saves
import seats
import served
from meters import BUILD, HETMAN, instructions, peak_mebibytes, run, seconds, seconds_a_call
from serving import call, serving

Tree = dict[str, Any]


class Row(NamedTuple):
    work: str
    target: str
    figure: str
    peer: str
    met: bool


class Setting(NamedTuple):
    scenario: Path
    scratch: Path
    full: bool
    released: str | None

    def variant(self, change: Callable[[Tree], Tree]) -> Path:
        path = self.scratch / "variant.json"
        path.write_text(json.dumps(change(yaml.safe_load(self.scenario.read_bytes()))))
        return path


def duration(time: float) -> str:
    return f"{time * 1e6:.3g} µs" if time < 1e-3 else f"{time * 1e3:.3g} ms"


def against_numpy(work: str, question: str, facts: Tree, times: int,
                  rivals: dict[str, Callable[[], peers.Odds]]) -> Iterator[Row]:
    words = [f"{unit}.{key}={value}" for unit, keys in facts.items() for key, value in keys.items()]
    answer = json.loads(run([HETMAN, "ask", question, *words, "--json"]).stdout)
    exact = answer["outcomes"] | answer["values"]
    ours = float(run([str(BUILD / "bench_exact"), question, *words]).stdout)
    for name, rival in rivals.items():
        theirs = seconds_a_call(rival)
        gap = max(abs(value - exact.get(key, 0)) for key, value in rival().items())
        yield Row(work, f"{times} times numpy, to 1e-9", f"{duration(ours)}: {theirs / ours:.3g} times, to {gap:.0e}",
                  f"numpy {name}: {duration(theirs)}", theirs / ours >= times and gap <= 1e-9)


def through_batch(work: str, question: str, facts: Tree, most: float) -> Row:
    line = json.dumps({"ask": question, "facts": facts}) + "\n"
    command = [HETMAN, "ask", "--batch"]
    each = (instructions(command, line * 21) - instructions(command, line)) / 20
    return Row(f"{work}, through `--batch`", f"{most / 1e6:g} M instructions", f"{each / 1e6:.3g} M", "", each <= most)


def clash_facts(scale: int) -> Tree:
    return {"attacker": {"units": 12 * scale, "value": 9, "command": 3},
            "defender": {"units": 8 * scale, "value": 9, "command": 5}}


def clash_rows(work: str, scale: int, times: int) -> Iterator[Row]:
    pools = (108 * scale, 0.3, 12 * scale), (72 * scale, 0.5, 8 * scale)
    return against_numpy(work, "pool.clash", clash_facts(scale), times,
                         {"on a grid": partial(peers.clash_by_grid, *pools),
                          "by convolution": partial(peers.clash_by_convolution, *pools)})


def pool(_: Setting) -> Iterator[Row]:
    work = "`pool.clash`, 108 v 72 dice"
    yield from clash_rows(work, 1, 20)
    yield through_batch(work, "pool.clash", clash_facts(1), 0.5e6)


def large_pool(_: Setting) -> Iterator[Row]:
    return clash_rows("`pool.clash`, 10,800 v 7,200 dice", 100, 3)


def melee(_: Setting) -> Iterator[Row]:
    work, facts = "`fantasy.melee`, 30 v 25", {"unit": {"models": 30}, "enemy": {"models": 25}}
    yield from against_numpy(work, "fantasy.melee", facts, 30,
                             {"state by state": partial(peers.melee_by_state, 30, 25),
                              "in one array": partial(peers.melee_at_once, 30, 25)})
    yield through_batch(work, "fantasy.melee", facts, 10e6)


def sim(scenario: Path, battles: int, *more: str) -> list[str]:
    return [HETMAN, "sim", str(scenario), "--seed=1", f"--battles={battles}", "--json", *more]


def instructions_a_battle(scenario: Path, battles: int) -> float:
    few, many = (instructions(sim(scenario, count, "--threads=1")) for count in (1, 1 + battles))
    return (many - few) / battles


def battle(setting: Setting) -> Iterator[Row]:
    each = instructions_a_battle(setting.scenario, 200)
    digest = json.loads(run(sim(setting.scenario, 1000)).stdout)["digest"]
    for target, most in ("2 M instructions a battle", 2e6), ("then toward 0.5 M", 0.5e6):
        yield Row(f"`sim` of {setting.scenario.name}", target, f"{each / 1e6:.3g} M; digest `{digest}`", "",
                  each <= most)


def threads(setting: Setting) -> Iterator[Row]:
    battles = 10_000
    pairs = [[seconds(sim(setting.scenario, battles, f"--threads={count}")) for count in (1, 2)] for _ in range(3)]
    one, two = min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)
    yield Row("Two threads", "1.8 times one", f"{battles / two:,.0f} battles/s: {one / two:.2f} times",
              f"one thread: {battles / one:,.0f} battles/s", one / two >= 1.8)


def tenfold(scenario: Tree) -> Tree:
    """Ten copies of the field side by side, each with its terrain, objectives and units."""
    width = scenario["field"]["width"]

    def shifted(item: Tree, copy: int) -> Tree:
        moved = item | {key: f"{item[key]} {copy + 1}" for key in ("name", "with") if key in item}
        if "at" in item:
            moved["at"] = [item["at"][0] + copy * width, item["at"][1]]
        if "area" in item:
            moved["area"] = [[x + copy * width, y] for x, y in item["area"]]
        return moved

    def tiled(items: list[Tree]) -> list[Tree]:
        return [shifted(item, copy) for copy in range(10) for item in items]

    return scenario | {"field": scenario["field"] | {"width": 10 * width},
                       "terrain": tiled(scenario.get("terrain", [])),
                       "objectives": tiled(scenario.get("objectives", [])),
                       "sides": [side | {"units": tiled(side["units"])} for side in scenario["sides"]]}


def scale(setting: Setting) -> Iterator[Row]:
    small, large = instructions_a_battle(setting.scenario, 200), instructions_a_battle(setting.variant(tenfold), 20)
    yield Row("Ten times the units and area", "25 times the cost", f"{large / 1e6:.3g} M: {large / small:.3g} times",
              f"as it is: {small / 1e6:.3g} M", large / small <= 25)


def memory(setting: Setting) -> Iterator[Row]:
    scenario = setting.scenario if setting.full else setting.variant(lambda tree: tree | {"turns": 1})
    few, many = peak_mebibytes(sim(setting.scenario, 10_000)), peak_mebibytes(sim(scenario, 1_000_000))
    yield Row("Memory, a million battles" + ("" if setting.full else " of one turn"), "under 64 MiB, and flat",
              f"{many:.1f} MiB", f"10,000 whole battles: {few:.1f} MiB", max(few, many) < 64 and many < few + 1)


def server(setting: Setting) -> Iterator[Row]:
    source = {"scenario": setting.scenario.read_text()}
    with serving(HETMAN) as connection:
        idle = median(served.turn_times(connection, source, 10))
        call(connection, "jobs", source | {"kind": "sim", "battles": 1_000_000})
        busy = median(served.turn_times(connection, source, 10))
    yield Row("A served turn of both sides, during a simulation", "twice that with none", f"{duration(busy)} (median)",
              f"with none: {duration(idle)}", busy <= 2 * idle)


def beside_release(rows: Callable[[Path, str | None], Iterator[saves.Row]]) -> Callable[[Setting], Iterator[Row]]:
    return lambda setting: (Row(*row) for row in rows(setting.scratch, setting.released))


ROWS: dict[str, Callable[[Setting], Iterator[Row]]] = {
    **{measure.__name__: measure for measure in (pool, large_pool, melee, battle, threads, scale, memory, server)},
    **{rows.__name__: beside_release(rows) for rows in (saves.games, saves.campaigns, saves.values)},
    "seats": beside_release(seats.rows)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--scenario", type=Path, default=BUILD.parent / "tests/scenarios/ford.yaml",
                        help="the battle to simulate, with its units listed in it")
    parser.add_argument("--full", action="store_true", help="play the million battles to their end")
    parser.add_argument("--released", metavar="PROGRAM", help="Hetman 0.2.0, as a peer for saves and seats")
    options = parser.parse_args()
    for name in set(options.rows) - set(ROWS):
        parser.error(f"there is no row '{name}'")
    scenario = options.scenario
    if not scenario.is_file():
        parser.error(f"there is no file '{scenario}'")

    print("| Work | Target | Hetman | Peer | Met |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.rows or ROWS:
            for row in ROWS[name](Setting(scenario, Path(scratch), options.full, options.released)):
                print("|", " | ".join(row[:4]), "|", "yes" if row.met else "**no**", "|", flush=True)
    processors = [line.split(": ")[1] for line in Path("/proc/cpuinfo").read_text().splitlines()
                  if line.startswith("model name")] or ["an unnamed processor"]
    print(f"\nMeasured on {len(processors)} × {processors[0]}, with numpy {numpy.__version__}.")


if __name__ == "__main__":
    main()
