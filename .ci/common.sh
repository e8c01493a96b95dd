# shellcheck shell=bash
# What the scripts here share. It leaves them in the checkout's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

readonly tools=${ROBUSTA_CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/robusta-ci}
readonly results=target/ci
mkdir -p "$tools" "$results"

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# skip WHAT: notes a check that cannot run on this machine, for tally.py to count.
skip() {
    echo "Skipped: $1" >&2
    echo "$1" >>"$results/skipped.txt"
}

# conda_install NAME ARGUMENT...: makes $tools/NAME from conda-forge, unless it already holds these packages.
conda_install() {
    local prefix=$tools/$1
    shift
    if [[ $(cat "$prefix/.packages" 2>/dev/null) != "$*" ]]; then
        command -v micromamba >/dev/null || fail "micromamba is needed to install $*"
        rm -rf "$prefix"
        micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
            fail "could not install $*"
        echo "$*" >"$prefix/.packages"
    fi
}

# apt_install PACKAGE...: installs those that are missing. That takes root on Debian, so callers look for the programs.
apt_install() {
    if ((EUID == 0)) && command -v apt-get >/dev/null && ! dpkg --status "$@" &>/dev/null; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
            -o DPkg::Lock::Timeout=300 -o Dpkg::Options::=--force-unsafe-io "$@" >/dev/null
    fi
}

# check_bench KERNEL COMMAND...: the engine that COMMAND starts must use that kernel, and count the pinned nodes.
check_bench() {
    local kernel=$1 expected output
    shift
    expected=$(<src/test/resources/bench-nodes.txt)
    output=$("$@" bench </dev/null | tr -d '\r') || fail "$* bench"
    grep -q "^kernel: $kernel" <<<"$output" || fail "$* did not use the $kernel kernel"
    [[ ${output##*$'\n'} =~ ^"$expected"\ nodes\ [0-9]+\ nps$ ]] ||
        fail "$* bench ended with '${output##*$'\n'}', not with $expected nodes"
    echo "$expected nodes: $*"
}
