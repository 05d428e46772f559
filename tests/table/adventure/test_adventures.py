"""The solo GM, on the manual's small adventure and on those that ship."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.survey import Survey
from sixes import Host
from sixes.adventure import marks
from sixes.adventure.loading import read_adventure, shipped
from sixes.adventure.progress import Progress
from sixes.cast import ready_made
from sixes.gm.arrival import beginning, newcomer
from sixes.gm.offers import offers
from sixes.gm.shortlist import shortlist
from sixes.imports.problems import FileProblem
from sixes.play.starts import solo_opening
from sixes_engine.commands import Correct, Give
from sixes_engine.game.stakes import Effect
from tests.support.engine import pc
from tests.support.games import bouts, ready, story

MANUAL = (Path(__file__).parents[3] / "docs" / "adventures.md").read_text(encoding="utf-8")
BRIDGE = re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1].replace("pronouns: he", "pronouns: he\n    glory: 0")


class Playing:
    def __init__(self, library, *players, text=BRIDGE, rivals=0, seed=1):
        self.adventure, self.host = read_adventure(text.encode(), "bridge.yaml"), Host(library)
        self.game = library.start("Bridge", [("play", solo_opening(self.adventure, players, rivals, seed))])

    @property
    def labels(self):
        return [offer.label for offer in offers(self.game.state)]

    @property
    def progress(self):
        return Progress(self.game.state)

    def take(self, label, together=False):
        self.host.play(
            self.game, *next(each for each in offers(self.game.state, together) if each.label == label).commands
        )
        return self


STRONG, WEAK = pc("Ann", guile=200, power=200), pc("Ann", guile=1, pride=1, power=1, glory=0)


@pytest.mark.parametrize("way", ["Spin him a tale", "Pay up"])
def test_an_exit_opens_on_its_effect_however_it_was_won_and_glory_comes_once_and_only_from_dice(library, way):
    playing = Playing(library, STRONG)
    assert "Cross the bridge" not in playing.labels
    playing.take(way)
    assert playing.labels == ["Cross the bridge", "Rest", "Talk to Osk"]
    assert playing.game.state.characters["ann"].glory == 3 + (way != "Pay up")
    assert playing.take("Cross the bridge").progress.ending == "across"
    assert "comes out of it with" in story(playing.game)[-1].text


def test_talk_needs_no_dice_and_can_open_a_way(library):
    playing = Playing(library, WEAK).take("Talk to Osk")
    assert "Wade the ford" in playing.labels
    assert playing.game.state.rolls == 0


def test_a_failure_waits_for_a_rest_and_rests_run_out(library):
    playing = Playing(library, WEAK).take("Spin him a tale")
    assert playing.labels == ["Pay up", "Rest", "Talk to Osk"]
    assert "Spin him a tale" in playing.take("Rest").labels
    assert playing.take("Rest, and let time run out").progress.ending == "benighted"


def test_opponents_do_not_grow_with_the_player(library):
    weak, strong = (Playing(library, each).game.state.characters["osk"] for each in (WEAK, STRONG))
    assert weak == strong


def test_a_captive_is_taken_to_the_cell_and_can_always_sign_for_a_ransom(library):
    playing = Playing(library, WEAK)
    playing.host.play(playing.game, Give("ann", "osk", (Effect("captive"),)))
    assert playing.progress.site.id == "lockup"
    assert "Climb back to the road" not in playing.labels
    playing.take("Sign for a ransom").take("Climb back to the road")
    assert [(fact.kind, fact.who, fact.whom) for fact in playing.game.state.facts.values()] == [
        ("debt", "ann", "osk")
    ]


def test_a_matter_whose_guard_is_dead_is_won_unopposed(library):
    playing = Playing(library, WEAK)
    playing.host.play(playing.game, Correct("osk", status="dead"))
    assert "Cross the bridge" in playing.take("Nobody is left to stop you").labels


def test_death_brings_an_epitaph_and_someone_new_can_carry_on(library):
    playing = Playing(library, WEAK, rivals=1)
    playing.host.play(playing.game, Correct("ann", status="dead"))
    assert playing.labels == []
    assert "Glory at the last: 0." in story(playing.game)[-1].text
    playing.host.play(playing.game, *newcomer(playing.game.state, pc("Cy")))
    assert playing.progress.actor.name == "Cy"
    assert "Spin him a tale" in playing.labels


def test_rivals_take_real_turns_off_stage_and_undo_passes_over_them(library):
    playing = Playing(library, STRONG, rivals=3)
    opening = story(playing.game)
    playing.take("Spin him a tale")
    assert [bout.offstage for bout in bouts(playing.game)] == [False, True, True, True]
    assert all(bout.record.throws and bout.take is None for bout in bouts(playing.game)[1:])
    assert playing.game.state.turn == "ann"
    playing.game.undo()
    assert len(story(playing.game)) == len(opening) and not bouts(playing.game)


@pytest.mark.parametrize("seed", range(7))
def test_a_rival_who_is_due_in_a_busy_scene_waits_for_a_quiet_one_and_comes_once(library, seed):
    text = BRIDGE.replace(
        "    exits:\n      - {to: across,", "    exits:\n      - {to: bridge, do: Pace}\n      - {to: across,"
    )
    playing = Playing(library, STRONG, text=text, rivals=1, seed=seed)
    # As if the scene in which the meeting fell due had been passed in trouble.
    due = 14 - playing.game.state.seed % 7
    playing.host.play(playing.game, playing.progress.marking(marks.ARRIVALS.to(due)))
    assert playing.take("Pace").labels[0].startswith("Take the wager")
    playing.take("Give way")
    assert not any(playing.take("Pace").progress.in_trouble for _ in range(5))


def test_friends_take_turns_and_may_act_together(library):
    playing = Playing(library, WEAK, replace(WEAK, id="cy", name="Cy")).take("Spin him a tale", together=True)
    assert bouts(playing.game)[0].record.terms.by.members == ("ann", "cy")
    assert playing.progress.actor.name == "Cy"


def test_a_campaign_goes_on_with_the_same_sheet_and_ledger_but_not_the_same_passes(library):
    playing = Playing(library, STRONG).take("Spin him a tale").take("Cross the bridge")
    before = playing.game.state
    playing.host.play(playing.game, *beginning(before, playing.adventure))
    assert playing.game.state.characters["ann"].glory == 4
    assert playing.game.state.facts == before.facts
    assert "Cross the bridge" not in playing.labels


def test_a_person_with_a_players_name_goes_by_another(library):
    playing = Playing(library, pc("Osk")).take("Talk to Osk the Elder")
    assert "says Osk the Elder" in story(playing.game)[-1].text


@pytest.mark.parametrize(
    ("old", "new", "saying"),
    [
        ("against: warden", "against: wardne", "line 23, scene bridge.*Did you mean warden"),
        ("{to: across, do: Cross", "{to: acros, do: Cross", "Did you mean across"),
        ("needs: ford", "needs: fjord", "Nothing sets fjord.*Did you mean ford"),
        ("attribute: pride", "attribute: dexterity", "no conflict attribute"),
        ("    exits: [{to: bridge, do: Climb back to the road}]\n", "", "lockup is a dead end"),
        (
            "endings:\n",
            "endings:\n  glory: {title: Never, text: Never.}\n",
            "Nothing that a player can do leads to glory",
        ),
        ("makers: ythan", "heights: 2", "Name the makers"),
        ("risk: a fine for cheek", "anywhere: true\n        trouble: true", "line 25.*cannot be won anywhere else"),
        ("win: {text: The bar goes up.,", "anywhere: true\n        win: {gold: 1,", "cannot be won anywhere else"),
    ],
)
def test_a_wrong_adventure_is_refused_with_its_line_and_the_mend(old, new, saying):
    assert old in BRIDGE
    with pytest.raises(FileProblem, match=saying):
        read_adventure(BRIDGE.replace(old, new).encode(), "bridge.yaml")


def test_the_shipped_adventures_are_long_branching_and_use_every_kind_of_contest():
    kinds = set()
    for adventure in shipped().values():
        assert len(adventure.scenes) >= 12
        assert len(adventure.endings) >= 4
        kinds |= {way.kind for site in adventure.scenes.values() for matter in site.matters for way in matter.ways}
    assert kinds == {None, "conflict", "combat", "capture", "escape", "assassination", "battle", "bombardment"}


@pytest.mark.parametrize("adventure", shipped().values(), ids=shipped())
def test_every_ready_made_pc_gets_through_with_a_fair_way_in_every_scene(adventure):
    survey = Survey()
    for seed, each in enumerate(ready_made()):
        survey.play(adventure, each.character, seed)
    assert not survey.endings["stuck"]
    assert not survey.barred


def test_the_same_seed_gives_the_same_adventure():
    adventure = shipped()["way-home"]
    assert Survey().play(adventure, ready("Kaea"), 4) == Survey().play(adventure, ready("Kaea"), 4)


def test_a_captive_who_breaks_out_can_fetch_their_gear_once_but_not_their_money_or_the_plot(library):
    text = BRIDGE.replace("down., gold: 1 silver", "down., item: Harbour Seal")
    playing = Playing(library, replace(STRONG, gear=("sword", "Harbour Seal"), purse=300), text=text)
    playing.host.play(playing.game, Give("ann", "osk", (Effect("captive"),)))
    assert "Stop to find your things" not in playing.labels
    playing.take("Force your way past the ordinary lock").take("Stop to find your things")
    ann, osk = (playing.game.state.characters[who] for who in ("ann", "osk"))
    assert (ann.gear, ann.purse) == (("sword",), 0)
    assert "sword" not in osk.gear
    assert "Stop to find your things" not in playing.labels


def test_someone_who_has_fled_cannot_be_talked_to(library):
    text = BRIDGE.replace("{do: Pay up, pay: 2 silver}", "{do: Draw, kind: combat}").replace(
        "power: 8}", "power: 8, constitution: 12}"
    )
    games = (Playing(library, pc("Ann", power=60, constitution=40), text=text, seed=seed) for seed in range(20))
    routed = next(each for each in games if each.take("Draw").game.state.last.how == "fled")
    assert routed.labels == ["Cross the bridge", "Rest"]


def test_a_deed_that_can_end_the_adventure_says_so(library):
    text = BRIDGE.replace("down., gold: 1 silver}", "down., go: benighted}\n        trouble: true")
    details = {each.label: each.detail for each in offers(Playing(library, WEAK, text=text).game.state)}
    assert details["Give way"].endswith("this ends the adventure")
    assert details["Spin him a tale"].endswith("losing ends the adventure")
    assert "ends" not in details["Pay up"]


def test_a_debt_that_is_signed_for_is_told(library):
    playing = Playing(library, WEAK, text=BRIDGE.replace("pay: 2 silver", "owe: 2 silver")).take("Pay up")
    assert any("Ann owes Osk 2 silver" in getattr(each, "text", "") for each in story(playing.game))


def test_hopeless_ways_are_folded_away_and_never_giving_way_or_a_way_without_dice(library):
    hopeless = "".join(f"          - {{do: Hope {n}, attribute: pride}}\n" for n in range(4))
    text = BRIDGE.replace("        ways:\n", f"        trouble: true\n        ways:\n{hopeless}")
    state = Playing(library, pc("Ann", guile=200, pride=1, power=1), text=text).game.state
    deeds = [(each, each.odds(state)) for each in offers(state) if each.group == "deed"]
    shown = [deeds[at][0].label for at in sorted(shortlist(deeds))]
    assert shown == ["Hope 0", "Spin him a tale", "Pay up", "Give way"]


def test_wearing_down_a_cell_is_put_before_a_dash_however_poor_the_chance(library):
    playing = Playing(library, pc("Ann", power=1, craft=1, dexterity=1, intelligence=1))
    playing.host.play(playing.game, Give("ann", "osk", (Effect("captive"),)))
    state = playing.game.state
    deeds = [(each, each.odds(state)) for each in offers(state) if each.group == "deed"]
    shown = {(deeds * 2)[at][0].label for at in shortlist(deeds * 2)}
    assert "Make a dash for it" in playing.labels and "Make a dash for it" not in shown
    assert next(each for each, _ in deeds if each.kind == "dash").detail == "11% to get away, for 1 Glory"
    assert "Sign for a ransom" in shown and any("way past" in label for label in shown)


def test_offers_have_ids_of_their_own_which_a_renaming_leaves_alone(library):
    text = BRIDGE.replace("Pay up", "Spin him a tale").replace("needs: crossing", "needs: not crossing")
    playing = Playing(library, WEAK, text=text.replace("needs: ford", "needs: not ford"))
    before = offers(playing.game.state)
    renamed = replace(playing.game.state.characters["osk"], name="Brann")
    after = offers(replace(playing.game.state, characters={**playing.game.state.characters, "osk": renamed}))
    assert "Talk to Brann" in [each.label for each in after]
    assert [each.id for each in after] == [each.id for each in before]
    assert len({each.id for each in before}) == len(before) == 7


def test_a_way_that_is_worded_like_giving_way_is_not_taken_for_it(library):
    text = BRIDGE.replace("Pay up", "Give way")
    state = Playing(library, WEAK, text=text).game.state
    assert [each.kind for each in offers(state) if each.label == "Give way"] == ["way"]


def test_no_two_shipped_adventures_have_people_of_one_name():
    names = [
        name
        for adventure in shipped().values()
        for name in {person.sheet.name.split()[-1] for person in adventure.people.values()}
    ]
    assert [name for name in names if names.count(name) > 1] == []
