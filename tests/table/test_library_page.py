import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")


def test_the_example_plays_a_conflict_and_saves_nothing(capsys, home):
    exec(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], {})
    assert re.match(r"Oily Jansen against .+ prevails in Guile\.", capsys.readouterr().out)
    assert not home.exists()
