#!/usr/bin/env bash
# Fuzzes one parser with Jazzer: bench/fuzz.sh Fen|Epd|Pgn|Uci [SECONDS]. Findings and the corpus stay in target/fuzz.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly parser=${1:?name a parser: Fen, Epd, Pgn or Uci}
readonly seconds=${2:-600}
readonly jazzer_version=0.30.0
readonly work=target/fuzz
seeds=src/test/resources/fuzz/$(tr '[:upper:]' '[:lower:]' <<<"$parser")
[[ -d $seeds ]] || { echo "there is no fuzz target for '$parser'" >&2 && exit 2; }
package=fuzz
[[ $parser != Uci ]] || package=uci

./mvnw --quiet test-compile dependency:copy-dependencies -DincludeScope=runtime "-DoutputDirectory=$work/lib"
for artifact in jazzer jazzer-api; do
    ./mvnw --quiet dependency:copy "-Dartifact=com.code-intelligence:$artifact:$jazzer_version" "-DoutputDirectory=$work/lib"
done

mkdir -p "$work/$parser"
exec java -cp "$work/lib/*:target/classes:target/test-classes" com.code_intelligence.jazzer.Jazzer \
    "--target_class=robusta.$package.${parser}Target" '--instrumentation_includes=robusta.**' "--reproducer_path=$work" \
    "-artifact_prefix=$work/" "-max_total_time=$seconds" -max_len=2048 -timeout=20 -print_final_stats=1 \
    "$work/$parser" "$seeds"
