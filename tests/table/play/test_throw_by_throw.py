"""A contest told as it happens, in which a player may speak their own turns."""

import threading

import pytest

from sixes import Host
from sixes.play.editing import edit
from sixes.transcripts.exporting import export
from sixes_engine.commands import Say, Throw
from sixes_narrator.llm import save_settings
from tests.support.engine import hits
from tests.support.fake_provider import MODEL, FakeProvider, fails, held
from tests.support.games import argument, bouts, dock_game, drawn, texts

BLUFF = "That is the harbourmaster behind you"
OWN = f'Ann says: "{BLUFF}"'


class Quarrel:
    def __init__(self, library, provider=None):
        if provider:
            save_settings(library.home, provider.settings())
        self.provider, self.host, self.game = provider, Host(library), dock_game(library, guile=6)
        self.host.play(self.game, argument(), at_once=False)

    def throw(self, count, words="", wait=True):
        said = [Say(words, "ann", "speech")] if words else []
        self.host.play(self.game, *said, Throw(tuple(map(int, hits(count)))), at_once=False)
        if wait:
            self.host.wait()
        return bouts(self.game)[0]


@pytest.fixture
def quarrel(library):
    with FakeProvider() as provider:
        yield Quarrel(library, provider)


def test_each_throw_is_told_as_it_falls_a_players_turn_is_answered_and_the_lines_stand_at_the_end(quarrel):
    (first,) = quarrel.throw(1).told
    assert (first.author, first.speaker, first.throws) == ("model", "bo", (0,))
    assert quarrel.throw(0, BLUFF).told[1].text == OWN and len(quarrel.provider.requests) == 1
    bout = quarrel.throw(0)
    assert OWN in quarrel.provider.requests[1].prompt and quarrel.provider.requests[1].speaker == "Bo"
    for shown in (drawn(bout), export(quarrel.game, "txt", "story")):
        assert shown.count(BLUFF) == 1 and shown.count("Bo lifts") == 2 and f"Told by {MODEL}" in shown
    ended = quarrel.throw(6)
    assert ended.take.lines[:3] == bout.told
    assert [(line.speaker, line.throws) for line in ended.take.lines[3:]] == [("ann", (3,)), ("bo", ())]
    assert export(quarrel.game, "txt").count(BLUFF) == drawn(ended).count(BLUFF) == 1


def test_with_no_model_a_spoken_turn_is_its_throws_line(library):
    quarrel = Quarrel(library)
    quarrel.throw(1)
    assert drawn(quarrel.throw(0, BLUFF)).count(BLUFF) == export(quarrel.game, "txt").count(OWN) == 1
    quarrel.throw(0)
    bout = quarrel.throw(6)
    assert (texts(bout.take)[1], bout.take.lines[1].throws) == (OWN, (1,))
    assert export(quarrel.game, "txt").count(BLUFF) == 1


def test_a_retelling_keeps_what_was_spoken_and_what_was_edited(quarrel):
    for count, words in [(0, ""), (0, BLUFF), *[(0, "")] * 9, (6, "")]:
        bout = quarrel.throw(count, words)
    assert len(bout.take.lines) == 13
    quarrel.host.retell(quarrel.game, bout.ref)
    quarrel.host.wait()
    again = bouts(quarrel.game)[0].take
    assert len(again.lines) <= 8 and set(texts(again)) & set(texts(bout.take)) == {OWN}
    quarrel.game.show(bout.take)
    edit(quarrel.game, bout.ref, [*texts(bout.take)[:10], "Bo sneezes.", *texts(bout.take)[11:]])
    quarrel.host.retell(quarrel.game, bout.ref, use_model=False)
    last = texts(bouts(quarrel.game)[0].take)
    assert (len(last), last[1], last[10]) == (13, OWN, "Bo sneezes.")


def test_a_slow_model_catches_up_with_quick_dice_in_a_few_turns(library):
    gate = threading.Event()
    with FakeProvider(held(gate)) as provider:
        quarrel = Quarrel(library, provider)
        for _ in range(15):
            quarrel.throw(0, wait=False)
        gate.set()
        quarrel.host.wait()
    told = bouts(quarrel.game)[0].told
    assert [at for line in told for at in line.throws] == list(range(15)) and len(provider.requests) <= 5


@pytest.mark.parametrize("use_model", [True, False])
def test_what_the_table_has_heard_is_not_taken_back_when_the_model_fails_or_is_off(quarrel, home, use_model):
    told = quarrel.throw(1).told
    quarrel.provider.behaviours[:] = [fails(500)]
    save_settings(home, quarrel.provider.settings(use_model=use_model))
    take = quarrel.throw(6).take
    assert take.lines[:1] == told and [line.author for line in take.lines[1:]] == ["storyteller"] * 2
    assert take.narrator == f"{MODEL}, and finished by the storyteller"


def test_another_branch_does_not_hear_the_lines_of_this_one(quarrel):
    first = quarrel.throw(1).told
    quarrel.throw(0, BLUFF)
    quarrel.game.undo()
    assert quarrel.throw(6).take.lines[:1] == first
    assert BLUFF not in export(quarrel.game, "txt") + quarrel.provider.requests[-1].prompt


def test_a_retelling_that_is_asked_for_while_the_ending_is_being_written_is_shown(quarrel):
    quarrel.throw(1)
    quarrel.provider.behaviours[:] = [held(gate := threading.Event())]
    quarrel.host.retell(quarrel.game, quarrel.throw(6, wait=False).ref, "more menace")
    gate.set()
    quarrel.host.wait()
    assert bouts(quarrel.game)[0].take.direction == "more menace"
