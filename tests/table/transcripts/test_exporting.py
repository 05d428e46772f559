import re
from html import unescape
from html.parser import HTMLParser

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sixes.play.editing import edit
from sixes.transcripts.exporting import export, file_name, has_secrets
from sixes.transcripts.formats.markdown import escaped
from sixes.transcripts.printable import UNPRINTABLE, printable
from sixes.transcripts.search import search
from sixes.transcripts.sessions import name_session, sessions
from sixes_engine import Refused
from sixes_engine.commands import Describe, Give, Mark, Record, Say, SetScene, Throw
from sixes_engine.game.stakes import Effect, Fact, Stake, Stakes
from sixes_engine.game.state import Scene
from tests.support.games import argument, bouts, dock_game, texts
from tests.table.transcripts.campaigns import dock, five_sessions, random_plans

READABLE = ("md", "txt", "html")
DETAILS = ("story", "dice", "recap")
MARKUP = "![i](u) <img src=x> [[w]] %%c%% ==h== $m$ #t `c` *e* \x1b[2J http://a.b"
COMMONMARK = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.feed(html)

    def handle_starttag(self, name, attributes):
        self.tags.append((name, dict(attributes)))


@pytest.fixture
def marked_up(library):
    """A game with markup in everything that anyone can type."""
    game = dock_game(library)
    library.rename(game.id, MARKUP)
    game.play(Describe("ann", MARKUP), SetScene(Scene(MARKUP, f"# {MARKUP}\n\n    - {MARKUP}\n---\n1. x")))
    game.play(Say(MARKUP, "ann", "action"), argument(stakes=Stakes(Stake(MARKUP), summary=MARKUP)))
    edit(game, (bout := bouts(game)[0]).ref, [f"> {MARKUP}\n===" for _ in bout.take.lines])
    game.note(f"[!danger] {MARKUP}\n\n```\n| a |\n|---|")
    name_session(game, sessions(game)[0], MARKUP)
    return game


def test_markdown_tells_the_story_with_its_dice(library):
    text = export(dock(library))
    assert yaml.safe_load(text.split("---\n")[1])["players"] == ["Oily Jansen", "Irqual"]
    assert "#### Irqual against Oily Jansen · conflict in Guile" in text
    assert "> Oily Jansen `[6] [6] [4+2] 3 1` 3 hits, 0–17 (typed)" in text
    assert "**Oily Jansen prevails in Guile.**" in text


@pytest.mark.parametrize("form", READABLE)
def test_each_detail_holds_what_it_says(library, form):
    game = dock(library)
    edit(game, (bout := bouts(game)[0]).ref, ["A mended line", *texts(bout.take)[1:]])
    story, dice, recap = (export(game, form, detail) for detail in DETAILS)
    assert ["A mended line" in each for each in (story, dice, recap)] == [True, True, False]
    assert ["3 hits" in each for each in (story, dice, recap)] == [False, True, False]
    assert all("Oily Jansen prevails in Guile." in each for each in (story, dice, recap))


@pytest.mark.parametrize("seed", range(4))
def test_every_throw_of_every_contest_is_shown_once_and_none_is_folded(library, seed):
    game = library.start("Random", random_plans(seed, 150))
    thrown = sum(len(bout.record.throws) for bout in bouts(game))
    tags = Page(export(game, "html")).tags
    assert thrown == export(game, "txt").count(" → ") > 100
    assert thrown == sum(found.get("class", "").startswith("throw ") for _, found in tags)
    assert all("open" in found for name, found in tags if name == "details")


def test_the_sessions_together_are_the_campaign(library):
    game = five_sessions(library)
    parts = [export(game, "txt", session=number).partition("\n")[2].strip() for number in range(1, 6)]
    assert export(game, "txt").partition("\n")[2].split() == " ".join(parts).split()
    assert file_name(game, "txt", 2) == "the-ergan-road-session-2.txt"


@pytest.mark.parametrize("detail", DETAILS)
def test_text_stays_text_in_markdown(marked_up, detail):
    _, front, body = export(marked_up, "md", detail).split("---\n", 2)
    html = COMMONMARK.render(body)
    ours = {"h1", "h2", "h3", "h4", "p", "em", "strong", "blockquote", "br"}
    assert {name for name, _ in Page(html).tags} <= ours | ({"ul", "li"} if detail == "recap" else {"code"})
    assert printable(MARKUP) in unescape(html)
    unescaped = re.sub(r"(?m)^#+ |\\.|(?<!\\)`[^`]*`", "", body)
    assert not re.search(r"[\[\]%=$#<]|://", unescaped)
    title = yaml.safe_load(front)["title"]
    assert title.replace("\u200b", "") == printable(MARKUP) and not re.search(r"\[\[|\]\(|://", title)


