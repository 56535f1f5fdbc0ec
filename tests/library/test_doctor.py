from pathlib import Path

from autograder.cli import doctor, main


def test_a_sound_set_up_has_no_problems(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert main(["doctor", str(tmp_path)]) == 0
    report = capsys.readouterr().out
    assert ["Drawing", "works"] in map(str.split, report.splitlines())
    assert "No problems found." in report and str(tmp_path) not in report


def test_two_pygames_and_hiding_files_are_problems(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(doctor, "TRIAL", "")
    for name in ("pygame", "pygame_ce"):
        record = tmp_path / "site" / f"{name}-2.5.0.dist-info"
        record.mkdir(parents=True)
        (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 2.5.0\n")
    monkeypatch.syspath_prepend(tmp_path / "site")
    for name in ("random.py", "acmgraphics.py", "breakout.py"):
        Path(tmp_path, name).write_text("raise SystemExit('never run')")
    assert main(["doctor", str(tmp_path / "breakout.py")]) == 1
    report = capsys.readouterr().out
    assert report.count("Problem:") == 3
    assert "installed over each other" in report and "uninstall -y pygame pygame-ce" in report
    assert "Your file random.py" in report and "Your file acmgraphics.py" in report


def test_a_pygame_that_crashes_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(doctor, "TRIAL", "raise ImportError('DLL load failed')")
    report = str(doctor.examine(tmp_path))
    assert "ImportError: DLL load failed" in report and "Problem: pygame does not work" in report
