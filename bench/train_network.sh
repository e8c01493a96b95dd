#!/usr/bin/env bash
# Makes a network as the shipped one was made: about 70 minutes on two cores, and 7 GB of disk.
# Run it again to resume. docs/training.md explains the steps.
#
#   bench/train_network.sh STARTS WORK
#
# STARTS holds the four files of start positions. The network ends up as WORK/robusta.nnue. STOCKFISH must be 15.1.
set -euo pipefail
if (($# != 2)); then
    sed -n '2,7s/^# \?//p' "$0" >&2
    exit 2
fi
robusta=$(cd "$(dirname "$0")/.." && pwd)/robusta
folder=$(cd "$1" && pwd)
mkdir -p "$2"
cd "$2"

# A file that is named twice starts twice as many games.
starts=()
for name in lichess-popular{,,,,} closed dfrc endgames{,,}; do
    starts+=(--starts "$folder/$name.epd.gz")
done

# datagen SEED POSITIONS OPTION...
datagen() {
    "$robusta" datagen --teacher teacher.nnue --seed "$1" --positions "$2" --out "data$1" --nodes 40 --leaf-gap 1 \
        "${starts[@]}" "${@:3}"
}

# train NETWORK OPTION...
train() {
    [[ -f $1 ]] || "$robusta" train --out "$@"
}

[[ -f teacher.nnue ]] || printf 'export_net teacher.nnue\nquit\n' | "${STOCKFISH:-stockfish}"

datagen 1 20000000
train narrow.nnue --data data1 --samples 80000000 --batch 8192 --rate 0.006 --width 128

datagen 2 60000000 --network narrow.nnue
train wide.nnue --data data1 --data data2 --samples 300000000 --zones 4 --rate 0.005 --decay 0.04

datagen 3 140000000 --network wide.nnue
train robusta.nnue --from wide.nnue --data data1 --data data2 --data data3 --samples 1600000000 --rate 0.003 --decay 0.04
