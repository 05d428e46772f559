"""Everything in the rules that is not a contest, as one small form each."""

import streamlit as st

from sixes_engine import Refused
from sixes_engine import commands as c
from sixes_engine.commands import LIKELIHOODS
from sixes_engine.odds import spirit_hits
from sixes_engine.words import capital, percent
from sixes_narrator.brief.sentences import fact_sentence
from sixes_ui.session import Frame, Make
from sixes_ui.web.table import captive_deeds, force_deeds
from sixes_ui.web.table.contests.stakes_form import effect_inputs, typed_effects
from sixes_ui.web.table.deed_inputs import Deed, ask, ask_people, ask_text, ask_who, living, this_deed
from sixes_ui.widgets.choosing import choose, offer
from sixes_ui.widgets.tab_memory import next_round
from sixes_ui.widgets.text import small


def draw(frame: Frame) -> None:
    def do(make: Make) -> None:
        if frame.did(make):
            next_round(frame.key("deed"))

    deed = _DEEDS[choose("What happens", {each: each for each in _DEEDS}, frame.key("deed")) or "Rest"]
    try:
        make = deed.form(frame)
    except Refused as refusal:
        small(str(refusal))
        return
    if make:
        offer(deed.button, "do-deed", type="primary", on_click=do, args=(make,))
    else:
        small(deed.lack)


def _rest(frame: Frame) -> Make:
    who = ask_people(frame, "Who rests", living(frame), "Everyone")
    night = st.radio("For how long", ["A night's sleep", "A lull"], horizontal=True) != "A lull"
    small(f"It restores everything but Constitution, which heals by {frame.state.tables.numbers.healing}.")
    return lambda: c.Rest(who, night)


def _talk(frame: Frame) -> Make:
    who, words = ask_who(frame, "Who", living(frame), "The narrator"), ask_text(frame, "What is said or done")
    return lambda: (
        c.Say(f'{capital(frame.state.name(who))} says: "{words()}"', who, "speech")
        if who and words()
        else c.Say(words())
    )


def _give(frame: Frame) -> Make:
    giver, taker = (ask_who(frame, label, living(frame), "The world at large") for label in ("From", "To"))
    effect_inputs(frame, name := this_deed(frame, "gift"), "What")

    def make() -> c.Give:
        if not (effects := typed_effects(frame, name)):
            raise Refused("Pick what is handed over.")
        return c.Give(giver, taker, effects)

    return make


def _call_in(frame: Frame) -> Make | None:
    known = frame.view.state.facts.values()
    facts = {f.id: f for f in known if f.kind in ("debt", "promise") and f.status == "open"}
    if not facts:
        return None
    labels = {key: fact_sentence(frame.state, each) for key, each in facts.items()}
    fact = ask(frame, "Which", labels)
    return lambda: c.CallIn(fact)


def _spirits(frame: Frame) -> Make | None:
    if (who := ask_who(frame, "Who", living(frame, lambda each: "magic" in each.specialisms))) is None:
        return None
    small(f"Once between rests. {percent(sum(spirit_hits()[2:]))} to be offered a true hint as well as strength.")
    return lambda: c.CallSpirits(who)


def oracle(frame: Frame) -> Make:
    question = ask_text(frame, "A yes-or-no question", "Is the back door unlocked?")
    likelihood = st.radio("It seems", list(LIKELIHOODS), 1, horizontal=True, format_func=str.title)
    return lambda: c.Consult(question(), likelihood)


_DEEDS = {
    "Rest": Deed("Rest", _rest),
    "Say or do something, with no dice": Deed("Add it to the story", _talk),
    "Hand something over": Deed("Hand it over", _give),
    "Call in a debt or promise": Deed("Call it in", _call_in, "Nobody owes a debt or a promise."),
    "Call on the spirits": Deed("Call them", _spirits, "Nobody in the game has Magic."),
    "Ask the oracle": Deed("Ask", oracle),
    **captive_deeds.DEEDS,
    **force_deeds.DEEDS,
    "Pass the turn": Deed("Pass", lambda frame: c.PassTurn if frame.state.turn else None, "Nobody is seated."),
}
