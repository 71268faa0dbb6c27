"""Run for real, with a database that cannot be reached, since these need none."""

import json
import socket
import subprocess
from pathlib import Path

import pytest

from local_site import LocalSite

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture(scope="module")
def offline(tmp_path_factory):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://nobody@127.0.0.1:{closed.getsockname()[1]}/none"
        yield LocalSite(tmp_path_factory.mktemp("offline"), url, LC_ALL="C", PYTHONUTF8="0")


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ("3 --to b --notation numbered", (DATA / "notations/numbered-3-to-B.txt").read_text()),
        ("--start BAC", "C→A\nB→C\nA→B\nA→C\nB→C\n"),
        ("--start ACC --goal CAA --count", "5\n"),
        ("--start BAC --goal c --count", "5\n"),
        ("4 --goal B --count", "15\n"),
        ("10 --rules four-pegs --count", "49\n"),
        ("3 --step 2", "----\ncount:2\n0:3\n1:2\n2:1\n"),
    ],
)
def test_solve(offline, arguments, printed):
    assert offline.run("solve", *arguments.split()).stdout == printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve", "Give a number"),
        ("solve 3 --step 8", "0 to 7"),
        ("check_moves none", "Cannot read"),
        (f"check_moves {__file__} --encoding klingon", "Unknown text encoding: klingon"),
    ],
)
def test_bad_arguments_get_one_line(offline, arguments, cause):
    done = offline.run(*arguments.split())

    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_solve_names_a_full_disk(offline):
    with Path("/dev/full").open("w") as full:
        command = [*offline.program, "solve", "3"]
        done = subprocess.run(command, env=offline.environment, stdout=full, stderr=subprocess.PIPE)

    assert done.returncode == 1
    assert done.stderr == b"CommandError: Cannot write the output: No space left on device\n"


def test_solve_streams_a_thousand_disks_and_ends_quietly_on_a_closed_pipe(offline):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*offline.program, "solve", "1000"], env=offline.environment, **pipes
    ) as run:
        assert run.stdout.readline().decode() == "A→B\n"
        run.stdout.close()

        assert (run.stderr.read(), run.wait()) == (b"", 0)


def test_check_moves_reads_standard_input_and_exits_with_0_when_solved(offline):
    done = subprocess.run(
        [*offline.program, "check_moves", "-", "--json"],
        input=(DATA / "move-lists/powershell-redirect.txt").read_bytes(),
        env=offline.environment,
        capture_output=True,
    )

    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["optimal"]) == (0, "optimal", "15")


def test_check_moves_explains_a_fault_and_exits_with_1(offline):
    done = offline.run("check_moves", str(DATA / "move-lists/arguments-never-swapped.txt"))

    assert done.returncode == 1
    assert "illegal: Line 2: Disk 2, from peg A, cannot go on the smaller disk 1" in done.stdout
    assert "without swapping them" in done.stdout


def test_check_moves_takes_the_abbreviation_that_a_release_took(offline, tmp_path):
    (tmp_path / "moves").write_text("A -> C")

    done = offline.run("check_moves", str(tmp_path / "moves"), "--disk", "2", "--json")

    assert json.loads(done.stdout)["disks"] == 2


def test_check_moves_takes_any_encoding(offline, tmp_path):
    path = tmp_path / "moves.txt"
    path.write_bytes("А -> Б\nА -> В\nБ -> В\n".encode("koi8-r"))

    done = offline.run("check_moves", str(path), "--encoding", "koi8-r")

    assert done.returncode == 0
    assert "A = А, B = Б, C = В" in done.stdout


def test_check_moves_points_out_a_solution_for_another_number_of_disks(offline, tmp_path):
    moves = tmp_path / "moves.txt"
    moves.write_text(offline.run("solve", "5").stdout, encoding="utf-8")

    done = offline.run("check_moves", str(moves), "--disks", "3")

    assert "a whole solution for 5 disks" in done.stdout
