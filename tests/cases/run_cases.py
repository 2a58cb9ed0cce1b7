#!/usr/bin/env python3
"""run_cases.py PROGRAM [FILE.jsonl...]: runs worked cases through `PROGRAM ask --batch`, by default all in this folder.

A case is a question with its expected `outcomes` (all of them) and `values` (at least these).
"""
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

TOLERANCE = 1e-9
SHOWN = 10


def differences(case: dict[str, Any], answer: dict[str, Any]) -> list[str]:
    if "error" in answer:
        return [f"refused: {answer['error']}"]
    outcomes, values = answer.get("outcomes", {}), answer.get("values", {})
    pairs = [(name, case["outcomes"].get(name, 0), outcomes.get(name, 0)) for name in case["outcomes"] | outcomes]
    pairs += [(name, expected, values.get(name)) for name, expected in case["values"].items()]
    found = [f"{name}: expected {expected}, got {got}" for name, expected, got in pairs
             if not isinstance(got, (int, float)) or not abs(got - expected) <= TOLERANCE * max(1, abs(expected))]
    return found if answer.get("why") else [*found, "no `why`"]


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    files = [Path(name) for name in sys.argv[2:]] or sorted(Path(__file__).parent.glob("*.jsonl"))
    cases = [(f"{file.name}:{number}", json.loads(line)) for file in files
             for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)]
    questions = [json.dumps({key: case[key] for key in ("ask", "facts", "rules") if key in case}) for _, case in cases]
    run = subprocess.run([sys.argv[1], "ask", "--batch"], input="\n".join(questions) + "\n", stdout=subprocess.PIPE,
                         encoding="utf-8", check=False)
    answers = run.stdout.splitlines()
    if len(answers) != len(cases):
        print(f"{len(answers)} answers to {len(cases)} questions, exit status {run.returncode}")
        return 1
    failed = 0
    for (place, case), question, answer in zip(cases, questions, answers):
        found = differences(case, json.loads(answer))
        failed += bool(found)
        if found and failed <= SHOWN:
            print(place, question, *found, sep="\n    ")
    print(f"cases: {len(cases) - failed} passed, {failed} failed")
    # A sanitizer's report at exit shows only in the status.
    return 1 if failed or run.returncode else 0


if __name__ == "__main__":
    sys.exit(main())
