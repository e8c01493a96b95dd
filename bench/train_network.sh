#!/usr/bin/env bash
# Makes a network as the shipped one was made: about six hours on two cores, and 26 GB of disk.
# Run it again to resume. docs/training.md explains the steps.
#
#   bench/train_network.sh TEACHER STARTS SYZYGY WORK
#
# TEACHER is Stockfish 18's nn-c288c895ea92.nnue, STARTS holds the four files of start positions, and SYZYGY the 3- and
# 4-man tables. The network ends up as WORK/robusta.nnue. Needs python-chess.
set -euo pipefail
if (($# != 4)); then
    sed -n '2,8s/^# \?//p' "$0" >&2
    exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
teacher=$1 folder=$2 syzygy=$3 work=$4
mkdir -p "$work"

if [[ ! -f $work/small-endings.epd ]]; then
    "$root/bench/make_endings.py" 40000 >"$work/small-endings.part"
    mv "$work/small-endings.part" "$work/small-endings.epd"
fi

if [[ ! -f $work/odds.epd ]]; then
    for name in lichess-popular endgames; do
        gzip -cd "$folder/$name.epd.gz" | sed -n 1,30000p
    done | "$root/bench/make_odds.py" >"$work/odds.part"
    mv "$work/odds.part" "$work/odds.epd"
fi

# A file that is named twice starts twice as many games.
starts=(--starts "$work/small-endings.epd" --starts "$work/small-endings.epd")
for name in lichess-popular{,,,,,,,,} closed{,} dfrc endgames{,}; do
    starts+=(--starts "$folder/$name.epd.gz")
done

# datagen SEED POSITIONS OPTION...
datagen() {
    "$root/robusta" datagen --teacher "$teacher" --syzygy "$syzygy" --seed "$1" --positions "$2" --out "$work/data$1" \
        "${starts[@]}" "${@:3}"
}

odds_datagen() {
    local starts=(--starts "$work/odds.epd")
    datagen "$@"
}

# train NETWORK OPTION...
train() {
    [[ -f $work/$1 ]] || "$root/robusta" train --out "$work/$1" "${@:2}"
}

datagen 2 8000000 --nodes 0 --leaf-gap 0

# Games with no search need no strong player, and a narrow one is quicker.
train narrow.nnue --data "$work/data2" --width 128 --samples 12000000 --batch 8192 --rate 0.008
datagen 3 62000000 --nodes 0 --leaf-gap 0 --network "$work/narrow.nnue"
datagen 4 8000000 --nodes 40 --leaf-gap 5
datagen 5 8000000 --nodes 0 --leaf-gap 0

train first.nnue --data="$work"/data{2,3,4,5} --inputs threats --width 256 --zones 4 \
    --samples 430000000 --batch 8192 --rate 0.005 --decay 0.06

# Later rounds take fewer positions from each game, or the network would know the games by heart.
datagen 11 6000000 --nodes 0 --leaf-gap 2
train narrow2.nnue --data "$work/data11" --width 128 --samples 18000000 --batch 8192 --rate 0.008
datagen 12 90000000 --nodes 0 --leaf-gap 2 --network "$work/narrow2.nnue"
datagen 13 4000000 --nodes 40 --leaf-gap 5 --network "$work/narrow2.nnue"
odds_datagen 14 2000000 --nodes 0 --leaf-gap 0 --network "$work/narrow2.nnue"
train second.nnue --data="$work"/data{11,12,13,14} --from "$work/first.nnue" \
    --samples 400000000 --batch 8192 --rate 0.003 --decay 0.04

odds_datagen 14 8000000 --nodes 0 --leaf-gap 0 --network "$work/narrow2.nnue"
datagen 15 150000000 --nodes 0 --leaf-gap 2 --network "$work/narrow2.nnue"
train third.nnue --data="$work"/data{11,12,13,14,15} --from "$work/second.nnue" \
    --samples 700000000 --batch 8192 --rate 0.0025 --decay 0.04

datagen 61 6000000 --nodes 0 --leaf-gap 2 --network "$work/third.nnue"
train narrow3.nnue --data "$work/data61" --width 128 --samples 18000000 --batch 8192 --rate 0.008
datagen 62 301000000 --nodes 0 --leaf-gap 2 --network "$work/narrow3.nnue"
odds_datagen 65 8000000 --nodes 0 --leaf-gap 0 --network "$work/narrow3.nnue"
datagen 66 8000000 --nodes 40 --leaf-gap 5 --network "$work/third.nnue"
train fourth.nnue --data="$work"/data{61,62,65,66} --from "$work/third.nnue" \
    --samples 1300000000 --batch 16384 --rate 0.003 --decay 0.05

# A player that tries every move keeps its pieces together, as a search does.
datagen 81 110000000 --nodes 0 --tries 99 --leaf-gap 8 --network "$work/narrow3.nnue"
datagen 82 12000000 --nodes 0 --leaf-gap 2 --network "$work/narrow3.nnue"
starts=(--starts "$work/small-endings.epd" --starts "$folder/endgames.epd.gz" --starts "$folder/endgames.epd.gz")
datagen 84 14000000 --nodes 0 --tries 99 --leaf-gap 8 --network "$work/narrow3.nnue"
train robusta.nnue --data="$work"/data{61,62,65,66,81,82,84} --from "$work/fourth.nnue" --zones 16 \
    --samples 1600000000 --batch 32768 --rate 0.0035 --decay 0.05
