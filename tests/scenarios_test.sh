#!/usr/bin/env bash
# Each reference scenario in tests/scenarios/ is played to its end, and the army list there is read whole.
set -euo pipefail

for scenario in tests/scenarios/*.yaml; do
    "$1" battle "$scenario" --seed 1 --json | python3 -c '
import json, sys
sides = json.load(sys.stdin)["sides"]
assert len(sides) == 2 and all(side["units"] for side in sides) and any(side["score"] for side in sides), sys.argv[1]
' "$scenario"
done

"$1" import tests/scenarios/army.csv --json | python3 -c '
import json, sys
army = json.load(sys.stdin)
assert ([unit["models"] for unit in army["units"]], army["points"], army["warnings"]) == ([25, 10, 15, 3], 740, [])
'
