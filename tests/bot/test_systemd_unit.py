import shutil
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest

UNIT_FILE = Path(__file__).parents[2] / "deploy/cardtable.service"


@pytest.mark.skipif(shutil.which("systemd-analyze") is None, reason="systemd is not installed")
def test_unit_with_installed_executable_passes_systemd_verification(tmp_path):
    unit_copy = tmp_path / UNIT_FILE.name
    unit_copy.write_text(UNIT_FILE.read_text().replace("/opt/cardtable/.venv", sys.prefix))
    result = subprocess.run(["systemd-analyze", "verify", unit_copy], capture_output=True, text=True)
    assert result.returncode == 0 and UNIT_FILE.name not in result.stderr, result.stderr


def test_unit_on_new_host_needs_no_existing_user_or_directory():
    unit = ConfigParser()
    unit.read(UNIT_FILE)
    service = unit["Service"]
    assert service.getboolean("DynamicUser")
    assert service["WorkingDirectory"] == f"/var/lib/{service['StateDirectory']}"
