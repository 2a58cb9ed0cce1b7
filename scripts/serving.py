"""Starts `hetman serve` on a free port of the loopback, and calls its routes."""
import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any


@contextmanager
def serving(program: str | Path) -> Iterator[HTTPConnection]:
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(
            [program, "serve", "--json", "--port=0", f"--dir={folder}"], stdout=subprocess.PIPE) as server:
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
