#!/usr/bin/env bash
# The given program answers every worked case in tests/cases/.
exec python3 "$(dirname "$0")/cases/run_cases.py" "$1"
