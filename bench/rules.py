"""The rule that ends a game which a script plays through python-chess."""

from __future__ import annotations

import chess


def is_over(board: chess.Board) -> bool:
    """Draws are claimed at once. python-chess's own claim also counts a draw that the next move could bring."""
    return board.is_game_over() or board.is_repetition() or board.is_fifty_moves()
