"""Ways to measure a program."""
import re
import subprocess
import time
import timeit
from collections.abc import Callable
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build"
HETMAN = str(BUILD / "hetman")


def run(command: list[str], fed: str = "") -> "subprocess.CompletedProcess[str]":
    done = subprocess.run(command, input=fed, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed:\n{done.stderr}")
    return done


def instructions(command: list[str], fed: str = "") -> int:
    log = run(["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null", *command], fed).stderr
    return int(re.findall(r"Collected : (\d+)", log)[0])


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    run(command)
    return time.perf_counter() - start


def seconds_a_call(call: Callable[[], object]) -> float:
    timer = timeit.Timer(call)
    count = timer.autorange()[0]
    return min(timer.repeat(5, count)) / count


def peak_mebibytes(command: list[str]) -> float:
    return int(run(["/usr/bin/time", "--format=%M", *command]).stderr.split()[-1]) / 1024
