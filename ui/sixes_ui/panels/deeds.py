"""Everything in the rules that is not a contest, as one small form each."""

import streamlit as st

from sixes_engine import Refused
from sixes_engine import commands as c
from sixes_engine.odds import spirit_hits
from sixes_engine.rules.oracle import LIKELIHOODS
from sixes_engine.words import capital
from sixes_narrator.plain import fact_sentence
from sixes_ui.choosing import choose, offer
from sixes_ui.keeping import next_round
from sixes_ui.panels import captive_deeds, force_deeds
from sixes_ui.panels.deed_inputs import Deed, ask, ask_people, ask_text, ask_who, living, this_deed
from sixes_ui.panels.stakes_form import effect_inputs, typed_effects
from sixes_ui.session import Make, Seat
from sixes_ui.text import percent, small


def draw(seat: Seat) -> None:
    def do(make: Make) -> None:
        if seat.did(make):
            next_round(seat.key("deed"))

    deed = _DEEDS[choose("What happens", {each: each for each in _DEEDS}, seat.key("deed")) or "Rest"]
    try:
        make = deed.form(seat)
    except Refused as refusal:
        small(str(refusal))
        return
    if make:
        offer(deed.button, "do-deed", type="primary", on_click=do, args=(make,))
    else:
        small(deed.lack)


def _rest(seat: Seat) -> Make:
    who = ask_people(seat, "Who rests", living(seat), "Everyone")
    night = st.radio("For how long", ["A night's sleep", "A lull"], horizontal=True) != "A lull"
    small(f"It restores everything but Constitution, which heals by {seat.state.tables.numbers.healing}.")
    return lambda: c.Rest(who, night)


def _talk(seat: Seat) -> Make:
    who, words = ask_who(seat, "Who", living(seat), "The narrator"), ask_text(seat, "What is said or done")
    return lambda: (
        c.Say(f'{capital(seat.state.name(who))} says: "{words()}"', who, "speech")
        if who and words()
        else c.Say(words())
    )


def _give(seat: Seat) -> Make:
    giver, taker = (ask_who(seat, label, living(seat), "The world at large") for label in ("From", "To"))
    effect_inputs(seat, name := this_deed(seat, "gift"), "What")

    def make() -> c.Give:
        if not (effects := typed_effects(seat, name)):
            raise Refused("Pick what is handed over.")
        return c.Give(giver, taker, effects)

    return make


def _call_in(seat: Seat) -> Make | None:
    known = seat.view.state.facts.values()
    facts = {f.id: f for f in known if f.kind in ("debt", "promise") and f.status == "open"}
    if not facts:
        return None
    labels = {key: fact_sentence(seat.state, each) for key, each in facts.items()}
    fact = ask(seat, "Which", labels)
    return lambda: c.CallIn(fact)


def _spirits(seat: Seat) -> Make | None:
    if (who := ask_who(seat, "Who", living(seat, lambda each: "magic" in each.specialisms))) is None:
        return None
    small(f"Once between rests. {percent(sum(spirit_hits()[2:]))} to be offered a true hint as well as strength.")
    return lambda: c.CallSpirits(who)


def oracle(seat: Seat) -> Make:
    question = ask_text(seat, "A yes-or-no question", "Is the back door unlocked?")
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
    "Pass the turn": Deed("Pass", lambda seat: c.PassTurn if seat.state.turn else None, "Nobody is seated."),
}
