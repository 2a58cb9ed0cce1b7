"""What long games and campaigns cost, and JSON that is all values. Each is run on Hetman 0.2.0 too, if given."""
import json
import os
import resource
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from meters import HETMAN, run
from serving import call, serving

Row = tuple[str, str, str, str, bool]
Measure = Callable[[str], tuple[str, bool]]
TURNS, SAMPLE, FLAT = 40, 5, 1.5
MEBIBYTE = 1 << 20


class Cost(NamedTuple):
    seconds: float  # of the processor
    mebibytes: float
    status: int


def cost(command: list[str], most_bytes: int = resource.RLIM_INFINITY) -> Cost:
    """The peak is by GNU time, since a child of Python begins with Python's own."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(["/usr/bin/time", "--format=%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes)))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Cost(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime,
                int(done.stderr.split()[-1]) / 1024, done.returncode)


def seconds_of(command: list[str]) -> float:
    spent = cost(command)
    if spent.status != 0:
        raise SystemExit(f"{' '.join(command)} failed.")
    return spent.seconds


def server_process() -> Path:
    return Path("/proc", Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()[-1])


def served_seconds(request: Callable[[], Any]) -> tuple[float, Any]:
    """The server's processor time, by its own clock, and the reply."""
    clock = (~int(server_process().name) << 3) | 2  # as clock_getcpuclockid() makes it
    before = time.clock_gettime(clock)
    reply = request()
    return time.clock_gettime(clock) - before, reply


def growth(times: list[float], sizes: list[int]) -> tuple[str, bool]:
    """The first few steps against the last few, and the size of the file."""
    early, late = median(times[:SAMPLE]), median(times[-SAMPLE:])
    text = f"{early * 1e3:.3g} ms, then {late * 1e3:.3g} ms"
    if sizes:
        text += f"; {sizes[len(sizes) // 2 - 1] / 1e6:.3g} MB halfway, then {sizes[-1] / 1e6:.3g} MB"
    return text, late <= FLAT * early


