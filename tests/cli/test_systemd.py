"""deploy/straightface.service, as systemd reads it."""

import subprocess
import sys
from pathlib import Path

import pytest

from bench.processes import program

UNIT = Path(__file__).parents[2] / "deploy/straightface.service"


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
@pytest.mark.parametrize(("addition", "is_sound"), [("", True), ("WantedBuy=multi-user.target\n", False)])
def test_the_unit_passes_verification_without_a_warning(tmp_path, addition, is_sound):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/opt/straightface/bin", str(Path(sys.executable).parent)) + addition)
    done = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert (done.returncode == 0 and UNIT.name not in done.stderr) == is_sound, done.stderr