@given(st.text(st.sampled_from("\\`*_[]<>&|~$#^%=!-+.():;1a \t\n\"'/") | st.characters(), max_size=30))
@example("1. a")
@example("&amp;")
@example("---")
def test_any_text_comes_back_from_commonmark_as_it_was(text):
    wanted = " ".join(printable(text).split())
    tokens = COMMONMARK.parse(escaped(text))
    assert [(each.type, each.content) for token in tokens for each in token.children or ()] == [
        ("text", wanted)
    ] * bool(wanted)
    assert not wanted or tokens[0].type == "paragraph_open"


def test_the_web_page_runs_nothing_and_fetches_nothing(marked_up):
    html = export(marked_up, "html")
    tags = Page(html).tags
    assert not {"script", "link", "iframe", "object"} & {name for name, _ in tags}
    assert all(
        found[key].startswith(("data:", "#")) for _, found in tags for key in ("src", "href") if key in found
    )
    assert not re.search(r"url\(|@import", html)
    assert printable(MARKUP) in unescape(html)


def test_the_web_page_has_the_cast_and_a_chart(library):
    html = export(five_sessions(library), "html")
    charts = [found["alt"] for name, found in Page(html).tags if name == "img"]
    assert len(charts) == 1 and charts[0].startswith("Irqual 4, ")
    assert '<b class="name">Dorrin</b>' in html


@pytest.mark.parametrize("form", [*READABLE, "json"])
def test_no_export_holds_a_control_character(marked_up, form):
    assert not UNPRINTABLE.search(export(marked_up, form))


@pytest.mark.parametrize("detail", DETAILS)
@pytest.mark.parametrize("form", READABLE)
def test_secrets_are_left_out_unless_asked_for(library, form, detail):
    game = dock_game(library)
    assert not has_secrets(game)
    game.note("Hidden note", "secret")
    game.play(Mark({"plot": "Hidden mark"}), Record(Fact("", "secret", "bo", text="Hidden fact")))
    game.play(Give(None, "bo", (Effect("secret", "Hidden gift"),)))
    won, unwon = (Stake("", (Effect("secret", text),)) for text in ("Won stake", "Hidden stake"))
    game.play(argument(stakes=Stakes(won, unwon)), at_once=False)
    while game.state.contest:
        game.play(Throw((6,) * 6 if game.state.contest.next == "by" else (1, 1, 2, 3, 4, 5)), at_once=False)
    shared, own = export(game, form, detail), export(game, form, detail, secrets=True)
    assert "Hidden" not in shared and "Won stake" in shared
    assert "Hidden note" in own and "Hidden stake" in own and "Hidden mark" not in own
    assert has_secrets(game)
    assert not search(game, "hidden") and search(game, "hidden fact", secrets=True)


@pytest.mark.parametrize("form", READABLE)
def test_a_new_name_reaches_every_page(library, form):
    game = dock(library)
    game.note("Irqual keeps the rope.")
    game.play(Describe("irqual", "Vesh"))
    game.play(Say("Vesh sulks."), Describe("irqual", "Captain Orn"))
    text = export(game, form)
    assert "Irqual" not in text and "Vesh" not in text
    assert all(f"Captain Orn {words}" in text for words in ("keeps the rope", "sulks", "means to kick him"))
    assert "Irqual keeps the rope." in export(game, "json")


def test_json_is_only_ever_the_whole_game(library):
    with pytest.raises(Refused, match="always the whole game"):
        export(dock(library), "json", session=1)


def test_search_minds_neither_case_nor_accents_and_says_where(library):
    game = five_sessions(library)
    game.note("The CAFÉ by Zyx’s ropewalk")
    for query in ("cafe zyx's", "zyx ropew", '"café by"'):
        assert [(each.session.number, each.text) for each in search(game, query)] == [
            (5, "Note: The CAFÉ by Zyx’s ropewalk")
        ]
    assert search(game, '"by café"') == search(game, "opewalk") == search(game, ' "" ') == search(game, ".*") == []
    (duty,) = search(game, "demands import duty")[:1]
    assert duty.session.number == 2 and duty.where.startswith("Bormontal, Raiklin and Dakar against")
