"""What the GM may rule about a contest before it starts."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import Choose, Command, Start
from sixes_engine.game.contest import MOST_IN_GROUP, SIDES, Party, Terms
from sixes_ui.widgets.choosing import choose, choose_many, names
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import literal, small

Key = Callable[[str], str]

_MOST_BONUSES = 10


def draw(state: State, terms: Terms, key: Key) -> Terms:
    """What belongs to this kind of contest is in plain view, and the rest is folded away."""
    people = terms.by.members + terms.against.members
    with st.expander("The GM's rulings", icon=":material/balance:"):
        terms = replace(
            terms, friendly=st.checkbox("A friendly, for no Glory", key=remembered(key("friendly"), False))
        )
        if terms.kind == "conflict":
            terms = _of_a_conflict(state, terms, key)
        if terms.kind in ("conflict", "combat", "capture"):
            terms = replace(terms, meddler=_meddler(state, terms, key))
        if terms.kind not in ("battle", "bombardment"):
            terms = replace(terms, bonus=_bonuses(state, people, key))
    if terms.kind == "capture":
        terms = replace(terms, threaten=st.checkbox("Threaten first", key=remembered(key("threaten"), False)))
    if terms.kind == "bombardment":
        terms = replace(terms, per_six=st.number_input("Points for each six", 1, 100, key=key("per-six")))
    if any(state.characters[who].condition.hunted for who in people) and terms.kind != "assassination":
        terms = replace(
            terms, getaway=st.checkbox("This is the assassin's getaway", key=remembered(key("getaway"), True))
        )
    return terms


def _of_a_conflict(state: State, terms: Terms, key: Key) -> Terms:
    temper = st.checkbox("Tempers can be lost", key=remembered(key("temper"), True))
    attributes = {each: each.title() for each in ADDITIONAL}
    allowed = choose_many("Attributes that make sense", attributes, key("allowed"), placeholder="All eight")
    by, against = (_led(state, terms.party(side), key(f"leads-{side}")) for side in SIDES)
    return replace(terms, temper=temper, allowed=tuple(allowed), by=by, against=against)


def _led(state: State, party: Party, key: str) -> Party:
    """A crowd too large to argue as one has its leader already."""
    if len(party.members) < 2:
        return party
    first, crowd = party.members[0], party.leader is not None
    label = f"{literal(state.name(first))} leads, and alone need be persuaded"
    led = st.checkbox(label, key=remembered(f"{key}-{crowd}", crowd), disabled=crowd)
    return replace(party, leader=first if led else None)


def _meddler(state: State, terms: Terms, key: Key) -> str | None:
    people = terms.by.members + terms.against.members
    here = (state.characters[who] for who in state.scene.present if who not in people)
    if not (bystanders := [each.id for each in here if not each.is_pc and each.status == "free"]):
        return None
    meddler = choose(
        "An NPC who may butt in", names(state, bystanders), key("meddler"), optional=True, placeholder="Nobody"
    )
    if meddler:
        open_to = [side for side in SIDES if len(terms.party(side).members) < MOST_IN_GROUP]
        sides = {"": "As they see fit"} | {side: f"With {state.party_name(terms.party(side))}" for side in open_to}
        choose("On which side", sides, key("meddles-for"))
        small("That side may argue them out of it. The odds below leave them out.")
    return meddler


def opening_moves(terms: Terms, key: Key) -> list[Command]:
    """From a callback: the start of the contest, and the GM's word on which side a meddler takes."""
    side = terms.meddler and st.session_state.get(key("meddles-for"))
    return [Start(terms), Choose(side, "gm")] if side else [Start(terms)]


def _bonuses(state: State, people: tuple[str, ...], key: Key) -> dict[str, int]:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        bonuses = {
            who: st.number_input(
                f"Bonus for {literal(state.name(who))}", 0, 999, key=key(f"bonus-{who}"), width=160
            )
            for who in people[:_MOST_BONUSES]
        }
    return {who: bonus for who, bonus in bonuses.items() if bonus}
