#!/usr/bin/env python3
"""Scores any UCI engine on an EPD suite, by the rules of `robusta epd` and with the same last line.

Needs python-chess. Example: bench/score_suite.py stockfish wac.epd --movetime 1000
"""

import argparse
import re
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

import chess
import chess.engine

POSITION = re.compile(r"\s*([^\s;]+(?:\s+[^\s;]+){3}(?:\s+\d+){0,2})(.*)")
OPERATION = re.compile(r'(\w+)((?:"[^"]*"|[^;"])*)')
AWARD = re.compile(r"(\S*(?:[a-h][1-8]|O-O|0-0)\S*)=(\d+)")


@dataclass(frozen=True)
class Problem:
    name: str
    board: chess.Board
    best: list[chess.Move]
    avoid: list[chess.Move]
    mate_moves: int
    points: dict[chess.Move, int]

    def is_test(self) -> bool:
        return bool(self.best or self.avoid or self.mate_moves or self.points)

    def most_points(self) -> int:
        return max(self.points.values(), default=0)

    def is_solved_by(self, move: chess.Move, mate: int | None) -> bool:
        best_found = move in self.best if self.best else self.points.get(move, 0) == self.most_points()
        mate_found = not self.mate_moves or (mate is not None and 0 < mate / self.mate_moves <= 1)
        return self.is_test() and best_found and move not in self.avoid and mate_found


def parse_move(board: chess.Board, text: str) -> chess.Move:
    return board.parse_san(text.rstrip("!?"))  # which reads coordinates too


def parse_points(board: chess.Board, operations: dict[str, list[str]]) -> dict[chess.Move, int]:
    moves, values = operations.get("c9", operations.get("c7", [])), operations.get("c8", [])
    paired = [f"{move}={value}" for move, value in zip(moves, values)] if len(moves) == len(values) else []
    for words in (operations.get("c0", []), paired):
        awards = [award for word in words if (award := AWARD.fullmatch(word))]
        if words and len(awards) == len(words):
            return {parse_move(board, award[1]): int(award[2]) for award in awards}
    return {}


def parse_problem(line: str, number: int) -> Problem:
    parts = POSITION.fullmatch(line)
    if parts is None:
        raise ValueError("the line does not begin with a position")
    board = chess.Board(parts[1])
    board.chess960 = board.has_chess960_castling_rights()
    if not any(board.legal_moves):
        raise ValueError("the position has no legal move")
    operations = {opcode: re.findall(r'[^\s,"]+', operands) for opcode, operands in OPERATION.findall(parts[2])}
    best = operations.get("bm", [])
    mates = operations.get("dm", []) + [word[1:] for word in best if word.startswith("#")]
    return Problem(
        name=" ".join(operations.get("id", [])) or f"line {number}",
        board=board,
        best=[parse_move(board, word) for word in best if not word.startswith("#")],
        avoid=[parse_move(board, word) for word in operations.get("am", [])],
        mate_moves=int(mates[-1]) if mates else 0,
        points=parse_points(board, operations),
    )


def read_suite(path: Path) -> tuple[list[Problem], int]:
    """Returns the problems, and how many lines could not be read."""
    problems: list[Problem] = []
    skipped = 0
    for number, line in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").splitlines(), start=1):
        if line.strip() and not line.lstrip().startswith(("#", "%", ";", "//")):
            try:
                problems.append(parse_problem(line, number))
            except ValueError as error:
                print(f"{path}:{number}: {error}", file=sys.stderr)
                skipped += 1
    return problems, skipped


def score(engine: chess.engine.SimpleEngine, problems: list[Problem], limit: chess.engine.Limit) -> None:
    solved = points = 0
    for problem in problems:
        # A game of its own makes the engine empty its hash table.
        answer = engine.play(problem.board, limit, game=object(), info=chess.engine.INFO_SCORE)
        move = answer.move or chess.Move.null()
        mate = answer.info["score"].relative.mate() if "score" in answer.info else None
        right = problem.is_solved_by(move, mate)
        solved += right
        points += problem.points.get(move, 0)
        result = "ok" if right else "missed" if problem.is_test() else "-"
        print(f"{problem.name:28} {result:6} {problem.board.san(move)}", flush=True)
    if most_points := sum(problem.most_points() for problem in problems):
        print(f"points {points} of {most_points}")
    print(f"solved {solved} of {sum(problem.is_test() for problem in problems)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the command that starts it")
    parser.add_argument("suite", type=Path)
    limits = parser.add_mutually_exclusive_group(required=True)
    limits.add_argument("--movetime", type=int, metavar="MS")
    limits.add_argument("--nodes", type=int, metavar="N")
    limits.add_argument("--depth", type=int, metavar="D")
    parser.add_argument("--hash", type=int, default=16, metavar="MB")
    parser.add_argument("--syzygy", metavar="PATH")
    args = parser.parse_args()
    limit = chess.engine.Limit(time=args.movetime and args.movetime / 1000, nodes=args.nodes, depth=args.depth)
    try:
        problems, skipped = read_suite(args.suite)
        with chess.engine.SimpleEngine.popen_uci(shlex.split(args.engine)) as engine:
            engine.configure({"Hash": args.hash} if "Hash" in engine.options else {})
            engine.configure({"SyzygyPath": args.syzygy} if args.syzygy else {})
            score(engine, problems, limit)
    except (OSError, chess.engine.EngineError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    return 1 if skipped else 0


if __name__ == "__main__":
    sys.exit(main())
