#!/usr/bin/env python3
"""Measure the UCI_Elo ladder with fastchess, and print it as a Markdown table.

Each level plays the next one up, which gives the ladder's shape. Some levels also play Stockfish at the
same UCI_Elo, which gives its height. Errors are 95% intervals from the results of game pairs.
They leave out any error in Stockfish's own scale.

The exit status is 1 unless every step rises by more than its error.
"""

from __future__ import annotations

import argparse
import shutil
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from matches import Estimate, play

LEVELS = list(range(500, 3201, 300))
ANCHORS = [1400, 2000, 2300]
FIRST_RESIGNING_LEVEL = 2300  # Below this, failing to win a won game is part of a level.
FIRST_SLOW_LEVEL = 2900
AMPLE_SECONDS = 600  # A level ends by its node budget, so its clock must never matter.


@dataclass(frozen=True)
class Matches:
    fastchess: str
    engine: str
    stockfish: str
    stockfish_clock: str
    openings: Path
    concurrency: int

    def step(self, higher: int, lower: int, games: int) -> Estimate:
        return self._play(self._robusta(higher), self._robusta(lower), games, higher)

    def anchor(self, level: int, games: int) -> Estimate:
        stockfish = [f"name=Stockfish-{level}", f"cmd={self.stockfish}", f"tc={self.stockfish_clock}"]
        return self._play(
            self._robusta(level), [*stockfish, "timemargin=5000", f"option.UCI_Elo={level}"], games, level
        )

    def _robusta(self, level: int) -> list[str]:
        return [f"name=Robusta-{level}", f"cmd={self.engine}", f"st={AMPLE_SECONDS}", f"option.UCI_Elo={level}"]

    def _play(self, first: list[str], second: list[str], games: int, level: int) -> Estimate:
        each = ["option.UCI_LimitStrength=true", "option.Hash=16"]
        resign = level >= FIRST_RESIGNING_LEVEL
        lead = play(self.fastchess, [first, second], each, self.openings, games, self.concurrency, resign=resign)
        print(f"{first[0].removeprefix('name=')} against {second[0].removeprefix('name=')}: {lead}", file=sys.stderr)
        return lead


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--openings", type=Path, required=True, help="an EPD file of balanced openings")
    parser.add_argument("--engine", default="target/robusta", help="default: %(default)s")
    parser.add_argument("--fastchess", default="fastchess", help="default: %(default)s")
    parser.add_argument("--stockfish", default="stockfish", help="default: %(default)s")
    parser.add_argument("--stockfish-clock", default="10+0.1", help="default: %(default)s")
    parser.add_argument("--levels", type=int, nargs="+", default=LEVELS, help="default: %(default)s")
    parser.add_argument("--anchors", type=int, nargs="*", default=ANCHORS, help="default: %(default)s")
    parser.add_argument("--games", type=int, default=100, help="for each step; default: %(default)s")
    parser.add_argument("--slow-games", type=int, default=40, help="for the top two steps; default: %(default)s")
    parser.add_argument("--anchor-games", type=int, default=60, help="for each anchor; default: %(default)s")
    parser.add_argument("--concurrency", type=int, default=2, help="default: %(default)s")
    args = parser.parse_args()
    if not set(args.anchors) <= set(args.levels):
        parser.error("every anchor must be one of the levels")
    if min(args.games, args.slow_games, args.anchor_games) < 2:
        parser.error("a match needs at least 2 games")
    if not args.openings.is_file():
        parser.error(f"{args.openings}: no such file")
    for name in ("engine", "fastchess", "stockfish") if args.anchors else ("engine", "fastchess"):
        if (program := shutil.which(getattr(args, name))) is None:
            parser.error(f"cannot run {getattr(args, name)}; give its path with --{name}")
        setattr(args, name, program)
    return args


def main() -> int:
    args = parse_arguments()
    matches = Matches(
        args.fastchess, args.engine, args.stockfish, args.stockfish_clock, args.openings, args.concurrency
    )
    levels = sorted(set(args.levels))
    steps = {
        higher: matches.step(higher, lower, args.games if higher < FIRST_SLOW_LEVEL else args.slow_games)
        for lower, higher in pairwise(levels)
    }
    anchors = {level: matches.anchor(level, args.anchor_games) for level in args.anchors}

    print("| `UCI_Elo` | Lead over the level below | Lead over Stockfish at this `UCI_Elo` |")
    print("|---|---|---|")
    for level in levels:
        print(f"| {level} | {steps.get(level, '')} | {anchors.get(level, '')} |")
    flat = [level for level, step in steps.items() if step.elo <= step.error]
    if flat:
        print(f"no clear rise at: {', '.join(map(str, flat))}", file=sys.stderr)
    return 1 if flat else 0


if __name__ == "__main__":
    sys.exit(main())
