#!/usr/bin/env python3
"""Unpacks the archive in FOLDER, as a user would, and checks its launcher on this system: check.py FOLDER"""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAUNCHERS = {"win32": "robusta/robusta.exe", "darwin": "robusta.app/Contents/MacOS/robusta"}
DETACHED_PROCESS = 0x8
PATIENCE_SECONDS = 180


def require(holds: bool, failure: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {failure}")


def run(launcher: Path, *arguments: str, commands: str = "", jvm_flags: str = "") -> str:
    """Starts the launcher with no console, as PolyGlot and Tcl do on Windows, and returns its output."""
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:  # a stray child could hold pipes open
        finished = subprocess.run(
            [launcher, *arguments],
            input=commands.encode(),
            stdout=out,
            stderr=err,
            cwd=launcher.parent.parent,
            env=os.environ | {"JAVA_TOOL_OPTIONS": jvm_flags} if jvm_flags else None,
            creationflags=DETACHED_PROCESS if sys.platform == "win32" else 0,
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        out.seek(0)
        err.seek(0)
        require(finished.returncode == 0, f"{launcher} {arguments} exited with {finished.returncode}: {err.read()!r}")
        return out.read().decode()


def check_protocol(launcher: Path) -> None:
    require("uciok" in run(launcher, commands="uci\n").split(), "no uciok without a console")
    advice = run(launcher, commands="setoption name Hash value 4000\nisready\n", jvm_flags="-Xmx200m")
    require("robusta.cfg" in advice and "APPDIR" not in advice, f"the advice does not name robusta.cfg: {advice}")


def check_shared_class_data(launcher: Path) -> None:
    for memory in ("8g", "64g"):
        # With -Xshare:on, Java refuses to start without its shared class data.
        answer = run(launcher, commands="uci\n", jvm_flags=f"-Xshare:on -XX:MaxRAM={memory}")
        require("uciok" in answer.split(), f"no shared class data on a machine with {memory} of memory")


def check_libraries(launcher: Path, scratch: Path) -> None:
    """The runtime holds few of Java's modules, so this runs a command that uses most of the libraries."""
    games, page = scratch / "games.pgn.gz", scratch / "review.html"
    games.write_bytes(gzip.compress('[White "Müller"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'.encode("cp1252")))
    reviewed = run(launcher, "annotate", str(games), "--nodes", "1000", "--html", str(page), "--verbose")
    require("Müller" in reviewed and "[%eval" in reviewed and page.exists(), f"annotate gave {reviewed}")


def check_bench(launcher: Path) -> None:
    nodes = (ROOT / "src/test/resources/bench-nodes.txt").read_text().strip()
    lines = run(launcher, "bench").splitlines()
    require(lines[0].startswith("kernel: vector"), lines[0])
    require(lines[-1].startswith(f"{nodes} nodes "), f"bench ended with '{lines[-1]}', not with {nodes} nodes")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    archives = [file for file in Path(sys.argv[1]).glob("robusta-*") if file.suffix in (".zip", ".gz")]
    require(len(archives) == 1, f"{sys.argv[1]} holds {len(archives)} archives, not one")
    with tempfile.TemporaryDirectory(prefix="with space ", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        shutil.unpack_archive(archives[0], scratch)
        launcher = scratch / LAUNCHERS.get(sys.platform, "robusta/bin/robusta")
        check_protocol(launcher)
        check_shared_class_data(launcher)
        check_libraries(launcher, scratch)
        check_bench(launcher)
    print(f"{archives[0].name} works")


if __name__ == "__main__":
    main()
