"""Plays against `hetman serve` over loopback, and times its answers."""
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from typing import Any

from serving import call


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
