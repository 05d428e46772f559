from dataclasses import replace

from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.commands import Begin, Join, Record
from sixes_engine.game.stakes import Fact
from sixes_narrator.brief.briefing import brief_of
from sixes_narrator.brief.memory import recall
from sixes_narrator.llm import Model
from sixes_narrator.llm.tell import tell
from tests.support.engine import npc, pc, start
from tests.support.fake_provider import FakeProvider
from tests.support.games import played_out, records_of

DEBT = "Ann owes Bo 7 gold."


def indebted():
    return Run(State()).play(
        Begin(1), Join(pc("Ann")), Join(npc("Bo")), Record(Fact("", "debt", "ann", "bo", weights=700))
    )


def test_a_debt_from_move_3_is_in_a_prompt_that_fits_at_move_2000(home):
    run = indebted()
    for number in range(1000):
        kind = ("debt", "promise", "grudge", "lore")[number % 4]
        words = f"Ann and the affair of the {number}th barrel, " * 8
        run.play(Join(npc(f"Trader {number}")), Record(Fact("", kind, "ann", f"trader-{number}", words, 5)))
    events = played_out(Run(run.state).play(start("conflict", "ann", "bo", attribute="guile"))).events
    brief = replace(brief_of(records_of(run.state, events)[0]), recap=("Much else has happened. " * 40,) * 6)
    with FakeProvider() as provider:
        tell(model := Model(provider.settings(), home), brief)
    assert DEBT in provider.requests[0].prompt
    assert max(call.prompt_tokens for call in model.calls) + 300 < 4096


def test_secrets_and_closed_entries_are_not_recalled_and_strangers_business_is_not_either():
    run = indebted().play(Join(npc("Cy")), Join(npc("Di")), Record(Fact("", "grudge", "cy", "di")))
    run.play(
        Record(Fact("", "secret", "ann", "bo", "The key is under the goat")),
        Record(Fact("", "lore", text="It is winter")),
    )
    assert recall(run.state, ["ann", "bo"]) == (DEBT, "It is winter.")
    run.play(Record(replace(run.state.facts["fact-1"], status="closed")))
    assert recall(run.state, ["ann", "bo"]) == ("It is winter.",)
