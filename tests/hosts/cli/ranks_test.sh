#!/usr/bin/env bash
# Two ranks give what one process does, once.
set -euo pipefail
hetman=$1
command -v mpirun >/dev/null && [[ $(ldd "$hetman") == *libmpi* ]] || exit 77

# The ranks talk through shared memory. Open MPI keeps its own memory until exit.
spread() {
    ASAN_OPTIONS=detect_leaks=0 timeout 120 mpirun --allow-run-as-root --oversubscribe --mca btl self,vader -np 2 "$hetman" "$@"
}

same() {
    local alone together
    alone=$("$hetman" "$@")
    together=$(spread "$@")
    [[ $alone == *digest* && $alone == "$together" ]] || { echo "Two ranks differ in: $*" && exit 1; }
}

same sim river-crossing --seed 3 --battles 61 --swap --json
same sweep salt-gate --seed 3 --until 5% --vary loss_divisor=5,10 --json

drawn=$(spread sim salt-gate --battles 50 --json)
seed=$(grep -oP '"seed": ?\K\d+' <<<"$drawn")
[[ $drawn == "$("$hetman" sim salt-gate --battles 50 --json --seed "$seed")" ]] || { echo "The ranks drew different seeds." && exit 1; }
