#!/usr/bin/env python3
"""Prints random endings of three to seven men, as start positions for `robusta datagen --starts`.

Games from real openings seldom reach the endings in which extra material does not win, so half of these are such.
"""

import argparse
import random

import chess

# The stronger side's men, then the weaker side's. Here the result hangs on the squares, not on the material.
TRICKY = [
    *("NN-", "NN-P", "BP-", "BPP-", "BP-P", "BPP-P", "P-", "PP-", "NP-", "Q-P", "Q-R", "Q-RP"),
    *("R-B", "R-N", "R-P", "R-BP", "RB-R", "RN-R", "RP-R", "BP-B", "BPP-B", "B-P", "N-P", "NP-N"),
]
MEN = "PPPPPPNBRRQ"
HOME_FILES = (0, 0, 7, 7, 2, 5)


def material(rng: random.Random) -> str:
    if rng.random() < 0.5:
        strong, weak = rng.choice(TRICKY).split("-")
    else:
        strong, weak = ("".join(rng.choices(MEN, k=rng.randint(1, most))) for most in (3, 2))
    return f"K{strong}k{weak.lower()}"


def near(rng: random.Random, square: int) -> int:
    return rng.choice([other for other in chess.SQUARES if chess.square_distance(square, other) <= 2])


def place(rng: random.Random, men: str) -> chess.Board:
    """Fortresses need a rook's or bishop's pawn, and the defending king near where it promotes."""
    board = chess.Board(None)
    board.turn = rng.random() < 0.5
    fortress_file = rng.choice(HOME_FILES) if rng.random() < 0.5 else None
    weak_has_pawn = "p" in men and "P" not in men
    for man in men:
        square = rng.choice(chess.SQUARES)
        if fortress_file is not None and man in "Pp":
            square = chess.square(fortress_file, rng.randint(1, 2 if weak_has_pawn else 6))
        elif fortress_file is not None and man == "k":
            square = near(rng, chess.square(fortress_file, 0 if weak_has_pawn else 7))
        board.set_piece_at(square, chess.Piece.from_symbol(man))
    return board


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    for _ in range(options.count):
        men = material(rng)
        board = place(rng, men)
        while len(board.piece_map()) < len(men) or not board.is_valid():
            board = place(rng, men)
        print(board.fen())


if __name__ == "__main__":
    main()
