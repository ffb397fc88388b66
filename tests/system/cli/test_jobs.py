from tests.support.server import dungeonlog


def test_many_processes_give_what_one_does(tmp_path):
    printed, written = [], []
    for jobs in (1, 3):
        folder = tmp_path / str(jobs)
        folder.mkdir()
        flags = ("--games", 30, "--vary", "--json", "--out", ".", "--jobs", jobs)
        simulated = dungeonlog("simulate", "faulty", *flags, cwd=folder)
        (folder / "cut.json").write_bytes(min(folder.iterdir()).read_bytes()[:-200])
        verified = dungeonlog("verify", ".", "--jobs", jobs, cwd=folder)
        printed.append([(r.returncode, r.stdout, r.stderr) for r in (simulated, verified)])
        written.append({path.name: path.read_bytes() for path in folder.iterdir()})

    assert printed[0] == printed[1]
    assert [status for status, _, _ in printed[0]] == [1, 2]
    assert written[0] == written[1]
    assert len(written[0]) == 31


def test_a_refusal_comes_back_from_another_process():
    done = dungeonlog("simulate", "showdown", "--games", 4, "--seats", 9, "--jobs", 2)

    assert done.returncode == 2
    assert "takes 2 to 3 seats, not 9" in done.stderr
