#!/usr/bin/env python3
"""Makes the reference for measure_review.py: games, with a strong engine's score and choice in every position.

Games between Robusta's weak levels are added to those of the given file. Needs python-chess.
Example: bench/make_review_reference.py stockfish target/robusta amateurs.pgn > reference.pgn
"""

from __future__ import annotations

import argparse
import shlex
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import chess
import chess.engine
import chess.pgn
from rules import is_over

LEVELS = ((800, 1000), (1200, 1100), (1400, 1500), (1800, 1600))
MAX_WEAK_PLIES = 90  # The rest of a long game is mostly a decided ending, whose moves nobody marks.


def read_games(path: Path) -> Iterator[chess.pgn.Game]:
    with path.open(encoding="utf-8-sig") as text:
        while game := chess.pgn.read_game(text):
            bare = chess.pgn.Game.from_board(game.end().board())
            bare.headers["Event"] = "people"
            yield bare


def weak_games(robusta: str, moves: int) -> Iterator[chess.pgn.Game]:
    with chess.engine.SimpleEngine.popen_uci(shlex.split(robusta), timeout=120) as engine:
        for number, levels in enumerate(cycle(LEVELS)):
            if moves <= 0:
                return
            board = chess.Board()
            while not is_over(board) and board.ply() < MAX_WEAK_PLIES:
                options = {"UCI_LimitStrength": True, "UCI_Elo": levels[board.ply() % 2]}
                move = engine.play(board, chess.engine.Limit(nodes=100_000), game=number, options=options).move
                assert move is not None
                board.push(move)
            moves -= board.ply()
            game = chess.pgn.Game.from_board(board)
            game.headers.update(Event="weak levels", White=str(levels[0]), Black=str(levels[1]))
            yield game


def score(game: chess.pgn.Game, engine: chess.engine.SimpleEngine, nodes: int) -> None:
    """Last position first and with one hash table, as Lichess does."""
    for node in reversed([game, *game.mainline()]):
        info = engine.analyse(node.board(), chess.engine.Limit(nodes=nodes), game=game)
        node.set_eval(info["score"])
        if "pv" in info:
            node.comment += f" [%best {info['pv'][0].uci()}]"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("judge", help="the command of the engine that scores")
    parser.add_argument("robusta", help="the command of the engine that plays")
    parser.add_argument("games", type=Path, help="games between people")
    parser.add_argument("--weak-moves", type=int, default=1000, help="how many moves the weak levels add, at least")
    parser.add_argument("--nodes", type=int, default=200_000, help="the judge's limit for a position")
    args = parser.parse_args()
    games = [*read_games(args.games), *weak_games(args.robusta, args.weak_moves)]
    with chess.engine.SimpleEngine.popen_uci(shlex.split(args.judge), timeout=120) as judge:
        for game in games:
            score(game, judge, args.nodes)
            game.headers["Annotator"] = f"{judge.id['name']}, {args.nodes} nodes"
            print(game, end="\n\n", flush=True)


if __name__ == "__main__":
    main()
