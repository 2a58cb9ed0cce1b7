"""Plays against `hetman serve` over loopback, and times its answers."""
import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from meters import HETMAN


@contextmanager
def serving(folder: Path) -> Iterator[HTTPConnection]:
    command = [HETMAN, "serve", "--json", "--port=0", f"--dir={folder}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        assert server.stdout
        try:
            yield HTTPConnection("127.0.0.1", json.loads(server.stdout.readline())["port"])
        finally:
            server.terminate()


def call(connection: HTTPConnection, route: str, body: object = None) -> Any:
    connection.request("POST" if body else "GET", f"/api/{route}", json.dumps(body).encode() if body else None)
    reply = json.load(connection.getresponse())
    if "error" in reply:
        raise SystemExit(f"{route} failed: {reply['error']}")
    return reply


def turn_times(connection: HTTPConnection, source: dict[str, Any], games: int) -> Iterator[float]:
    """Each is the cards' turn for the seat and then for its enemy, with the save and the new scene."""
    for seed in range(games):
        seats = call(connection, "games", source | {"players": ["human", "cards"], "seed": seed})["seats"]
        seat = f"seats/{seats['first']}"
        scene = call(connection, seat)
        while scene["waiting"]["for"] != "nothing":
            move = {"revision": scene["revision"], "epoch": scene["log_epoch"],
                    "from": scene["log_from"] + len(scene["log"])}
            start = time.perf_counter()
            scene = call(connection, f"{seat}/delegate", move)["scene"]
            yield time.perf_counter() - start
