#!/usr/bin/env python3
"""Compare the speed of UCI engines, and print the medians as a Markdown table. Linux only; needs an idle machine.

    bench/compare_speed.py "java -jar target/robusta.jar" stockfish

The engines take turns, each in a new process every round. Speeds come from the engine's last `info` line with
`nodes` and `time`; perft is timed from outside.
"""

from __future__ import annotations

import argparse
import re
import shlex
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
KIWIPETE_LEAVES = 193_690_690
MIDDLEGAMES = [
    "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8 h2h3 c6a5 b3c2 c7c5 d2d4 d8c7",
    "d2d4 g8f6 c2c4 g7g6 b1c3 f8g7 e2e4 d7d6 g1f3 e8g8 f1e2 e7e5 e1g1 b8c6 d4d5 c6e7 f3e1 f6d7 c1e3 f7f5 f2f3 f5f4",
    "e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6 c1e3 e7e5 d4b3 c8e6 f2f3 f8e7 d1d2 e8g8 e1c1 b8d7 g2g4 b7b5",
    "d2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c4d5 e6d5 c1g5 c7c6 e2e3 f8e7 f1d3 b8d7 d1c2 e8g8 g1f3 f8e8 e1g1 d7f8 a1b1 a7a5",
]
HASH_MEGABYTES = 64
FIRST_SEARCH_MILLIS = 500
SEARCH_MILLIS = 1000


class Engine:
    def __init__(self, command: str) -> None:
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )

    def send(self, commands: str) -> None:
        assert self.process.stdin is not None
        self.process.stdin.write(commands + "\n")
        self.process.stdin.flush()

    def ask(self, commands: str, answer: str) -> list[str]:
        """Send the commands, and return the lines up to the one that matches `answer`."""
        assert self.process.stdout is not None
        self.send(commands)
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if re.search(answer, line):
                return lines
        sys.exit(f"{self.process.args!r} ended before it answered {commands!r}")

    def age(self) -> float:
        return time.monotonic() - self.started

    def search(self, moves: str, millis: int) -> float:
        """Nodes a second."""
        lines = self.ask(f"position startpos moves {moves}\ngo movetime {millis}", "^bestmove")
        for line in reversed(lines):
            nodes, spent = re.search(r" nodes (\d+)", line), re.search(r" time (\d+)", line)
            if nodes and spent:
                return int(nodes[1]) * 1000 / max(1, int(spent[1]))
        return 0

    def fresh_search(self, moves: str, millis: int) -> float:
        self.ask("ucinewgame\nisready", "^readyok")
        return self.search(moves, millis)

    def middlegame_speed(self) -> float:
        return sum(self.fresh_search(moves, SEARCH_MILLIS) for moves in MIDDLEGAMES) / len(MIDDLEGAMES)

    def perft_speed(self) -> float:
        start = time.monotonic()
        self.ask(f"position fen {KIWIPETE}\ngo perft 5", str(KIWIPETE_LEAVES))
        return KIWIPETE_LEAVES / (time.monotonic() - start)

    def resident_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


def measure(engine: Engine, warm_seconds: int) -> dict[str, float]:
    engine.ask("uci", "^uciok")
    figures = {"start to `uciok`, ms": 1000 * engine.age()}
    engine.ask(f"setoption name Hash value {HASH_MEGABYTES}\nisready", "^readyok")
    figures["start to first `readyok`, ms"] = 1000 * engine.age()
    engine.ask("ucinewgame\nisready", "^readyok")
    figures["start to `readyok` after `ucinewgame`, ms"] = 1000 * engine.age()
    first = engine.search(MIDDLEGAMES[0], FIRST_SEARCH_MILLIS)
    for second in range(warm_seconds):
        engine.search(MIDDLEGAMES[second % len(MIDDLEGAMES)], 1000)
    warm = median(engine.fresh_search(MIDDLEGAMES[0], FIRST_SEARCH_MILLIS) for _ in range(3))
    figures["first 500 ms search, % of warm"] = 100 * first / warm
    one_thread = engine.middlegame_speed()
    figures["warm search, thousand nodes a second"] = one_thread / 1000
    figures[f"resident memory with `Hash` {HASH_MEGABYTES}, MB"] = engine.resident_megabytes()
    engine.ask("setoption name Threads value 2\nisready", "^readyok")
    engine.fresh_search(MIDDLEGAMES[0], SEARCH_MILLIS)
    figures["two threads, % of one"] = 100 * engine.middlegame_speed() / one_thread
    engine.ask("setoption name Threads value 1\nisready", "^readyok")
    figures["`go perft 5` on Kiwipete, million leaves a second"] = engine.perft_speed() / 1e6
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("engines", nargs="+", metavar="COMMAND", help="an engine's command line, quoted")
    parser.add_argument("--rounds", type=int, default=3, help="default: %(default)s")
    parser.add_argument("--warm-seconds", type=int, default=12, help="searching before the warm figures; default: 12")
    args = parser.parse_args()

    table: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(args.rounds):
        for command in args.engines:
            try:
                engine = Engine(command)
            except OSError as error:
                parser.error(f"cannot run {command}: {error.strerror}")
            try:
                figures = measure(engine, args.warm_seconds)
            finally:
                engine.close()
            print(command, *(f"{figure:.0f}" for figure in figures.values()), file=sys.stderr)
            for row, figure in figures.items():
                table[row][command].append(figure)

    print("| |", " | ".join(f"`{command}`" for command in args.engines), "|")
    print("|---" * (1 + len(args.engines)) + "|")
    for row, cells in table.items():
        print(f"| {row} |", " | ".join(f"{median(cells[command]):,.0f}" for command in args.engines), "|")


if __name__ == "__main__":
    main()
