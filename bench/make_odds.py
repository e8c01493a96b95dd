#!/usr/bin/env python3
"""Prints the FENs of stdin with some of one side's men removed, as start positions for `robusta datagen --starts`.

Games end long before one side has lost most of its army, but people play on, and give odds.
"""

import argparse
import random
import sys

import chess

MOST_PIECES = 7
MOST_PAWNS = 3


def remove(rng: random.Random, board: chess.Board, squares: chess.Bitboard, count: int) -> None:
    candidates = list(chess.SquareSet(squares))
    for square in rng.sample(candidates, min(count, len(candidates))):
        board.remove_piece_at(square)


def give_odds(rng: random.Random, board: chess.Board) -> None:
    men = board.occupied_co[rng.choice(chess.COLORS)] & ~board.kings
    remove(rng, board, men & ~board.pawns, rng.randint(1, MOST_PIECES))
    remove(rng, board, men & board.pawns, rng.randint(0, MOST_PAWNS))
    board.castling_rights = board.clean_castling_rights()
    board.ep_square = None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    rng = random.Random(parser.parse_args().seed)
    for line in sys.stdin:
        board = chess.Board(" ".join(line.split()[:4]))
        give_odds(rng, board)
        if board.is_valid() and not board.is_game_over():
            print(board.fen())


if __name__ == "__main__":
    main()
