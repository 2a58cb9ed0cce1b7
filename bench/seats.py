"""What people at a table wait for: the search among boulders, and many seats in one browser."""
import json
import math
import random
import resource
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from meters import BUILD, HETMAN, run
from serving import call, serving

Row = tuple[str, str, str, str, bool]
PATIENCE = 15


def boulders(scale: int) -> dict[str, Any]:
    """The most terrain that a scenario may have, between armies of twelve units times `scale`."""
    place, size = random.Random(1).uniform, math.sqrt(scale)

    def boulder(x: float, y: float) -> dict[str, Any]:
        corners = [(0.4 if k % 2 else 0.32, k * math.pi / 32) for k in range(64)]
        return {"kind": "impassable", "area": [[round(size * (x + radius * math.cos(angle)), 3),
                                                round(size * (y + radius * math.sin(angle)), 3)]
                                               for radius, angle in corners]}

    def unit(side: str, number: int) -> dict[str, Any]:
        bow = {"weapon": {"kind": "bow", "range": 24}} if number % 3 == 0 else {}
        return {"name": f"{side}{number}x", "models": 15, **bow}

    return {"first_turn": "A", "field": {"width": round(72 * size), "depth": round(48 * size)},
            "terrain": [boulder(place(1, 71), place(7, 41)) for _ in range(500)],
            "sides": [{"name": side, "units": [unit(side, n) for n in range(12 * scale)]} for side in "AB"]}


def processor_seconds(command: list[str]) -> float:
    """Infinite if it takes more than PATIENCE."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, stdout=subprocess.DEVNULL,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (PATIENCE, PATIENCE)))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode > 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return math.inf if done.returncode else after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def deployed_game(program: str, scenario: Path, second_player: str) -> str:
    """A person commands the first side, and is to move. The search's own deployment is not what is measured."""
    game, export = scenario.with_suffix(".game"), scenario.with_suffix(".export")
    game.unlink(missing_ok=True)
    run([program, "game", "new", str(scenario), str(game), "--seed=1"])
    for _ in "AB":
        run([program, "game", "orders", str(game), "end"])
    tree = json.loads(run([program, "game", "export", str(game)]).stdout)
    tree["setup"]["players"][1] = second_player
    export.write_text(json.dumps(tree))
    game.unlink()
    run([program, "game", "import", str(export), str(game)])
    return str(game)


def hint_seconds(program: str, scenario: Path) -> float:
    return processor_seconds([program, "game", "hint", deployed_game(program, scenario, "human")])


def turn_seconds(program: str, scenario: Path) -> float:
    return processor_seconds([program, "game", "orders", deployed_game(program, scenario, "search"), "end"])


def wait_during_hint(program: str, scenario: dict[str, Any]) -> float:
    """How long the second side waits for its scene, having asked just after the first asked for a hint."""
    with serving(program) as connection, ThreadPoolExecutor() as pool:
        seats = call(connection, "games", {"scenario": json.dumps(scenario), "seed": 1})["seats"]
        second = f"seats/{seats['second']}"
        call(connection, second)
        hint = pool.submit(call, HTTPConnection(connection.host, connection.port), f"seats/{seats['first']}/hint")
        time.sleep(0.05)
        start = time.perf_counter()
        call(connection, second)
        waited = time.perf_counter() - start
        hint.result()
        return waited


def crowd_seconds(program: str, seats: int) -> float:
    """Until every seat shows a move. Infinite if they freeze."""
    tsx = BUILD.parent / "web/node_modules/.bin/tsx"
    if not tsx.exists() or not shutil.which("chromium"):
        raise SystemExit("The seats are opened in Chromium. Run scripts/test-web first, which installs it.")
    script = BUILD.parent / "web/tests/crowd-bench.ts"
    reply = json.loads(run(["env", f"HETMAN={program}", str(tsx), str(script), str(seats)]).stdout)
    return float(reply.get("seconds", math.inf))


def row(work: str, most: float, measure: Callable[[str], float], released: str | None, endless: str) -> Row:
    def words(seconds: float) -> str:
        return endless if seconds == math.inf else f"{seconds:.2g} s"

    ours = measure(HETMAN)
    peer = f"0.2.0: {words(measure(released))}" if released else ""
    return work, "no freeze" if most == math.inf else f"{most:g} s", words(ours), peer, ours < most


def search_rows(scale: int, scratch: Path, released: str | None) -> Iterator[Row]:
    scenario, path = boulders(scale), scratch / "boulders.json"
    path.write_text(json.dumps(scenario))
    armies, endless = f"{24 * scale} units among 500 boulders", f"over {PATIENCE} s"
    yield row(f"A hint, {armies}", 3, lambda program: hint_seconds(program, path), released, endless)
    yield row(f"The search's turn, {armies}", 3, lambda program: turn_seconds(program, path), released, endless)
    # With the boulders, the peer would never finish its hint.
    yield row(f"The other seat's scene during a hint, {24 * scale} units", 0.25,
              lambda program: wait_during_hint(program, scenario | {"terrain": []}), released, endless)


def rows(scratch: Path, released: str | None) -> Iterator[Row]:
    for scale in 1, 10:
        yield from search_rows(scale, scratch, released)
    for seats in 6, 60:
        yield row(f"A move reaches {seats} seats in one browser", math.inf,
                  lambda program: crowd_seconds(program, seats), released, "they freeze")
