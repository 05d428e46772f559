"""Check an installed Sixes: play, narrate, save and export a conflict, and draw every page."""

import os
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from streamlit.testing.v1 import AppTest

from sixes_ui.shell import PAGES

REPO = Path(__file__).parents[1]


def sixes(*arguments: str) -> str:
    command = [str(Path(sys.executable).with_name("sixes")), *arguments]
    no_model = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env=no_model).stdout


assert not Path(str(files("sixes"))).is_relative_to(REPO), "This must run on an installed copy."
assert "Oily Jansen prevails in Guile." in sixes("run", str(REPO / "fixtures/scripts/dock.yaml"), "--save")
assert "The dock at Port Ergan" in sixes("games")
assert "Irqual prevails in Power." in sixes("export", "The dock at Port Ergan")
sixes("export", "The dock at Port Ergan", "-o", "dock.epub")
assert Path("dock.epub").read_bytes().startswith(b"PK")
assert "Port Ergan" in sixes("autoplay", "--seed", "1", "--moves", "10", "--save")
assert files("sixes_ui").joinpath(".streamlit", "config.toml").is_file()
assert not AppTest.from_file(str(files("sixes_ui") / "app.py")).run(timeout=120).exception
for page in PAGES:
    drawn = AppTest.from_string(f"from sixes_ui.web.{page}.page import draw\ndraw()").run(timeout=120)
    assert not drawn.exception, f"{page}: {drawn.exception}"
print("The installed copy plays, narrates, saves, exports and draws its pages.")
