from dataclasses import replace
from itertools import product

import pytest

from sixes import Host, Refused, start_table
from sixes.drawing.cards import card
from sixes.imports.scripts import play_script
from sixes.story import journal, recap
from sixes.story.branches import branches
from sixes.story.passages import latest
from sixes.story.previously import previously
from sixes.transcripts.appending import plans_of
from sixes.transcripts.exporting import export, has_secrets
from sixes.transcripts.search import search
from sixes_engine import commands as c
from sixes_engine.game.stakes import Effect, Fact
from sixes_engine.game.state import Scene
from sixes_engine.view import GM, PLAYERS, Viewer
from sixes_narrator.brief.sentences import fact_sentence
from sixes_narrator.llm import save_settings
from tests.support.engine import npc, pc, start
from tests.support.fake_provider import FakeProvider
from tests.support.games import drawn
from tests.support.secrets import PLAYERS_OWN, plotted

PATRON = """
characters:
  - &a {name: Hero, people: Makean, experience: 6, dexterity: 6, intelligence: 3, constitution: 8, power: 12,
        pride: 5, allure: 4, craft: 30, greed: 18, guile: 12, wealth: 14, wisdom: 6}
  - {<<: *a, name: Killer, role: ROLE}
  - {<<: *a, name: The Duchess, role: npc}
  - {<<: *a, name: Victim, role: npc, constitution: 1}
  - {<<: *a, name: Snick, role: npc, offstage: yes}
steps:
  - {do: contract, by: Killer, against: Victim, fee: FEE, patron: The Duchess}
  - {do: assassinate, by: Killer, against: Victim, attribute: craft, dice: [123455, 666661]}
  - {do: getaway, by: Killer}
  - {do: record, kind: secret, by: The Duchess, text: The will is forged}
  - {do: record, kind: lore, text: The well is poisoned, secret: yes}
"""


def on_pages(game, viewer):
    """All that the table, the players' view and the Journal would draw for this viewer."""
    view = game.view(viewer)
    facts = (fact_sentence(view.state, fact) for fact in journal.ledger(view.state))
    return " ".join([*map(drawn, latest(view)), *map(card, journal.cast(view)), *facts])


def in_the_view(game, viewer):
    view = game.view(viewer)
    return repr([[step.event for _, step in steps] for _, steps in view.steps(view.line())]) + repr(view.state)


def exported(game, secrets=False):
    forms = product(("md", "txt", "html"), ("dice", "story", "recap"))
    return " ".join(export(game, form, detail, secrets=secrets) for form, detail in forms)


def found_in(text, words):
    return [word for word in words if word in text]


@pytest.fixture(params=range(6))
def plot(request, library):
    plans, hidden = plotted(request.param)
    game = library.start("Plots", plans)
    game.note("zqnote", "secret")
    return game, [*hidden, "zqnote"]


def test_nothing_made_for_the_players_or_a_bystander_holds_a_secret_and_the_gm_sees_them_all(plot):
    game, hidden = plot
    history, head = game.history, game.info.head
    told = [
        *recap(history, head, 10_000),
        *journal.memory(game.state),
        *(f"{each.choice} {each.result}" for each in branches(history, head)),
        previously(history, head),
    ]
    assert not found_in(exported(game) + " ".join(told), hidden)
    assert not [word for word in hidden if search(game, f'"{word}"')]
    for viewer in (PLAYERS, Viewer(), Viewer(who="confidant"), Viewer(who="victim-5001")):
        seen = on_pages(game, viewer) + in_the_view(game, viewer)
        assert not found_in(seen, hidden)
        assert (PLAYERS_OWN in seen) == (viewer.players or viewer.who == "confidant")
    assert found_in(on_pages(game, GM) + exported(game, secrets=True), hidden) == hidden


@pytest.mark.parametrize("seed", range(2))
def test_no_prompt_holds_a_secret(library, seed):
    plans, hidden = plotted(seed, moves_between=3)
    game, host = library.start("Plots", plans), Host(library)
    game.note("zqnote", "secret")
    with FakeProvider() as provider:
        save_settings(library.home, provider.settings())
        host.narrate(game, list(game.history.moves.values()))
        host.play(game, c.Record(Fact("", "promise", "patron", "killer", "to lend a boat")))
        host.play(game, c.CallIn(list(game.state.facts)[-1]))
        host.wait()
        host.play(game, c.Record(Fact("", "promise", "patron", "killer", "zqoath", secret=True)))
        host.play(game, c.CallIn(list(game.state.facts)[-1]))
        host.wait()
    prompts = " ".join(each.prompt for each in provider.requests)
    assert all(each in prompts for each in ("You are Killer", "You are Sphinx", "to lend a boat"))
    assert not found_in(prompts, [*hidden, "zqnote", "zqoath", PLAYERS_OWN])


def test_a_character_knows_their_own_secrets_and_not_another_s(plot):
    game, _ = plot
    killer, sphinx = (in_the_view(game, Viewer(who=who)) for who in ("killer", "sphinx"))
    assert "kind='contract', who='killer'" in killer and "zqword" not in killer and "zqvenom" not in killer
    assert "kind='contract', who='killer'" not in sphinx and "zqword" in sphinx and "zqvenom" in sphinx


def patron_game(library, fee, role="npc"):
    text = PATRON.replace("FEE", str(fee)).replace("ROLE", role)
    return library.start("Patron", plans_of(play_script(text.encode(), "patron.yaml")))


@pytest.mark.parametrize(
    ("fee", "words"), [(10, "Killer gets 10 gold from The Duchess"), (20, "owes Killer 6 gold")]
)
def test_a_patron_stays_secret_whether_she_pays_or_owes_unless_a_player_took_the_contract(library, fee, words):
    game = patron_game(library, fee)
    assert "Duchess" not in export(game, "txt") and "gold" not in export(game, "txt")
    assert words in export(game, "txt", secrets=True) and has_secrets(game)
    assert words in export(patron_game(library, fee, "pc"), "txt")


def test_the_gms_export_has_the_secrets_that_a_script_recorded(library):
    game = patron_game(library, 10)
    for words in ("The will is forged", "The well is poisoned"):
        assert words in export(game, "txt", secrets=True) and words not in exported(game)
    assert "Snick" in on_pages(game, GM) and "Snick" not in on_pages(game, PLAYERS)


@pytest.mark.parametrize(
    "entrance",
    [
        c.SetScene(Scene("An alley", present=("ann", "snick"))),
        c.Say("Psst.", "snick", "speech"),
        start("conflict", "snick", "ann", attribute="guile"),
        start("conflict", "ann", "bo", meddler="snick"),
        c.Give("ann", "snick", (Effect("captive"),)),
        c.Muster(people="hai", size=5, members=("snick",)),
    ],
    ids=lambda each: each.type,
)
def test_a_prepared_npc_waits_off_stage_until_the_players_would_see_them(library, entrance):
    game = start_table(library, "Prepared", [pc("Ann"), replace(npc("Bo"), revealed=True), npc("Snick")])
    assert game.state.scene.present == ("ann", "bo") and "Snick" not in on_pages(game, PLAYERS)
    game.play(entrance)
    assert game.state.scene.present.count("snick") == 1 and "Snick" in on_pages(game, PLAYERS)
    game.undo()
    assert "Snick" not in on_pages(game, PLAYERS)


def test_only_an_npc_can_wait_off_stage(library):
    with pytest.raises(Refused, match="only an NPC"):
        start_table(library, "Prepared").play(c.Join(replace(pc("Ann"), offstage=True)))
