"""What only a Swift program can draw. Its benchmark is built beside `relief`."""

import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from row import Row


def rows(relief: str, _folder: Path) -> Iterator[Row]:
    program = Path(relief).with_name("CardBenchmark")
    milliseconds = statistics.median(float(subprocess.check_output([program])) for _ in range(3))
    yield Row("A neumorphic card at 1080p, on one thread", milliseconds, "ms", most=16.6)
