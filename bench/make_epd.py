#!/usr/bin/env python3
"""Make the files in epd/ from Robusta's own games. Needs python-chess, a built engine and Stockfish.

Robusta plays itself from the start position, choosing at random among its near-best moves in the opening. Stockfish
gives the perft counts that Robusta must match, and confirms that each tactic has one solution.
"""

from __future__ import annotations

import argparse
import random
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import chess
import chess.engine

FOLDER = Path(__file__).parent.parent / "epd"
OPENING_PLIES = 10
OPENING_MARGIN = 25
OPENINGS = 200
GAMES = 40
PERFT_DEPTH = 4
TACTICS = 30
MATE = 10_000


def ranked(
    engine: chess.engine.SimpleEngine, board: chess.Board, nodes: int, lines: int
) -> list[tuple[chess.Move, int]]:
    infos = engine.analyse(board, chess.engine.Limit(nodes=nodes), multipv=lines)
    return [(info["pv"][0], info["score"].relative.score(mate_score=MATE)) for info in infos]


def opening(engine: chess.engine.SimpleEngine, rng: random.Random) -> chess.Board:
    board = chess.Board()
    for _ in range(OPENING_PLIES):
        lines = ranked(engine, board, 4000, 4)
        board.push(rng.choice([move for move, score in lines if score >= lines[0][1] - OPENING_MARGIN]))
    return board


def play_out(engine: chess.engine.SimpleEngine, start: chess.Board) -> list[chess.Board]:
    board = start.copy()
    boards = []
    while not board.is_game_over() and board.halfmove_clock < 30:
        boards.append(board.copy(stack=False))
        board.push(ranked(engine, board, 3000, 1)[0][0])
    return boards


def perft(command: str, board: chess.Board) -> list[int]:
    searches = "".join(f"go perft {depth}\n" for depth in range(1, PERFT_DEPTH + 1))
    script = f"position fen {board.fen()}\n{searches}"
    output = subprocess.run([command], input=script, capture_output=True, text=True, check=True).stdout
    return [int(count) for count in re.findall(r"Nodes searched: (\d+)", output)]


def has_rare_move(board: chess.Board) -> bool:
    return any(move.promotion or board.is_en_passant(move) for move in board.legal_moves)


def perft_lines(stockfish: str, games: list[list[chess.Board]], rng: random.Random) -> Iterator[str]:
    for game in games:
        for board in (rng.choice(game), *[board for board in game if has_rare_move(board)][:1]):
            counts = perft(stockfish, board)
            yield board.fen() + "".join(f" ;D{depth} {count}" for depth, count in enumerate(counts, 1))


def only_win(engine: chess.engine.SimpleEngine, board: chess.Board, nodes: int) -> chess.Move | None:
    lines = ranked(engine, board, nodes, 2)
    return lines[0][0] if len(lines) == 2 and lines[0][1] >= 200 and lines[1][1] <= 60 else None


def is_plain_capture(board: chess.Board, move: chess.Move) -> bool:
    victim, attacker = board.piece_type_at(move.to_square), board.piece_type_at(move.from_square)
    if victim is None or attacker is None:
        return False
    return victim > attacker or not board.is_attacked_by(not board.turn, move.to_square)


def tactics(
    robusta: chess.engine.SimpleEngine,
    stockfish: chess.engine.SimpleEngine,
    boards: list[chess.Board],
    rng: random.Random,
) -> Iterator[str]:
    """Positions after a move that looks fine at one ply, and that only one reply punishes, but not a plain capture."""
    found = 0
    for board in rng.sample(boards, len(boards)):
        after = board.copy()
        after.push(rng.choice(robusta.analyse(board, chess.engine.Limit(depth=1), multipv=8))["pv"][0])
        move = None if after.is_game_over() or after.is_check() else only_win(robusta, after, 4000)
        if move is None or is_plain_capture(after, move):
            continue
        if move.to_square != after.peek().to_square and only_win(stockfish, after, 150_000) == move:
            found += 1
            yield after.epd(bm=move, id=f"robusta.{found}")
            if found == TACTICS:
                return


def write(name: str, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    (FOLDER / name).write_text(text)
    print(f"{name}: {len(text.splitlines())} positions", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--engine", default="target/robusta", help="default: %(default)s")
    parser.add_argument("--stockfish", default="stockfish", help="default: %(default)s")
    args = parser.parse_args()
    rng = random.Random(1)
    with (
        chess.engine.SimpleEngine.popen_uci(args.engine) as robusta,
        chess.engine.SimpleEngine.popen_uci(args.stockfish) as stockfish,
    ):
        openings = list({board.epd(): board for board in (opening(robusta, rng) for _ in range(OPENINGS))}.values())
        games = [play_out(robusta, start) for start in openings[:GAMES]]
        write("openings.epd", (board.fen() for board in openings))
        # From early middlegames to late endings.
        write("bench.epd", (game[len(game) * (1 + i % 8) // 12].fen() for i, game in enumerate(games[:24])))
        write("perft.epd", perft_lines(args.stockfish, games, rng))
        write("tactics.epd", tactics(robusta, stockfish, [board for game in games for board in game[:90]], rng))


if __name__ == "__main__":
    main()
