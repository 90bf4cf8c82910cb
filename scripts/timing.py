"""Times a command, for the benchmarks. Linux and macOS only."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

MUSTER = str(Path(sys.executable).with_name("muster"))


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float


def timed(command: list[str], cache: Path | None = None) -> Run:
    """The wall time, the CPU time of all its processes, and the peak memory of the largest."""
    environment = os.environ | ({"MUSTER_CACHE_DIR": str(cache)} if cache else {})
    started = time.perf_counter()
    process = subprocess.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return Run(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, kilobytes / 1024)