def long_battle(units: int) -> str:
    bow = {"weapon": {"kind": "bow", "range": 24}}
    unit = {"models": 15} | ({"move": 1} if units < 100 else {})  # or so few would not last
    sides = [{"name": side, "units": [{"name": f"{side}{number}x"} | unit | (bow if number % 3 == 0 else {})
                                      for number in range(units // 2)]} for side in "AB"]
    return json.dumps({"turns": 200, "field": {"width": min(3 * units, 720), "depth": 200}, "sides": sides})


def fresh(scratch: Path, name: str, text: str | None = None) -> str:
    path = scratch / name
    path.unlink(missing_ok=True)
    if text is not None:
        path.write_text(text)
    return str(path)


def posted_turns(scratch: Path, units: int) -> Measure:
    def measure(program: str) -> tuple[str, bool]:
        game = fresh(scratch, "long.game")
        run([program, "game", "new", fresh(scratch, "long.json", long_battle(units)), game, "--seed=1",
             "--player=1=human"])
        steps = [(seconds_of([program, "game", "orders", game, "all hold"]), os.path.getsize(game))
                 for _ in range(TURNS)]
        return growth([step[0] for step in steps], [step[1] for step in steps])
    return measure


def served_turns(units: int) -> Measure:
    def measure(program: str) -> tuple[str, bool]:
        times = []
        with serving(program) as connection:
            source = {"scenario": long_battle(units), "players": ["human", "cards"], "seed": 1}
            seat = f"seats/{call(connection, 'games', source)['seats']['first']}"
            scene = call(connection, seat)
            for _ in range(TURNS):
                move = {"revision": scene["revision"], "epoch": scene["log_epoch"], "orders": "end",
                        "from": scene["log_from"] + len(scene["log"])}
                spent, reply = served_seconds(lambda: call(connection, f"{seat}/orders", move))
                times.append(spent)
                scene = reply["scene"]
        return growth(times, [])
    return measure


def applied_battles(scratch: Path, battles: int) -> Measure:
    def measure(program: str) -> tuple[str, bool]:
        campaign = fresh(scratch, "long.campaign")
        run([program, "campaign", "new", "river-crossing", campaign])
        times, sizes = [], []
        for seed in range(battles):
            game = fresh(scratch, "battle.game")
            run([program, "game", "new", "river-crossing", game, f"--seed={seed}"])
            run([program, "game", "umpire", game, "winner draw"])
            times.append(seconds_of([program, "campaign", "apply", campaign, game]))
            sizes.append(os.path.getsize(campaign))
        return growth(times, sizes)
    return measure


def served_battles(battles: int) -> Measure:
    def measure(program: str) -> tuple[str, bool]:
        times, source = [], {"example": "river-crossing"}
        with serving(program) as connection:
            campaign = f"campaigns/{call(connection, 'campaigns', source)['token']}"
            standing = call(connection, campaign)
            for seed in range(battles):
                umpire = call(connection, "games", source | {"seed": seed})["seats"]["umpire"]
                call(connection, f"seats/{umpire}/umpire", {"revision": 1, "commands": "winner draw"})
                change = {"revision": standing["revision"], "seat": umpire}
                change |= {"brief": True} if program == HETMAN else {}
                spent, standing = served_seconds(lambda: call(connection, f"{campaign}/apply", change))
                times.append(spent)
        return growth(times, [])
    return measure


def two_computers(scratch: Path, units: int) -> Measure:
    def measure(program: str) -> tuple[str, bool]:
        spent = cost([program, "game", "new", fresh(scratch, "long.json", long_battle(units)),
                      fresh(scratch, "long.game"), "--seed=1", "--player=1=cards", "--player=2=cards"], 1 << 30)
        text = f"{spent.mebibytes:.0f} MiB, {spent.seconds:.3g} s" if spent.status == 0 else "fails when held to 1 GiB"
        return text, spent.status == 0 and spent.mebibytes < 256
    return measure


def empty_objects(mebibytes: float) -> str:
    return '{"hetman_game":1,"x":[' + "{}," * int(mebibytes * MEBIBYTE / 3) + "{}]}"


def refusal(seconds: float, mebibytes: float) -> tuple[str, bool]:
    return f"{seconds:.2f} s, {mebibytes:.0f} MiB", seconds <= 1 and mebibytes <= 256


def verified_objects(scratch: Path, mebibytes: float) -> Measure:
    def measure(program: str) -> tuple[str, bool]:
        spent = cost([program, "game", "verify", fresh(scratch, "objects.json", empty_objects(mebibytes))])
        return refusal(spent.seconds, spent.mebibytes)
    return measure


def posted_objects(route: str, mebibytes: float) -> Measure:
    def measure(program: str) -> tuple[str, bool]:
        with serving(program) as connection:
            def send() -> None:
                connection.request("POST", f"/api/{route}", empty_objects(mebibytes).encode())
                connection.getresponse().read()
            spent, _ = served_seconds(send)
            status = dict(line.split(":", 1) for line in (server_process() / "status").read_text().splitlines())
        return refusal(spent, int(status["VmHWM"].split()[0]) / 1024)
    return measure


def beside(released: str | None, work: str, target: str, measure: Measure) -> Row:
    figure, met = measure(HETMAN)
    return work, target, figure, f"0.2.0: {measure(released)[0]}" if released else "", met


def games(scratch: Path, released: str | None) -> Iterator[Row]:
    target = f"turn {TURNS} within {FLAT} times turn 1"
    for units in 24, 240:
        yield beside(released, f"`game orders`, {units} units", target, posted_turns(scratch, units))
        yield beside(released, f"A served turn, {units} units", target, served_turns(units))
    for units in 100, 1000:
        yield beside(released, f"`game new` between two computers, {units:,} units", "under 256 MiB",
                     two_computers(scratch, units))


def campaigns(scratch: Path, released: str | None) -> Iterator[Row]:
    target = f"the last within {FLAT} times the first"
    for battles in 10, 100:
        yield beside(released, f"`campaign apply`, {battles} battles", target, applied_battles(scratch, battles))
        yield beside(released, f"A served campaign, {battles} battles", target, served_battles(battles))


def values(scratch: Path, released: str | None) -> Iterator[Row]:
    target = "1 s and 256 MiB"
    for size in 3, 30:
        yield beside(released, f"`game verify` of {size} MiB of `{{}}`", target, verified_objects(scratch, size))
        yield beside(released, f"An upload of {size} MiB of `{{}}`", target, posted_objects("games/upload", size))
    for share in 0.76, 7.6:
        yield beside(released, f"A request of {share} MiB of `{{}}`", target, posted_objects("games", share))
