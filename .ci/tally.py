#!/usr/bin/env python3
"""Counts the tests in JUnit's XML reports, and the checks in a list of skipped ones, and prints the verdict."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree


class Test(NamedTuple):
    owner: str
    method: str
    outcome: str


def outcome(case: ElementTree.Element) -> str:
    marks = {child.tag for child in case}
    if marks & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in marks else "passed"


def read(folder: Path) -> Iterator[Test]:
    for report in sorted(folder.glob("TEST-*.xml")):
        for case in ElementTree.parse(report).iter("testcase"):
            # Maven and JUnit's console write a method's parameters in different ways.
            yield Test(case.attrib["classname"], re.split(r"[(\[{]", case.attrib["name"])[0], outcome(case))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="of reports; each must hold at least one test")
    parser.add_argument("--windows", type=Path, help="reports from Windows: a test that ran there was not skipped")
    parser.add_argument("--skipped-checks", type=Path, help="a file that names one skipped check a line")
    parser.add_argument("--no-skips", action="store_true", help="fail if anything was skipped")
    arguments = parser.parse_args()

    tests: list[Test] = []
    for folder in arguments.folders:
        tests += list(read(folder)) or sys.exit(f"FAILED: {folder} holds no test report")
    on_windows = list(read(arguments.windows)) if arguments.windows else []
    ran_on_windows = {(test.owner, test.method) for test in on_windows if test.outcome != "skipped"}
    tests = [test for test in tests if test.outcome != "skipped" or (test.owner, test.method) not in ran_on_windows]
    tests += [test for test in on_windows if test.outcome != "skipped"]
    counts = Counter(test.outcome for test in tests)

    for owner, count in sorted(Counter(test.owner for test in tests if test.outcome == "skipped").items()):
        print(f"Skipped: {count} in {owner}")
    checks = arguments.skipped_checks.read_text().splitlines() if arguments.skipped_checks else []
    for check in checks:
        print(f"Skipped: {check}")
    skipped = counts["skipped"] + len(checks)
    failed = counts["failed"] + (skipped if arguments.no_skips else 0)
    if arguments.no_skips and skipped:
        print("Everything should run here, so each of those counts as a failure.")
        skipped = 0
    print(f"{counts['passed']} passed, {failed} failed, {skipped} skipped")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
