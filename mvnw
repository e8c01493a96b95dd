#!/bin/sh
# Runs the installed Maven if it is 3.8 or newer. Otherwise fetches the one in .mvn/download.properties, once.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)

fail() {
    echo "mvnw: $1" >&2
    exit 2
}

setting() {
    sed -n "s/^$1=//p" "$root/.mvn/download.properties"
}

installed_maven_will_do() {
    command -v mvn >/dev/null 2>&1 &&
        mvn --batch-mode --version </dev/null 2>/dev/null | grep -Eq 'Apache Maven (3\.([89]|[1-9][0-9])|[4-9])\.'
}

fetch() {
    if command -v curl >/dev/null 2>&1; then
        curl --fail --silent --show-error --location --output "$2" "$1"
    elif command -v wget >/dev/null 2>&1; then
        wget -q -O "$2" "$1"
    else
        fail "neither Maven 3.8+, curl nor wget is installed. Install one of them."
    fi
}

sha256() {
    if command -v sha256sum >/dev/null 2>&1; then sha256sum; else shasum -a 256; fi <"$1" | cut -d ' ' -f 1
}

# Unpacks beside the final place and then moves, so that an interrupted download leaves no half of a Maven.
download_maven() {
    url=${MVNW_DOWNLOAD_URL:-$(setting url)}/$name-bin.tar.gz
    echo "mvnw: downloading $url" >&2
    mkdir -p "$cache"
    scratch=$(mktemp -d "$cache/download.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    fetch "$url" "$scratch/maven.tar.gz" || fail "could not download $url. Install Maven 3.8 or newer instead."
    [ "$(sha256 "$scratch/maven.tar.gz")" = "$(setting tarSha256)" ] || fail "$url has the wrong checksum."
    tar -xzf "$scratch/maven.tar.gz" -C "$scratch"
    [ -d "$cache/$name" ] || mv "$scratch/$name" "$cache/"
}

if ! [ -x "${JAVA_HOME:-}/bin/javac" ] && ! command -v javac >/dev/null 2>&1; then
    fail "no JDK was found. Install JDK 17 or newer, and put it on PATH or set JAVA_HOME."
fi

if installed_maven_will_do; then
    exec mvn "$@"
fi

name=apache-maven-$(setting version)
cache=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper
[ -d "$cache/$name" ] || (download_maven </dev/null)
exec "$cache/$name/bin/mvn" "$@"
