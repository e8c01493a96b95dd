#!/usr/bin/env bash
# Makes a network as the shipped one was made, from nothing: about 80 minutes on two cores, and 10 GB of disk.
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

# datagen SEED POSITIONS "START..." OPTION...: a file that is named twice starts twice as many games.
datagen() {
    local seed=$1 positions=$2 name starts=()
    for name in $3; do
        starts+=(--starts "$folder/$name.epd.gz")
    done
    shift 3
    "$robusta" datagen --teacher teacher.nnue --seed "$seed" --positions "$positions" --out "data$seed" "${starts[@]}" "$@"
}

# train NETWORK OPTION...
train() {
    [[ -f $1 ]] || "$robusta" train --out "$@"
}

[[ -f teacher.nnue ]] || printf 'export_net teacher.nnue\nquit\n' | "${STOCKFISH:-stockfish}"

popular=lichess-popular
mix="$popular $popular $popular $popular $popular closed dfrc endgames"

datagen 1 10000000 "$mix" --teacher-plays --nodes 50 --leaf-gap 3
train first.nnue --data data1 --samples 50000000 --batch 8192 --rate 0.008

datagen 2 164000000 "$mix $popular endgames" --network first.nnue --nodes 60 --leaf-gap 1
# A narrow network plays the later games, as it is quicker.
train narrow.nnue --data data2 --samples 80000000 --batch 8192 --rate 0.006 --width 128 --zones 4
datagen 3 55000000 "$mix $popular endgames" --network narrow.nnue --nodes 20 --leaf-gap 2
datagen 4 85000000 "$popular endgames endgames" --network narrow.nnue --nodes 60 --leaf-gap 2

train robusta.nnue --data data2 --data data3 --data data4 --samples 2200000000 --zones 4 --rate 0.003 --decay 0.035
