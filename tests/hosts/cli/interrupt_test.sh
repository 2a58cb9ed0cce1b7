#!/usr/bin/env bash
# Ctrl-C prints what is done, and the exit status says that it is not all.
set -euo pipefail
hetman=$1
report=$(mktemp)
trap 'rm -f "$report"' EXIT

set -m
"$hetman" sweep salt-gate --battles 2000000000 --vary loss_divisor=5,10 --json >"$report" &
player=$!

catches_interrupt() {
    local caught
    # In this order, since until the exec it is the shell that catches it.
    [[ /proc/$player/exe -ef $hetman ]] || return
    caught=$(sed -n 's/^SigCgt:\s*//p' "/proc/$player/status")
    ((0x$caught & 2))
}

until catches_interrupt; do
    kill -0 "$player"
    sleep 0.05
done
kill -INT "$player"
status=0
wait "$player" || status=$?
((status == 1)) && grep -qE '"stopped": ?true.*"points": ?\[\{"settings"' "$report"
