"""A short fuzz. `make soak` runs the long one."""

import subprocess
import sys

import pytest

from tests.standin.process import CHECKOUT

pytest.importorskip("resource", reason="the caps need a POSIX system")

_WITH_A_FAULTY_PARSER = """
from dataclasses import replace
from tests.soak import fuzz

def read(data):
    while len(data) % 2 or bytearray(fuzz.MEMORY):
        pass

fuzz.PARSERS["dice"] = replace(fuzz.PARSERS["dice"], read=read, seconds=0.2)
fuzz.main()
"""


def python(*arguments, folder):
    return subprocess.run(
        [sys.executable, *arguments],
        env={"PYTHONPATH": str(CHECKOUT), "TMPDIR": str(folder)},
        capture_output=True,
        text=True,
        timeout=600,
    )


def test_every_parser_answers_or_refuses_within_its_caps(tmp_path):
    ran = python("-m", "tests.soak.fuzz", "--cases=100", "--longest=10000", folder=tmp_path)
    assert ran.returncode == 0, ran.stdout + ran.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")
def test_the_caps_hold(tmp_path):
    ran = python("-c", _WITH_A_FAULTY_PARSER, "dice", "--cases=6", folder=tmp_path)
    assert ran.returncode == 1
    assert "TooSlow" in ran.stderr
    assert "MemoryError" in ran.stderr
