#!/usr/bin/env python3
"""Tune the search by SPSA: self-play at a fixed number of nodes, which needs no idle machine. Needs python-chess.

An AXIS is a tunable, or several joined by commas that then move by one common factor. In each pair of games, one side
has each axis a step higher and the other a step lower, at random, and the axes drift towards the winner's side.
Switches are played on against off, and only measured. The table gives the Elo of each axis's high side over its low.
"""

from __future__ import annotations

import argparse
import math
import os
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

import chess
import chess.engine
from matches import estimate
from rules import is_over

OPENINGS = Path(__file__).parent.parent / "epd" / "openings.epd"
WON_CENTIPAWNS, WON_PLIES = 300, 4
DRAWN_CENTIPAWNS, DRAWN_PLIES, FIRST_DRAWN_PLY = 8, 8, 50
PAIRS_PER_REPORT = 250


@dataclass
class Axis:
    options: list[chess.engine.Option]
    log_factor: float = 0
    pair_counts: list[int] = field(default_factory=lambda: [0] * 5)  # by the high side's half points

    @property
    def is_switch(self) -> bool:
        return all((option.min, option.max) == (0, 1) for option in self.options)

    def values(self, shift: float) -> dict[str, int]:
        if self.is_switch:
            return {option.name: int(shift >= 0) for option in self.options}
        return {option.name: scaled(option, math.exp(self.log_factor + shift)) for option in self.options}

    def __str__(self) -> str:
        values = ", ".join(f"{name} {value}" for name, value in self.values(0).items())
        return f"| {values} | {math.exp(self.log_factor):.2f} | {estimate(self.pair_counts)} |"


def scaled(option: chess.engine.Option, factor: float) -> int:
    assert isinstance(option.default, int) and option.min is not None and option.max is not None
    return max(option.min, min(option.max, round(option.default * factor)))


def adjudicate(white_scores: list[int]) -> int | None:
    """White's half points, once both sides agree on the result."""
    latest = white_scores[-WON_PLIES:]
    if len(latest) == WON_PLIES and (min(latest) >= WON_CENTIPAWNS or max(latest) <= -WON_CENTIPAWNS):
        return 2 if latest[0] > 0 else 0
    is_level = all(abs(score) <= DRAWN_CENTIPAWNS for score in white_scores[-DRAWN_PLIES:])
    return 1 if is_level and len(white_scores) >= FIRST_DRAWN_PLY else None


def play_game(white: chess.engine.SimpleEngine, black: chess.engine.SimpleEngine, fen: str, nodes: int) -> int:
    """White's half points."""
    board, game = chess.Board(fen), object()
    scores: list[int] = []
    while not is_over(board):
        mover = white if board.turn else black
        result = mover.play(board, chess.engine.Limit(nodes=nodes), game=game, info=chess.engine.INFO_SCORE)
        assert result.move is not None
        board.push(result.move)
        scores.append(result.info["score"].white().score(mate_score=30_000))
        if (half_points := adjudicate(scores)) is not None:
            return half_points
    return (0 if board.turn else 2) if board.is_checkmate() else 1


@dataclass
class Tuner:
    args: argparse.Namespace
    axes: list[Axis]
    lock: Lock = field(default_factory=Lock)
    pairs_played: int = 0

    def play_pairs(self, worker: int) -> None:
        rng = random.Random(f"{self.args.seed} {worker}")
        fens = [" ".join(line.split()[:4]) for line in self.args.openings.read_text().splitlines() if line.strip()]
        start = chess.engine.SimpleEngine.popen_uci
        with start(self.args.engine) as first, start(self.args.engine) as second:
            for _ in range(worker, self.args.games // 2, self.args.workers):
                signs = [rng.choice((-1, 1)) for _ in self.axes]
                for engine, step in ((first, self.args.step), (second, -self.args.step)):
                    settings = [axis.values(sign * step) for axis, sign in zip(self.axes, signs)]
                    engine.configure({"Hash": 2} | {name: value for each in settings for name, value in each.items()})
                fen, nodes = rng.choice(fens), self.args.nodes
                self.learn(signs, play_game(first, second, fen, nodes) - play_game(second, first, fen, nodes))

    def learn(self, signs: list[int], first_lead: int) -> None:
        with self.lock:
            for axis, sign in zip(self.axes, signs):
                axis.pair_counts[2 + sign * first_lead] += 1
                axis.log_factor += 0 if axis.is_switch else self.args.rate * self.args.step * sign * first_lead
            self.pairs_played += 1
            if self.pairs_played % PAIRS_PER_REPORT == 0 or self.pairs_played == self.args.games // 2:
                print(
                    f"\nAfter {2 * self.pairs_played} games:\n\n| Values | Factor | Elo, high over low |\n|---|---|---|"
                )
                print(*self.axes, sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("axes", nargs="+", metavar="AXIS", help="such as FutilityBase,FutilityMargin")
    parser.add_argument("--engine", default="target/robusta", help="default: %(default)s")
    parser.add_argument("--openings", type=Path, default=OPENINGS, help="default: epd/openings.epd")
    parser.add_argument("--games", type=int, default=3000, help="default: %(default)s")
    parser.add_argument("--nodes", type=int, default=5000, help="a move; default: %(default)s")
    parser.add_argument("--step", type=float, default=0.3, help="the logarithm of its factor; default: %(default)s")
    parser.add_argument("--rate", type=float, default=0.01, help="steps per half point of lead; default: %(default)s")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="default: one for each core")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    os.environ["ROBUSTA_OPTS"] = f"{os.environ.get('ROBUSTA_OPTS', '')} -Drobusta.tune=true -Drobusta.warmup=false"

    with chess.engine.SimpleEngine.popen_uci(args.engine) as engine:
        options = {name: option for name, option in engine.options.items() if option.type == "spin"}
    groups = [axis.split(",") for axis in args.axes]
    names = [name for group in groups for name in group]
    if unknown := set(names) - set(options):
        parser.error(f"no such tunable: {', '.join(sorted(unknown))}")
    if repeated := {name for name in names if names.count(name) > 1}:
        parser.error(f"named twice: {', '.join(sorted(repeated))}")
    tuner = Tuner(args, [Axis([options[name] for name in group]) for group in groups])
    with ThreadPoolExecutor(args.workers) as pool:
        list(pool.map(tuner.play_pairs, range(args.workers)))


if __name__ == "__main__":
    main()
