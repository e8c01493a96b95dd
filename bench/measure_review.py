#!/usr/bin/env python3
"""Compares the marks and accuracies of `robusta annotate` with Lichess's rules on make_review_reference.py's scores.

It also fits the curve from Robusta's centipawns to the reference's. Other options are passed to annotate.
The exit code is 1 if a target is missed. Needs python-chess.
Example: bench/measure_review.py reference.pgn target/robusta
"""

from __future__ import annotations

import argparse
import math
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import chess
import chess.pgn
from chess.engine import Mate, PovScore
from lichess_rules import GRADES, accuracy, chances, grade

GLYPH_GRADES = {chess.pgn.NAG_DUBIOUS_MOVE: "?!", chess.pgn.NAG_MISTAKE: "?", chess.pgn.NAG_BLUNDER: "??"}
SLOPES = [percent / 100 for percent in range(70, 225, 5)]
LIMITS = (1200, 1400, 1600, 1800, 2000, 2500, 3000, 4000, 6000, 20_000)


@dataclass(frozen=True)
class Move:
    people: bool
    expected: str
    given: str


def read_games(path: Path) -> Iterator[chess.pgn.Game]:
    with path.open(encoding="utf-8") as text:
        while game := chess.pgn.read_game(text):
            yield game


def annotate(robusta: str, reference: Sequence[chess.pgn.Game], out: Path, options: Sequence[str]) -> None:
    bare = "\n\n".join(str(chess.pgn.Game.from_board(game.end().board())) for game in reference)
    command = [*shlex.split(robusta), "annotate", "-", "--out", str(out), *options]
    subprocess.run(command, input=bare, text=True, check=True)


def scores(game: chess.pgn.Game) -> list[PovScore]:
    """Robusta keeps the first in a tag, and the reference has none after checkmate."""
    if "RobustaStartEval" in game.headers:
        game.comment = f"[%eval {game.headers['RobustaStartEval']}]"
    return [node.eval() or PovScore(Mate(0), node.turn()) for node in (game, *game.mainline())]


def compare_moves(reference: chess.pgn.Game, review: chess.pgn.Game) -> Iterator[Move]:
    theirs = scores(reference)
    for ply, (node, reviewed) in enumerate(zip(reference.mainline(), review.mainline(), strict=True)):
        mover = node.parent.turn()
        was_best = f"[%best {node.move.uci()}]" in node.parent.comment
        yield Move(
            people=reference.headers["Event"] == "people",
            expected="" if was_best else grade(theirs[ply].pov(mover), theirs[ply + 1].pov(mover)),
            given=next((GLYPH_GRADES[nag] for nag in reviewed.nags if nag in GLYPH_GRADES), ""),
        )


def accuracy_errors(reference: chess.pgn.Game, review: chess.pgn.Game) -> Iterator[float]:
    for colour, tag in ((chess.WHITE, "WhiteAccuracy"), (chess.BLACK, "BlackAccuracy")):
        expected = accuracy([score.pov(colour) for score in scores(reference)], int(reference.turn() != colour))
        yield float(review.headers[tag]) - expected


def share(name: str, hits: Sequence[bool]) -> float:
    rate = sum(hits) / len(hits)
    error = 1.96 * math.sqrt(rate * (1 - rate) / len(hits))
    print(f"  {name}: {sum(hits)} of {len(hits)}, {100 * rate:.1f}% +/- {100 * error:.1f}")
    return rate


def report(title: str, moves: Sequence[Move]) -> bool:
    """Returns whether the three targets for marks are met."""
    print(f"{title}, {len(moves)} moves")
    same = share("marked moves given the same grade", [move.given == move.expected for move in moves if move.expected])
    caught = share("blunders given ?? or ?", [move.given in ("?", "??") for move in moves if move.expected == "??"])
    false = share("passed moves marked", [move.given != "" for move in moves if not move.expected])
    return same >= 0.65 and caught >= 0.90 and false <= 0.04


def on_stockfish_scale(centipawns: int, slope: float, limit: int) -> float:
    """As in Outlook.java."""
    return slope * centipawns / (1 + slope * abs(centipawns) / limit)


def print_fit(games: Sequence[tuple[chess.pgn.Game, chess.pgn.Game]]) -> None:
    """Fitted to the positions, not to the marks, by the mean error in winning chances."""
    both = [(a.white().score(), b.white().score()) for game in games for a, b in zip(*map(scores, game))]
    pairs = [(chances(theirs), ours) for theirs, ours in both if theirs is not None and ours is not None]

    def error(curve: tuple[float, int]) -> float:
        return statistics.fmean(abs(chances(on_stockfish_scale(ours, *curve)) - theirs) for theirs, ours in pairs)

    best = min(product(SLOPES, LIMITS), key=error)
    print(f"Best for Outlook.java: STOCKFISH_SLOPE = {best[0]}, STOCKFISH_LIMIT = {best[1]}")
    print(f"  which leaves a mean error of {error(best):.2f} points in {len(pairs)} positions")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("reference", type=Path)
    parser.add_argument("robusta", help="its command")
    parser.add_argument("--keep", type=Path, help="keep the review in this file, and resume from it")
    args, options = parser.parse_known_args()
    reference = list(read_games(args.reference))
    with tempfile.TemporaryDirectory() as folder:
        out = args.keep or Path(folder) / "review.pgn"
        annotate(args.robusta, reference, out, options)
        games = list(zip(reference, read_games(out), strict=True))
    moves = [move for pair in games for move in compare_moves(*pair)]
    print_fit(games)
    counts = Counter((move.expected, move.given) for move in moves)
    print("Reference (rows) against Robusta (columns)\n      " + "".join(f"{given or '-':>6}" for given in GRADES))
    for expected in GRADES:
        print(f"{expected or '-':>6}" + "".join(f"{counts[expected, given]:6}" for given in GRADES))
    if len({move.people for move in moves}) > 1:
        report("People", [move for move in moves if move.people])
        report("Weak levels", [move for move in moves if not move.people])
    marks_pass = report("All", moves)
    errors = [error for pair in games for error in accuracy_errors(*pair)]
    sizes = [abs(error) for error in errors]
    print(
        f"  accuracy of {len(errors)} players: off by {statistics.mean(sizes):.1f} on average and {max(sizes):.1f} at"
        f" most, bias {statistics.mean(errors):+.1f}, {sum(size <= 3 for size in sizes)} within 3"
    )
    return 0 if marks_pass and statistics.mean(sizes) <= 3 else 1


if __name__ == "__main__":
    sys.exit(main())
