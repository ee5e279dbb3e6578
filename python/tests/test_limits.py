"""What is too large is refused at once, under a cap on memory and time."""

import subprocess
import sys

import pytest

CAPPED = """
import resource, sys
import numpy as np
import camrig
from camrig import motions, plot

trace = camrig.Follow().simulate(motions.circle(seconds=100))
long_run = camrig.Run(np.arange(2_000_000) / 60)
pages = int(open("/proc/self/statm").read().split()[0])
most = pages * resource.getpagesize() + 80 * 2**20
resource.setrlimit(resource.RLIMIT_AS, (most, most))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for call in sys.argv[1:]:
    try:
        eval(call)
        print("accepted")
    except (ValueError, MemoryError) as error:
        print(type(error).__name__, error)
"""
REFUSALS = {
    "camrig.Run(range(10**9))": "times is past the limit of 10,000,000 frames",
    "camrig.Run([0], np.broadcast_to(0, (1, 10**8, 3)))": "limit of 100,000,000 numbers",
    "camrig.Run([0], np.zeros((1, 10_001, 3)))": "limit of 10,000 targets",
    "motions.parting(32, seconds=100_000)": "limit of 100,000,000 numbers",
    "camrig.load_run('/dev/zero')": "limit of 4,194,304 characters",
    "camrig.load_preset('/dev/zero')": "over 1 MiB",
    "trace.unproject(np.zeros((10_000, 2)))": "limit of 100,000,000 numbers",
    "camrig.Orbit().simulate([0, 9999]).measure(9999).peak_jerk": "limit of 10,000,000 samples",
    "plot.save(plot.screen(trace), 'big.png', dpi=9000)": "limit of 64,000,000 pixels",
    "plot.paths(trace, frusta=10**9)": "from 0 to 1000",
    "plot.compare({str(it): trace for it in range(33)})": "limit of 32 traces",
    "plot.animate(trace, 'big.gif', ax=plot._style.pyplot.subplots(dpi=900)[1])": "000 pixels",
    "camrig.Orbit().simulate(long_run)": "MemoryError there is no memory for a run",
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    command, folder = [sys.executable, "-c", CAPPED, *REFUSALS], tmp_path_factory.mktemp("limits")
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return dict(zip(REFUSALS, result.stdout.splitlines(), strict=True))


@pytest.mark.parametrize("call", REFUSALS)
def test_what_is_too_large_is_refused(call, answers):
    assert REFUSALS[call] in answers[call]
