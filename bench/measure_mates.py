#!/usr/bin/env python3
"""Time any UCI engine's `go mate N` on the mates of some EPD files, and print a Markdown table. Needs python-chess.

    bench/measure_mates.py target/robusta mates.epd --lengths 1 2 3 4 5 --movetime 10000

A problem is solved if the engine claims a mate within N moves, and its line ends in checkmate.
"""

from __future__ import annotations

import argparse
import shlex
import time
from pathlib import Path
from statistics import median

import chess
import chess.engine
from score_suite import Problem, read_suite


def seconds_to_solve(engine: chess.engine.SimpleEngine, problem: Problem, millis: int) -> float | None:
    start = time.monotonic()
    info = engine.analyse(problem.board, chess.engine.Limit(mate=problem.mate_moves, time=millis / 1000), game=object())
    seconds = time.monotonic() - start
    board = problem.board.copy()
    for move in info.get("pv", []):
        board.push(move)
    claimed = info["score"].relative.mate() if "score" in info else None
    return seconds if claimed is not None and 0 < claimed <= problem.mate_moves and board.is_checkmate() else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("engine", help="the command that starts it")
    parser.add_argument("suites", type=Path, nargs="+", metavar="SUITE")
    parser.add_argument("--lengths", type=int, nargs="+", required=True, metavar="N", help="the mates to try, in moves")
    parser.add_argument("--movetime", type=int, required=True, metavar="MS")
    args = parser.parse_args()
    try:
        problems = [problem for suite in args.suites for problem in read_suite(suite)[0]]
        engine = chess.engine.SimpleEngine.popen_uci(shlex.split(args.engine))
    except OSError as error:
        parser.error(str(error))
    with engine:
        engine.analyse(chess.Board(), chess.engine.Limit(depth=1))  # the first search waits for the warm-up
        print("| Mate in | Solved | Median, s | Slowest, s |\n|---|---|---|---|")
        for length in args.lengths:
            tries = [seconds_to_solve(engine, each, args.movetime) for each in problems if each.mate_moves == length]
            solved = [seconds for seconds in tries if seconds is not None]
            times = f"{median(solved):.2f} | {max(solved):.2f}" if solved else " | "
            print(f"| {length} | {len(solved)} of {len(tries)} | {times} |", flush=True)


if __name__ == "__main__":
    main()
