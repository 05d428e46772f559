import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
MAIN_JOB, COMMANDS = re.findall(r"```python\n(.*?)```", PAGE, re.S)


def test_the_main_job_needs_no_import_but_sixes(capsys, home):
    assert re.findall(r"^(?:import|from) .*", MAIN_JOB, re.M) == ["import sixes"]
    exec(MAIN_JOB, {})
    told = capsys.readouterr().out
    assert "── The dock at Port Ergan ──" in told and "Oily Jansen against Osk (a way past)." in told
    assert not home.exists()


def test_the_engines_own_commands_play_a_conflict(capsys):
    exec(COMMANDS, {})
    assert re.match(r"Oily Jansen against .+ prevails in Guile\.", capsys.readouterr().out)
