#!/usr/bin/env python3
"""Count how often an engine, without tablebases, mates a bare king that defends perfectly. Needs python-chess.

The defender reads the Syzygy tables of up to four men in TABLES. The positions are random wins.
"""

from __future__ import annotations

import argparse
import random

import chess
import chess.engine
import chess.syzygy
from rules import is_over

ENDINGS = ["KQ", "KR", "KBB", "KBN"]


def random_win(ending: str, tables: chess.syzygy.Tablebase, rng: random.Random) -> chess.Board:
    pieces = [chess.Piece.from_symbol(symbol) for symbol in ending + "k"]
    while True:
        board = chess.Board.empty()
        board.set_piece_map(dict(zip(rng.sample(chess.SQUARES, len(pieces)), pieces)))
        if board.is_valid() and tables.probe_wdl(board) == 2:
            return board


def resistance(board: chess.Board, move: chess.Move, tables: chess.syzygy.Tablebase) -> tuple[int, int]:
    after = board.copy(stack=False)
    after.push(move)
    return -tables.probe_wdl(after), tables.probe_dtz(after)


def mates(engine: chess.engine.SimpleEngine, board: chess.Board, tables: chess.syzygy.Tablebase, millis: int) -> bool:
    game = object()
    while not is_over(board):
        if board.turn == chess.WHITE:
            move = engine.play(board, chess.engine.Limit(time=millis / 1000), game=game).move
        else:
            move = max(board.legal_moves, key=lambda reply: resistance(board, reply, tables))
        assert move is not None
        board.push(move)
    return board.is_checkmate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", metavar="TABLES")
    parser.add_argument("--endings", nargs="+", choices=ENDINGS, default=ENDINGS, help="default: all")
    parser.add_argument("--engine", default="target/robusta", help="default: %(default)s")
    parser.add_argument("--games", type=int, default=20, help="of each ending; default: %(default)s")
    parser.add_argument("--movetime", type=int, default=100, help="in ms; default: %(default)s")
    args = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(args.engine) as engine, chess.syzygy.open_tablebase(args.tables) as tables:
        for ending in args.endings:
            rng = random.Random(ending)
            won = sum(mates(engine, random_win(ending, tables, rng), tables, args.movetime) for _ in range(args.games))
            print(f"{ending}: {won} of {args.games}", flush=True)


if __name__ == "__main__":
    main()
