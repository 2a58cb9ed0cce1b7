#!/usr/bin/env bash
# Every bundled list fights every other, on a sample too small for more than the loosest bounds.
set -euo pipefail
for rules in fantasy medieval; do
    rows=$("$(dirname "$1")/lists_bench" "$rules" 2 1)
    if ! awk -F '|' 'NR > 2 && $6 + 0 >= 20 && $6 + 0 <= 80 { fair++ } END { exit !(fair >= 8 && fair == NR - 2) }' <<<"$rows"; then
        printf 'Each list should score from 20%% to 80%%:\n%s\n' "$rows" >&2
        exit 1
    fi
done
