import re
from pathlib import Path

import pytest

from sixes.gm.autoplay import autoplay
from sixes.play.starts import adventures, solo_opening, suited
from sixes.story.passages import Bout
from sixes.story.wording import curly
from tests.support.games import story

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
README = PAGES[0].read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_page_and_heading_that_is_there(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[2:] if f"docs/{page.name}" not in README] == []


def test_the_readme_quotes_what_the_storyteller_really_says(library):
    adventure = adventures()[0]
    game = library.start("Quoted", [("play", solo_opening(adventure, [suited(adventure)], 0, 3))])
    game.commit([plan for plan, _ in autoplay(game.state, 6)])
    bout = next(each for each in story(game) if isinstance(each, Bout))
    quoted = " ".join(" ".join(re.findall(r"^>(.*)", README, re.M)).split())
    assert len(quoted) > 200
    assert quoted in curly(" ".join(line.text for line in bout.take.lines))
