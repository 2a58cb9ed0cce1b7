#!/usr/bin/env bash
# What scripts/setup and CMake say on systems that lack something. Stubs play apt and the tools: nothing is installed.
set -euo pipefail
unset HETMAN_WEB HETMAN_APT
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
bin=$scratch/bin

stub() {
    printf '#!/bin/bash\n%s\n' "$2" >"$bin/$1"
    chmod +x "$bin/$1"
}

# A system with nothing installed, whose apt offers version 99 of all but the given PACKAGE=VERSION or PACKAGE=.
# shellcheck disable=SC2016
new_system() {
    rm -rf "$bin" "$scratch/installed"
    mkdir "$bin"
    for tool in bash dirname env grep sed sort; do ln -s "$(command -v "$tool")" "$bin"; done
    printf '%s\n' "$@" >"$bin/offers"
    stub sudo '"$@"'
    stub dpkg-query 'exit 1'
    stub apt-get '[[ $1 == update ]] || echo " $* " >"${0%/*}/../installed"'
    stub apt-cache 'offer=$(grep "^$2=" "${0%/*}/offers") || offer=1:99; offer=${offer#*=}
                    [[ -z $offer ]] || echo "  Candidate: $offer"'
}

fail() {
    printf '%s\n' "Line ${BASH_LINENO[1]}: $1" "$(<"$scratch/said")" >&2
    exit 1
}

setup() { PATH=$bin scripts/setup "$@" >"$scratch/said" 2>&1; }
configure() { PATH=$bin:$PATH cmake -B "$scratch/build" "$@" >"$scratch/said" 2>&1; }

# Usage: refused PATTERN COMMAND...
refused() {
    if "${@:2}"; then fail "it was not refused"; fi
    [[ $(tr -s ' \n' ' ' <"$scratch/said") =~ $1 ]] || fail "it does not say '$1'"
    [[ ! -e $scratch/installed ]] || fail "it installed packages first"
}

# Usage: installs PACKAGE SPARED_PACKAGE LIST...
installs() {
    setup "${@:3}" || fail "it was refused"
    grep -qF " $1 " "$scratch/installed" || fail "it did not install $1"
    if grep -qF " $2" "$scratch/installed"; then fail "it installed $2"; fi
}

new_system nodejs=18.19.0+dfsg-6
installs nodejs chromium build
installs libclang-rt-dev chromium build test
stub apt-get "[[ \$1 != update ]] && echo \" \$* \" >$scratch/installed"
installs gcc clang build

# Much as Ubuntu 22.04 is.
new_system nodejs=12.22.9~dfsg-1ubuntu3 libclang-rt-dev= 'emscripten=(none)'
refused 'node 18 or later.* package nodejs is version 12.22.9.*HETMAN_WEB=OFF' setup build
refused 'does not offer.*: emscripten .*HETMAN_APT=OFF' setup site
HETMAN_WEB=OFF installs gcc nodejs build
stub node 'echo v22.1.0'
stub npm true
installs clang libclang-rt-dev build test
installs clang nodejs build test

new_system cmake=3.16.3-1
refused 'cmake 3.22 or later.* 3.16.3' setup build
stub cmake 'echo cmake version 3.9.0'
refused 'cmake 3.22 or later.*/bin/cmake is version 3.9.0' setup build
stub cmake 'echo cmake version 3.22.0'
stub node 'echo v9.11.2'
stub npm true
refused 'node 18 or later.*/bin/node is version 9.11.2' setup build
HETMAN_APT=OFF refused 'node 18 or later' setup build
refused 'no list' setup biuld
stub node 'echo v18.0.0'
stub apt-get 'exit 100'
refused 'could not be installed' setup build
HETMAN_APT=OFF setup build || fail "it went to apt"
if ((EUID != 0)); then
    rm "$bin/sudo"
    refused 'no sudo.* gcc .*as root first: scripts/setup build' setup build
fi

# CMake's own checks. One folder serves them all, since a failure must not be remembered once it is mended.
rm -r "${bin:?}"/*
stub node 'echo v12.22.9'
stub npm true
stub cc "[[ -e $bin/has-runtime || \$* != *-fsanitize=* ]] && exec $(command -v clang) \"\$@\""
stub pkg-config "[[ \$1 == --modversion && -e $bin/\$2 ]] && exec bash $bin/\$2; exec $(command -v pkg-config) \"\$@\""
CC=$bin/cc refused 'cannot link with -fsanitize=address.*libclang-rt-dev' configure -DHETMAN_SANITIZE=ON
touch "$bin/has-runtime"
stub gio-2.0 'echo 2.64.6'
refused 'gio-2.0 2.68 or later, but this system has 2.64.6' configure
stub gio-2.0 'exit 1'
refused 'library gio-2.0, which pkg-config does not find' configure
rm "$bin/gio-2.0"
refused 'Node 18 or later, but the one on PATH is 12.22.9.*-DHETMAN_WEB=OFF' configure
configure -DHETMAN_WEB=OFF || fail "it needs Node all the same"
