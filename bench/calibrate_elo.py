#!/usr/bin/env python3
"""Measure the UCI_Elo ladder, and print it as Markdown tables.

Each level plays the next one up, which gives the ladder's shape, and some play themselves, which shows their style.
Those games are seeded, and run in one JVM. Some levels also play Stockfish at the same UCI_Elo under fastchess, which
gives the ladder's height. Errors are 95% intervals from the results of game pairs. They leave out any error in
Stockfish's own scale.

The exit status is 1 if the largest step is over twice the smallest, or if a level's style misses a target.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from matches import Estimate, estimate, play

ROOT = Path(__file__).resolve().parent.parent
LEVELS = list(range(500, 3201, 300))
# Stockfish 15.1 picks a weakened move at a depth that its level sets, so searching past these changes nothing.
STOCKFISH_DEPTHS = {1400: 2, 1700: 5, 2000: 8, 2300: 12}
FIRST_SLOW_LEVEL = 2900
AMPLE_SECONDS = 600  # A level ends by its own budget, so its clock must never matter.
STYLE_TARGETS = (0.9, 0.7, 0.9)
JVM_FLAGS = ["-XX:+UseSerialGC", "--add-modules=jdk.incubator.vector", "-Drobusta.warmup=false"]


def own_games(java: Sequence[str], jobs: Sequence[str]) -> list[list[int]]:
    """The counts that LevelGames gives for each job."""
    results: list[list[int]] = []
    with subprocess.Popen([*java, "robusta.engine.LevelGames", *jobs], stdout=subprocess.PIPE, text=True) as games:
        for job, line in zip(jobs, games.stdout or []):
            print(job, line.strip(), file=sys.stderr)
            results.append(json.loads(line))
    if games.returncode:
        sys.exit("the games did not end properly")
    return results


def anchor(args: argparse.Namespace, java: Sequence[str], level: int) -> Estimate:
    flags = " ".join([*java[1:], "robusta.cli.Main"])
    engines = [
        ["name=Robusta", f"cmd={java[0]}", f"args={flags}", f"st={AMPLE_SECONDS}"],
        ["name=Stockfish", f"cmd={args.stockfish}", f"depth={STOCKFISH_DEPTHS[level]}"],
    ]
    each = ["option.UCI_LimitStrength=true", f"option.UCI_Elo={level}", "option.Hash=2"]
    return play(args.fastchess, engines, each, ROOT / "epd" / "openings.epd", args.anchor_games, 1, resign=False)


def print_styles(levels: Sequence[int], counts: Sequence[list[int]], games: int) -> list[str]:
    """Returns what missed its target."""
    print("\n| `UCI_Elo` | First move e4, d4, c4 or Nf3 | Sides that castle | Free queens taken |\n|---|---|---|---|")
    faults = []
    for level, (first_moves, castled, offered, taken) in zip(levels, counts):
        shares = [(first_moves, games), (castled, 2 * games), (taken, offered)]
        print(f"| {level} | " + " | ".join(f"{part} of {whole}" for part, whole in shares) + " |")
        if any(part < target * whole for (part, whole), target in zip(shares, STYLE_TARGETS)):
            faults.append(f"the style at {level} misses a target")
    return faults


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--classpath", help="the compiled sources and tests; default: compile them with Maven")
    parser.add_argument("--java", default="java", help="default: %(default)s")
    parser.add_argument("--fastchess", default="fastchess", help="default: %(default)s")
    parser.add_argument("--stockfish", default="stockfish", help="default: %(default)s")
    parser.add_argument("--levels", type=int, nargs="*", default=LEVELS, help="default: %(default)s")
    parser.add_argument("--styles", type=int, nargs="*", default=[800, 1200, 1600], help="default: %(default)s")
    parser.add_argument(
        "--anchors", type=int, nargs="*", default=[1400, 2000], choices=STOCKFISH_DEPTHS, help="default: %(default)s"
    )
    parser.add_argument("--games", type=int, default=100, help="for each step and style; default: %(default)s")
    parser.add_argument("--slow-games", type=int, default=40, help="for the top two steps; default: %(default)s")
    parser.add_argument("--anchor-games", type=int, default=40, help="for each anchor; default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    if not all(LEVELS[0] <= level <= LEVELS[-1] for level in args.levels + args.styles):
        parser.error(f"a level lies between {LEVELS[0]} and {LEVELS[-1]}")
    if min(args.games, args.slow_games, args.anchor_games) < 2:
        parser.error("a match needs at least 2 games")
    for name in ("java", "fastchess", "stockfish") if args.anchors else ("java",):
        if (program := shutil.which(getattr(args, name))) is None:
            parser.error(f"cannot run {getattr(args, name)}; give its path with --{name}")
        setattr(args, name, program)
    return args


def main() -> int:
    args = parse_arguments()
    if args.classpath is None:
        subprocess.run([ROOT / "mvnw", "--quiet", "test-compile"], cwd=ROOT, stdout=sys.stderr, check=True)
        args.classpath = os.pathsep.join(str(ROOT / "target" / folder) for folder in ("classes", "test-classes"))
    java = [args.java, *JVM_FLAGS, "-cp", args.classpath]
    levels = sorted(set(args.levels))
    jobs = [
        f"step:{higher}:{lower}:{args.games if higher < FIRST_SLOW_LEVEL else args.slow_games}:{args.seed}"
        for lower, higher in pairwise(levels)
    ]
    counts = own_games(java, jobs + [f"style:{level}:{level}:{args.games}:{args.seed}" for level in args.styles])
    steps = {level: estimate(pairs) for level, pairs in zip(levels[1:], counts)}
    anchors = {level: anchor(args, java, level) for level in args.anchors}

    print("| `UCI_Elo` | Lead over the level below | Lead over Stockfish at this `UCI_Elo` |\n|---|---|---|")
    for level in sorted({*levels, *anchors}):
        print(f"| {level} | {steps.get(level, '')} | {anchors.get(level, '')} |")
    faults = print_styles(args.styles, counts[len(jobs) :], args.games) if args.styles else []
    leads = [step.elo for step in steps.values()]
    if leads and max(leads) > 2 * min(leads):
        faults.append(f"the steps are uneven: {min(leads):.0f} to {max(leads):.0f} Elo")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
