#!/usr/bin/env python3
"""Soak the engine, and stop at the first crash, illegal move, time loss or warning. Linux only; needs an idle machine.

The whole run takes about two hours on two cores. Needs python-chess, and fastchess for the matches.
"""

from __future__ import annotations

import argparse
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import chess
import chess.engine
from compare_speed import MIDDLEGAMES, Engine
from rules import is_over

OPENINGS = Path(__file__).parent.parent / "epd" / "openings.epd"
TROUBLE = re.compile("warning|illegal|disconnects|on time|stalls", re.IGNORECASE)
PONDER_CLOCK, PONDER_INCREMENT = 2.0, 0.02
MAX_GROWTH_MEGABYTES = 40
SETTINGS = ["Hash value 1", "Hash value 16", "Threads value 1", "Threads value 2", "MultiPV value 1", "MultiPV value 3"]
SEARCHES = [
    "infinite",
    "depth 3",
    "nodes 2000",
    "movetime 5",
    "wtime 50 btime 50",
    "ponder wtime 50 btime 50",
    "mate 2",
]


def double_chess960(rng: random.Random) -> str:
    white, black = (chess.Board.from_chess960_pos(rng.randrange(960)) for _ in range(2))
    ranks = f"{black.board_fen().split('/')[0]}/pppppppp/8/8/8/8/PPPPPPPP/{white.board_fen().split('/')[7]}"
    return chess.Board(f"{ranks} w KQkq - 0 1", chess960=True).shredder_fen()


def match(each: list[str], args: argparse.Namespace, games: int, *, chess960: bool = False, cores: int = 1) -> None:
    with TemporaryDirectory() as folder:
        openings = Path(folder, "openings.epd")
        rng = random.Random(1)
        openings.write_text("".join(f"{double_chess960(rng)}\n" for _ in range(games)))
        command = [args.fastchess, "-engine", "name=A", "-engine", "name=B", "-each", f"cmd={args.engine}", *each]
        command += ["option.Hash=16", f"option.Threads={cores}", "-concurrency", str(2 // cores), "-check-mate-pvs"]
        command += ["-openings", f"file={openings if chess960 else OPENINGS}", "format=epd", "order=random"]
        command += ["-variant", "fischerandom" if chess960 else "standard", "-rounds", str(games), "-games", "1"]
        command += ["-autosaveinterval", "0", "-config", f"outname={Path(folder, 'config.json')}"]
        run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if run.returncode or TROUBLE.search(run.stdout) or run.stdout.count("Finished game") != games:
        sys.exit(run.stdout)


def pondering_game(players: list[chess.engine.SimpleEngine], board: chess.Board) -> None:
    clocks = {chess.WHITE: PONDER_CLOCK, chess.BLACK: PONDER_CLOCK}
    game = object()
    for player in players:
        # python-chess opens a game inside its first play(). Match runners do that before they start the clocks.
        player.play(board, chess.engine.Limit(depth=1), game=game)
    while not is_over(board):
        limit = chess.engine.Limit(
            white_clock=clocks[chess.WHITE],
            black_clock=clocks[chess.BLACK],
            white_inc=PONDER_INCREMENT,
            black_inc=PONDER_INCREMENT,
        )
        start = time.monotonic()
        move = players[board.turn].play(board, limit, ponder=True, game=game).move  # raises if it is illegal
        clocks[board.turn] -= time.monotonic() - start
        if move is None or clocks[board.turn] < 0:
            sys.exit(f"no move in time at {board.fen()}")
        clocks[board.turn] += PONDER_INCREMENT
        board.push(move)


def pondering(args: argparse.Namespace, games: int) -> None:
    start = partial(chess.engine.SimpleEngine.popen_uci, args.engine)
    with start() as black, start() as white:
        for fen in random.Random(1).choices(OPENINGS.read_text().splitlines(), k=games):
            pondering_game([black, white], chess.Board(fen))


def footprint(engine: Engine) -> tuple[float, int]:
    """The megabytes and the engine's own threads, at fixed settings. The JVM's compiler threads come and go."""
    engine.ask("setoption name Hash value 2\nsetoption name Threads value 1\nisready", "^readyok")
    time.sleep(1)
    names = [file.read_text() for file in Path(f"/proc/{engine.process.pid}/task").glob("*/comm")]
    return engine.resident_megabytes(), sum(name.startswith("robusta") for name in names)


def storm_round(engine: Engine, rng: random.Random) -> None:
    moves = rng.choice(MIDDLEGAMES).split()[: rng.randrange(20)]
    commands = [f"position startpos moves {' '.join(moves)}", f"go {rng.choice(SEARCHES)}"]
    commands += rng.sample([f"setoption name {rng.choice(SETTINGS)}", "ponderhit", "ucinewgame", "stop"], 2)
    for command in commands:
        engine.send(command)
        time.sleep(rng.choice([0, 0, 0.001, 0.004]))
    lines = engine.ask("stop\nisready", "^readyok")
    answers = [line.split()[1] for line in lines if line.startswith("bestmove")]
    board = chess.Board()
    for move in moves:
        board.push_uci(move)
    if len(answers) != 1 or chess.Move.from_uci(answers[0]) not in board.legal_moves or "error" in "".join(lines):
        sys.exit(f"{commands} was answered by:\n{''.join(lines)}")


def storm(args: argparse.Namespace, rounds: int) -> None:
    engine = Engine(args.engine)
    rng = random.Random(1)
    try:
        engine.ask("uci\nisready", "^readyok")
        footprints = []
        for _ in range(2):
            for _ in range(rounds // 2):
                storm_round(engine, rng)
            footprints.append(footprint(engine))
    finally:
        engine.close()
    (megabytes, threads), (last_megabytes, last_threads) = footprints
    figures = f"half way, {megabytes:.0f} MB and {threads} threads; at the end, {last_megabytes:.0f} and {last_threads}"
    if last_megabytes > megabytes + MAX_GROWTH_MEGABYTES or last_threads > threads:
        sys.exit(figures)
    print(figures)


PARTS: dict[str, tuple[int, Callable[[argparse.Namespace, int], None]]] = {
    "bullet": (2000, partial(match, ["tc=1+0.01"])),
    "threads": (200, partial(match, ["tc=1+0.01"], cores=2)),
    "chess960": (200, partial(match, ["tc=1+0.01"], chess960=True)),
    "cycles": (200, partial(match, ["tc=40/2"])),
    "restarts": (100, partial(match, ["tc=2+0", "restart=on"])),
    "pondering": (50, pondering),
    "storm": (10_000, storm),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; default: all")
    parser.add_argument("--share", type=float, default=1, help="of each part's games or rounds; default: 1")
    parser.add_argument("--engine", default="target/robusta", help="default: %(default)s")
    parser.add_argument("--fastchess", default="fastchess", help="default: %(default)s")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in args.parts or PARTS:
        whole, run = PARTS[name]
        count = max(2, round(whole * args.share))
        run(args, count)
        print(f"{name}: {count} passed", flush=True)


if __name__ == "__main__":
    main()
