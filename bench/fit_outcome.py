#!/usr/bin/env python3
"""Fit the win/draw/loss model of robusta.score.WinChances to self-play games, and print its three constants.

The games are fastchess PGNs, played with the model whose constants are in the source now: the scores in them are
turned back into the search's own units with those. Needs python-chess.
"""

from __future__ import annotations

import argparse
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import chess
import chess.pgn

SOURCE = Path(__file__).parent.parent / "src/main/java/robusta/score/WinChances.java"
MATERIAL = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
LEAST_MATERIAL, FULL_MATERIAL = 14, 78
WHITE_RESULTS = {"1-0": 1, "1/2-1/2": 0, "0-1": -1}
MAX_CENTIPAWNS = 400
SCORE_STEP = 10

# The search's score, the share of the material that is left, and the result for the mover.
Observation = tuple[int, float, int]


def between(ends: Sequence[float], fullness: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * fullness


def fullness_of(board: chess.Board) -> float:
    material = sum(MATERIAL.get(piece.piece_type, 0) for piece in board.piece_map().values())
    return round(min(1, max(0, (material - LEAST_MATERIAL) / (FULL_MATERIAL - LEAST_MATERIAL))), 1)


def observations(game: chess.pgn.Game, even_odds: int) -> Iterator[Observation]:
    board = game.board()
    for node in game.mainline():
        pawns = re.match(r"[+-]?\d+\.\d+(?=/)", node.comment)
        if pawns and abs(100 * float(pawns[0])) <= MAX_CENTIPAWNS:
            fullness = fullness_of(board)
            score = SCORE_STEP * round(float(pawns[0]) * even_odds / SCORE_STEP)
            yield score, fullness, WHITE_RESULTS[game.headers["Result"]] * (1 if board.turn == chess.WHITE else -1)
        board.push(node.move)


def log_likelihood(constants: Sequence[float], counts: Counter[Observation]) -> float:
    total = 0.0
    for (score, fullness, result), count in counts.items():
        middle, spread = constants[0], between(constants[1:], fullness)
        win, loss = (1 / (1 + math.exp((middle - side) / spread)) for side in (score, -score))
        total += count * math.log(max(1e-9, {1: win, 0: 1 - win - loss, -1: loss}[result]))
    return total


def fit(counts: Counter[Observation]) -> list[float]:
    """A coordinate search, which is plenty for three smooth parameters."""
    best = [200.0, 80.0, 80.0]
    for step in (32, 8, 2, 1):
        while True:
            neighbours = [
                [*best[:i], max(10, best[i] + move), *best[i + 1 :]] for i in range(3) for move in (step, -step)
            ]
            leader = max([best, *neighbours], key=lambda constants: log_likelihood(constants, counts))
            if leader is best:
                break
            best = leader
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="+", type=argparse.FileType(encoding="utf-8"), metavar="GAMES.pgn")
    even_odds = int(re.findall(r"EVEN_ODDS = (\d+)", SOURCE.read_text())[0])
    counts: Counter[Observation] = Counter()
    games = 0
    for file in parser.parse_args().games:
        while game := chess.pgn.read_game(file):
            if game.headers["Result"] in WHITE_RESULTS:
                games += 1
                counts.update(observations(game, even_odds))
    if not counts:
        parser.error("no finished game has scores such as {+0.35/12 0.1s}")
    constants = [round(constant) for constant in fit(counts)]
    print(f"{games} games, {counts.total()} positions")
    print(f"EVEN_ODDS = {constants[0]}; SPREAD = {{{constants[1]}, {constants[2]}}}")


if __name__ == "__main__":
    main()
