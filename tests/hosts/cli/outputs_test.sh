#!/usr/bin/env bash
# Every command that writes a file writes it whole or not at all, and never over its user's work.
set -euo pipefail

hetman=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp docs/examples/{crown.csv,horde.csv,ford.yaml} tests/fixtures/armies/{marsh.ros,misread/builder-text.txt} "$scratch"
cd "$scratch"

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a command that must end with that status, give that reason, and leave the folder as it was.
leaves_all() {
    local status=$1 reason=$2 before said ended=0
    shift 2
    before=$(find . -type f -exec cksum {} + | sort)
    said=$("$@" 2>&1) || ended=$?
    [[ $ended == "$status" && $said == *"$reason"* ]] || fail "$* ended with $ended: $said"
    [[ $(find . -type f -exec cksum {} + | sort) == "$before" ]] || fail "$* changed a file"
}

# There is room for less than the file `kept`. Clang's OpenMP needs one block in order to start.
on_a_full_disk() (
    ulimit -f $(($(stat -c %s kept) > 1024))
    "$hetman" "$@"
)

printf 'sides: [{name: Crown, army: crown.csv}, {name: Horde, army: horde.csv}]\n' >war.yaml
{ echo Name,Models && printf '%s,10\n' 'Company of the Long Road '{1..20}; } >host.csv
sed s/horde.csv/host.csv/ war.yaml >host.yaml
"$hetman" game new war.yaml war.game >/dev/null
writers=(
    'csv sim host.yaml --battles 2 --csv'
    'png sim war.yaml --battles 2 --chart'
    'csv sweep war.yaml --battles 2 --vary Knights.models=5..30 --csv'
    'csv balance matchups host.csv horde.csv --battles 2 --csv'
    'csv ask fantasy.rally --csv'
    'csv ask fantasy.rally --vary unit.morale=5..6 --csv'
    'csv ask fantasy.muster --from ford.yaml --vary unit=Spearmen,Ogres --csv'
    'svg map war.yaml'
    'pdf battle war.yaml --map'
    'png game show war.game --map'
    'yaml import horde.csv --output'
)
if "$hetman" battle war.yaml --report page.html >/dev/null 2>&1; then
    writers+=('html battle war.yaml --report' 'html game export war.game --report')
fi

printf 'Имя;Модели\r\nКопейщики;20\r\n' | iconv -f utf-8 -t windows-1251 >russian.csv
printf '"Name","Models"\n"Pikes",many\n' >mistaken.csv
printf 'Name,Models,Models\nPikes,10,12\n' >doubled.csv
printf '"Name","Models","Hit chance"\n"Pikes",10,0.5\n' >annotated.csv
printf '"unit","models","painted"\n"Pikes",10,4\n' >quoted.csv
python3 -m zipfile -c marsh.rosz marsh.ros
for writer in "${writers[@]}"; do
    read -ra words <<<"$writer"
    file=out.${words[0]}
    command=("${words[@]:1}" "$file")
    # It replaces its own output and that of the others, through a link too, and keeps the file's mode.
    "$hetman" "${command[@]}" >/dev/null 2>&1
    mv "$file" kept
    chmod 640 kept
    ln -s kept "$file"
    "$hetman" "${command[@]}" >/dev/null 2>&1 || fail "$writer cannot be run again"
    [[ -L $file && $(stat -c %a kept) == 640 ]] || fail "$writer lost a link or a mode"
    leaves_all 1 'cannot be written' on_a_full_disk "${command[@]}"

    for work in {crown,russian,mistaken,doubled,annotated,quoted}.csv marsh.ros marsh.rosz builder-text.txt ford.yaml war.yaml; do
        ln -sf "$work" "$file"
        leaves_all 2 'would overwrite' "$hetman" "${command[@]}"
    done
    ln -f crown.csv "$file"
    leaves_all 2 'would overwrite an army' "$hetman" "${command[@]}"
    rm "$file"
    leaves_all 1 'cannot be written' on_a_full_disk "${command[@]}"
    mv kept "$file"
done

# Figures that a spreadsheet has saved in its own way are still figures.
"$hetman" sim war.yaml --battles 2 --csv - | sed 's/"//g; s/,/;/g; s/$/\r/' >resaved.csv
"$hetman" sim war.yaml --battles 2 --csv resaved.csv >/dev/null

leaves_all 2 'an army' "$hetman" sim war.yaml --csv "../${scratch##*/}/./crown.csv"
leaves_all 2 'an army' "$hetman" sim war.yaml --csv out.yaml
echo 'unit: {morale: 8}' >facts.yaml
leaves_all 2 'being read' "$hetman" ask fantasy.rally --facts facts.yaml --csv ./facts.yaml

# Pipes and standard output take what is written, in order, and stay what they are.
ask=("$hetman" ask fantasy.rally --csv)
expected=$("$hetman" ask fantasy.rally && "${ask[@]}" -)
[[ $("${ask[@]}" /dev/stdout) == "$expected" ]]
echo first >printed.txt
"${ask[@]}" /dev/stdout >>printed.txt
[[ $(<printed.txt) == "first"$'\n'"$expected" ]]
mkfifo pipe
"${ask[@]}" pipe >/dev/null &
[[ $(<pipe) == "$("${ask[@]}" -)" && -p pipe ]]
wait $!
ln -s later.csv dangling.csv
"${ask[@]}" dangling.csv >/dev/null
[[ -s later.csv ]]
