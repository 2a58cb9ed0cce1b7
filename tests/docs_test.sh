#!/usr/bin/env bash
# The generated pages are current, and every link and every source file that a page names is there.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

LC_ALL=C.UTF-8 scripts/make-docs "$1" "$scratch"
for folder in rules reference; do
    diff -r "$scratch/$folder" "docs/$folder" || { echo "Run scripts/make-docs." && exit 1; }
done

status=0
while IFS=: read -r page link; do
    [[ -e $(dirname "$page")/$link ]] || { echo "$page links to $link, which is not there" && status=1; }
done < <(grep -roP '\]\(\K(?!https?:)[^)#]+' README.md docs --include='*.md')
while IFS=: read -r page path; do
    [[ -e $path || -e src/$path ]] || { echo "$page names $path, which is not there" && status=1; }
done < <(grep -roP '\x60\K(src|web|tests|engine|systems|formats|studies|render|session|hosts)/[a-z_/.]*(?=\x60)' README.md docs po/README.md \
    --include='*.md' | grep -v brawl)
exit "$status"
