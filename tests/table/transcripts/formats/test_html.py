from dataclasses import replace
from html.parser import HTMLParser

import pytest

from sixes.drawing.cards import card, standings
from sixes.story.passages import Bout
from sixes.transcripts.exporting import export
from sixes_engine.commands import Begin, Correct, Describe, Give, Join, Say, SetScene, Throw
from sixes_engine.game.stakes import Effect, Stake, Stakes
from sixes_engine.game.state import Scene
from sixes_engine.view import GM, PLAYERS
from sixes_narrator.brief.sentences import verdict
from tests.support.engine import npc, pc, start
from tests.support.games import argument, dock_game, drawn, story
from tests.support.random_play import random_game

HOSTILE = '"><img src=x onerror=alert(1)><script>'


class Page(HTMLParser):
    def __init__(self, *markup):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed("".join(markup))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += f"{data} "


def test_whatever_is_typed_stays_text(library):
    ann = replace(pc("Ann", gear=[HOSTILE]), name=HOSTILE, calling=HOSTILE)
    stakes = Stakes(Stake(HOSTILE, (Effect("promise", HOSTILE),)), summary=HOSTILE)
    setup = [Begin(1), SetScene(Scene(HOSTILE, HOSTILE)), Join(ann), Join(npc("Bo", glory=0)), Say(HOSTILE)]
    game = library.start(HOSTILE, [("play", setup)])
    game.play(argument(stakes=stakes, said={"ann": HOSTILE}))
    game.note(HOSTILE)
    page = Page(*map(drawn, story(game)), card(game.state.characters["ann"], game.state), standings(game.state))
    assert not page.tags & {"img", "script"}
    assert page.text.count("<img src=x onerror=alert(1)><script>") > 12


def test_the_players_view_gives_away_no_npcs_numbers_or_secrets_until_revealed(library):
    game = dock_game(library, guile=77, constitution=41, power=60, pride=90)
    game.play(Correct("bo", full={"wisdom": 58}), Give(None, "bo", (Effect("secret", "The goat did it"),)))
    game.play(argument(friendly=True, stakes=Stakes(Stake("to know", (Effect("secret", "It is under the mat"),)))))
    game.play(start("combat", "ann", "bo"), Throw(), at_once=False)

    def shown(viewer=GM):
        return Page(*map(drawn, story(game, viewer))).text

    secrets = ("77", "41", "Wisdom 58", "goat")
    assert all(each in shown() for each in secrets)
    assert not any(each in shown(PLAYERS) for each in (*secrets, "under the mat"))
    game.play(Describe("bo", revealed=True), at_once=False)
    assert "41" in shown(PLAYERS)


@pytest.mark.parametrize("seed", range(3))
def test_anything_that_can_happen_can_be_drawn(library, seed):
    game = library.start("Anything", [("play", [command]) for command in random_game(seed + 10, 500)])
    for item in story(game):
        if isinstance(item, Bout) and item.record.ended:
            assert verdict(item.record) in Page(drawn(item)).text
            assert ('class="die' in drawn(item)) >= bool(item.record.throws)
            assert 'class="die' not in drawn(item, with_dice=False)
        else:
            assert Page(drawn(item)).text.strip()


@pytest.mark.parametrize("throws", [0, 1])
def test_words_added_in_mid_contest_stay_in_the_story_and_its_exports(library, throws):
    game = dock_game(library, guile=20)
    game.play(argument(), *[Throw()] * throws, Say("A zebra goes by."), at_once=False)
    for _ in range(2):
        assert "A zebra goes by." in Page(*map(drawn, story(game))).text
        assert all(export(game, form).count("A zebra goes by.") == 1 for form in ("md", "txt", "html"))
        if game.state.contest:
            game.play(Throw())
    assert game.state.contest is None
