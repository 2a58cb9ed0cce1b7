#!/usr/bin/env bash
# Every message in the sources is soundly translated in every catalogue, and the catalogues hold nothing else.
set -euo pipefail
[[ -d web/node_modules ]] || { echo "The browser's messages cannot be read without Node." && exit 77; }
scripts/update-po --check
