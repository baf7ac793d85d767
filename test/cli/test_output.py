"""Output folders when runs overlap, are stopped or fill the disk."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from argparse import Namespace
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from fruit_perception import InputError
from fruit_perception.cli.main import main
from fruit_perception.cli.output import claimed, output_folder

SMALL = ("simulate", "--width", "32", "--height", "32", "--foliage", "0", "--fruit", "1")
# A command that writes a file, says so, and then waits.
WAITING = """
import sys, time, types
from fruit_perception.cli import main, output

def run(arguments):
    with output.output_folder(arguments, ["a"]) as out:
        (out.staging / "a").write_text("unfinished")
        print(flush=True)
        time.sleep(60)

command = types.SimpleNamespace(add_arguments=output.add_output_options, run=run)
sys.modules["fruit_perception.cli.demo"] = command
sys.exit(main.main(["demo", *sys.argv[1:]]))
"""


def options(out, overwrite=True):
    return Namespace(out=out, overwrite=overwrite, command="demo")


def write(folder, text, names="ab"):
    with output_folder(options(folder), "ab") as out:
        for name in names:
            (out.staging / name).write_text(text)
    return out.folder


def held(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.iterdir()}


@contextmanager
def waiting_run(*words, cwd=None):
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, "-c", WAITING, *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=cwd, env=environment) as process:
        try:
            assert process.stdout.readline()
            yield process
        finally:
            process.kill()


def test_a_run_that_overlaps_another_is_refused_and_changes_nothing(tmp_path):
    write(tmp_path, "old", "a")
    with output_folder(options(tmp_path), "ab") as out:
        (out.staging / "b").write_text("first")
        before = sorted(tmp_path.rglob("*"))
        with pytest.raises(InputError, match="Another run is writing"):
            write(tmp_path, "second")
        assert sorted(tmp_path.rglob("*")) == before
    assert held(tmp_path) == {"b": "first"}


def test_overlapping_runs_without_out_get_a_folder_each(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with output_folder(options(None), "a") as out:
        (out.staging / "a").write_text("first")
        second = write(None, "second", "a")
    assert (held(out.folder), held(second)) == ({"a": "first"}, {"a": "second"})


def test_a_claim_tells_what_the_folder_holds_and_leaves_no_trace(tmp_path):
    with claimed(tmp_path / "runs/model") as names:
        assert names == set()
    assert held(tmp_path) == {}
    with claimed(write(tmp_path, "old")) as names:
        assert names == {"a", "b"}


def test_a_file_that_appears_meanwhile_is_kept_and_so_are_the_earlier_results(tmp_path):
    write(tmp_path, "old", "a")
    with pytest.raises(InputError, match="appeared"), output_folder(options(tmp_path), "ab") as out:
        for folder, text in ((out.staging, "new"), (tmp_path, "mine")):
            (folder / "b").write_text(text)
    assert held(tmp_path) == {"a": "old", "b": "mine"}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_leaves_the_earlier_results_and_no_scratch(tmp_path, stop):
    write(tmp_path, "old")
    with waiting_run("--out", tmp_path, "--overwrite") as process:
        with pytest.raises(InputError, match="Another run"):
            write(tmp_path, "second")
        process.send_signal(stop)
        status = process.wait(30)
    if stop == signal.SIGKILL:
        with claimed(tmp_path):
            pass
    else:
        assert status == 143
    assert held(tmp_path) == {"a": "old", "b": "old"}


def test_the_next_run_without_out_clears_what_a_killed_one_left(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with waiting_run(cwd=tmp_path):
        pass
    written = write(None, "new", "a") / "a"
    assert [path for path in Path("results").rglob("*") if path.is_file()] == [written]


@pytest.mark.parametrize("renames", range(5))
def test_a_kill_while_results_are_replaced_leaves_all_old_or_all_new(
    tmp_path, monkeypatch, renames
):
    folder, rename, done = write(tmp_path / "out", "old"), Path.rename, []

    def copy_at_the_kill(path, target):
        if len(done) == renames:
            shutil.copytree(folder, tmp_path / "killed")
        done.append(rename(path, target))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", copy_at_the_kill)
        write(folder, "new")
    with claimed(tmp_path / "killed"):
        pass
    assert held(tmp_path / "killed") in [dict.fromkeys("ab", text) for text in ("old", "new")]


@pytest.mark.parametrize(
    ("error", "free"),
    [
        (OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), 2**30),
        (Exception(f"Error while serializing: {os.strerror(errno.ENOSPC)} (os error 28)"), 2**30),
        (RuntimeError("unexpected pos 704 vs 598"), 0),
    ],
)
def test_a_full_disk_is_one_line_however_a_library_reports_it(
    tmp_path, monkeypatch, capsys, error, free
):
    def fail(*_):
        raise error

    monkeypatch.setattr("fruit_perception.cli.simulate.write_frame_folder", fail)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    assert main([*SMALL, "--out", str(tmp_path / "out")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "The disk is full" in line and held(tmp_path) == {}
