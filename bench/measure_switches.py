#!/usr/bin/env python3
"""Measure what each technique of the engine's search is worth, by switching it off. Needs python-chess and fastchess.

Prints a Markdown table: the nodes that the bench positions take to a fixed depth without the technique, as a share of
the nodes with it, and the Elo that the whole search has over the one without it.
"""

from __future__ import annotations

import argparse
import os
from pathlib import Path

import chess
import chess.engine
from matches import play

EPD = Path(__file__).parent.parent / "epd"


def nodes_to_depth(engine: chess.engine.SimpleEngine, depth: int, options: dict[str, int]) -> int:
    boards = [chess.Board(fen) for fen in (EPD / "bench.epd").read_text().splitlines()]
    limit = chess.engine.Limit(depth=depth)
    return sum(engine.analyse(board, limit, game=object(), options=options)["nodes"] for board in boards)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("switches", nargs="*", metavar="SWITCH", help="such as UseNullMove; default: all")
    parser.add_argument("--engine", default="target/robusta", help="default: %(default)s")
    parser.add_argument("--fastchess", default="fastchess", help="default: %(default)s")
    parser.add_argument("--openings", type=Path, default=EPD / "openings.epd", help="default: epd/openings.epd")
    parser.add_argument("--depth", type=int, default=11, help="default: %(default)s")
    parser.add_argument("--games", type=int, default=200, help="for each switch, 0 for none; default: %(default)s")
    parser.add_argument("--clock", default="1+0.01", help="default: %(default)s")
    args = parser.parse_args()
    os.environ["ROBUSTA_OPTS"] = f"{os.environ.get('ROBUSTA_OPTS', '')} -Drobusta.tune=true"

    with chess.engine.SimpleEngine.popen_uci(args.engine) as engine:
        known = [name for name in engine.options if name.startswith("Use")]
        if unknown := set(args.switches) - set(known):
            parser.error(f"no such switch: {', '.join(sorted(unknown))}; there are {', '.join(known)}")
        whole = nodes_to_depth(engine, args.depth, {})
        print(f"| Switch | Nodes to depth {args.depth} without it | Elo |\n|---|---|---|")
        for switch in args.switches or known:
            share = nodes_to_depth(engine, args.depth, {switch: 0}) / whole
            sides = [["name=with"], ["name=without", f"option.{switch}=0"]]
            each = [f"cmd={args.engine}", f"tc={args.clock}", "option.Hash=16"]
            elo = play(args.fastchess, sides, each, args.openings, args.games, 2, resign=True) if args.games else ""
            print(f"| `{switch}` | {share:.0%} | {elo} |", flush=True)


if __name__ == "__main__":
    main()
