#!/usr/bin/env bash
# Plays target/robusta against another engine with fastchess: one thread, 32 MB, each opening with both colours.
#
#   bench/match.sh GAMES CLOCK OPPONENT [FASTCHESS ARGUMENTS...]
#   bench/match.sh 200 3+0.03 glaurung
#   bench/match.sh 400 8+0.08 java args="--add-modules jdk.incubator.vector -jar calvin.jar" -pgnout file=games.pgn
#
# Arguments without a dash, straight after OPPONENT, are the opponent's. FASTCHESS, ENGINE and OPENINGS override the paths.
# THREADS gives Robusta more threads, and plays one game at a time. FIRST_OPENING=101 carries on after 200 games.
set -euo pipefail
if (($# < 3)); then
    sed -n '2,9s/^# \?//p' "$0" >&2
    exit 2
fi
root=$(dirname "$0")/..
games=$1 clock=$2 opponent=$3
shift 3
threads=${THREADS:-1}
openings=${OPENINGS:-$root/epd/openings.epd}
format=epd
[[ $openings != *.pgn ]] || format=pgn

exec "${FASTCHESS:-fastchess}" \
    -engine name=Robusta "cmd=${ENGINE:-$root/target/robusta}" "option.Threads=$threads" \
    -engine name=Opponent "cmd=$opponent" option.Threads=1 "$@" \
    -each "tc=$clock" option.Hash=32 \
    -openings "file=$openings" "format=$format" order=random "start=${FIRST_OPENING:-1}" -srand 1 \
    -rounds $(((games + 1) / 2)) -repeat -concurrency $((threads > 1 ? 1 : 2)) -recover -autosaveinterval 0 \
    -draw movenumber=40 movecount=8 score=10 -resign movecount=4 score=600 twosided=true
