"""What the GM may rule about a contest before it starts."""

from dataclasses import replace

import streamlit as st

from sixes.actions.contests import ContestAction
from sixes_engine.commands import Choose, Command, Start
from sixes_engine.game.contest import MOST_IN_GROUP, SIDES, Terms
from sixes_ui.session import Frame
from sixes_ui.web.table.contests.sides_form import contest_key
from sixes_ui.widgets.action_form import ActionForm
from sixes_ui.widgets.choosing import choose
from sixes_ui.widgets.text import small


def draw(frame: Frame, kind: type[ContestAction], terms: Terms) -> Terms:
    """What belongs to this kind of contest is in plain view, and the rest is folded away."""
    form = ActionForm(frame, kind, "contest", by=terms.by.members, against=terms.against.members)
    with st.expander("The GM's rulings", icon=":material/balance:"):
        form.ask("friendly", "temper", "allowed", "leader", "meddler")
        if form.values.get("meddler"):
            _side_to_join(frame, terms)
        form.ask("bonus")
    form.ask("threaten", "per_six", "getaway")
    leads = form.values.get("leader", {})
    by, against = (
        replace(party, leader=party.leader or next(filter(leads.get, party.members), None))
        for party in (terms.by, terms.against)
    )
    return form.action().terms(by, against)


def _side_to_join(frame: Frame, terms: Terms) -> None:
    open_to = [side for side in SIDES if len(terms.party(side).members) < MOST_IN_GROUP]
    sides = {side: f"With {frame.state.party_name(terms.party(side))}" for side in open_to}
    choose("On which side", {"": "As they see fit"} | sides, contest_key(frame, "meddles-for"))
    small("That side may argue them out of it. The odds below leave them out.")


def opening_moves(frame: Frame, terms: Terms) -> list[Command]:
    """From a callback: the start of the contest, and the GM's word on which side a meddler takes."""
    side = terms.meddler and st.session_state.get(contest_key(frame, "meddles-for"))
    return [Start(terms), Choose(side, "gm")] if side else [Start(terms)]
