"""Whatever is given from Python, nothing is stored that could not be read back."""

import random
from dataclasses import fields, is_dataclass, replace

import pytest

from sixes import Library, Refused
from sixes.transcripts.exporting import export
from sixes_engine import commands as c
from tests.support.engine import npc, start
from tests.support.games import dock_game
from tests.support.random_play import plausible


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (
            lambda game: game.play(c.Say("x", kind="whisper")),
            r"Say.kind cannot be saved: .*'speech'.*not 'whisper'",
        ),
        (lambda game: game.play(c.Say(7)), "Say.text cannot be saved: input should be a valid string, not 7"),
        (lambda game: game.play(c.Join(replace(npc("Cy"), pronouns="it"))), "Join.character.pronouns"),
        (lambda game: game.play(start("duel", "ann", "bo")), "Start.terms.kind"),
        (lambda game: game.play(c.Correct("ann", glory=1.5)), "Correct.glory"),
        (lambda game: game.play(c.Mark({"x": object()})), "cannot be saved"),
        (lambda game: game.play(c.Mark({"adventure": "junk"})), "solo GM"),
        (lambda game: game.play("rest"), "'rest' is not a command"),
        (lambda game: game.commit([("daydream", [c.Rest()])]), "Move.kind"),
        (lambda game: game.note("x", "whisper"), "Note.kind"),
        (lambda game: game.note(None), "Note.text"),
    ],
)
def test_it_is_refused_by_name_and_nothing_is_stored(library, attempt, words):
    game = dock_game(library)
    before = export(game, "json")
    with pytest.raises(Refused, match=words):
        attempt(game)
    assert export(game, "json") == before


def test_a_list_may_stand_for_a_tuple(library):
    game = dock_game(library)
    game.play(c.Rest(["ann"]))
    assert game.history.events(2)[0].who == ("ann",)


def garbled(chance, value):
    if is_dataclass(value):
        name = chance.choice([each.name for each in fields(value)])
        return replace(value, **{name: garbled(chance, getattr(value, name))})
    return chance.choice([None, "odd", 2.5, -1, [], ["x"], {"x": 1}, True, b"x"])


def test_a_game_given_garbled_commands_still_opens(library, home):
    chance, game, refused = random.Random(1), dock_game(library), 0
    for _ in range(500):
        command = plausible(chance, game.state)
        try:
            game.play(garbled(chance, command) if chance.random() < 0.6 else command)
        except Refused:
            refused += 1
    again = Library(home)
    assert again.open(game.id).state == game.state and export(again.open(game.id), "html")
    assert refused > 100 and len(game.history.moves) > 100
    again.close()
