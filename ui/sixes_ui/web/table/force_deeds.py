"""The deeds of war: raising armies, ships and fortresses, and arming them."""

import streamlit as st

from sixes_engine import commands as c
from sixes_engine.game.things import Train
from sixes_engine.rules.war.forces import horses_needed
from sixes_engine.words import capital
from sixes_ui.session import Frame, Make
from sixes_ui.web.table.deed_inputs import Deed, ask, ask_number, ask_people, ask_text, living
from sixes_ui.widgets.choosing import names
from sixes_ui.widgets.text import small


def _aboard(frame: Frame) -> tuple[str, ...]:
    free = living(frame, lambda each: each.status == "free")
    return ask_people(frame, "Named characters with it", free, "Nobody")


def _army(frame: Frame) -> Make:
    people = ask(frame, "People", {each: each.title() for each in frame.state.tables.peoples})
    name, size = ask_text(frame, "Name, if any"), ask_number(frame, "Troops", 1, 100, 1_000_000)
    soldier, members = ask_number(frame, "A soldier's Combat Points", 1, None), _aboard(frame)
    return lambda: c.Muster(name(), None, people, size(), soldier(), None, members)


def _vessel(frame: Frame) -> Make:
    rows = {**frame.state.tables.ships, **frame.state.tables.fortresses}
    vessel = ask(frame, "Kind", {each: f"{capital(each)} ({row.points} points)" for each, row in rows.items()})
    name, points, members = ask_text(frame, "Name, if any"), ask_number(frame, "Points", 1, None), _aboard(frame)
    return lambda: c.Muster(name(), vessel, points=points(), members=members)


def _arm(frame: Frame) -> Make | None:
    standing = [each.id for each in frame.state.forces.values() if each.fate in ("ready", "breached")]
    if not standing:
        return None
    force = ask(frame, "Force", names(frame.state, standing[::-1]), among=len(frame.state.forces))
    armament = ask(frame, "Armament", {each: each.title() for each in frame.state.tables.armaments})
    ways: dict[c.Acquired, str] = {
        "make": "Made",
        "buy": "Bought",
        "capture": "Captured",
        "bribe": "By bribes",
        "threat": "By threats",
    }
    how = ask(frame, "How it was got", ways)
    with st.container(horizontal=True):
        starts = {"Pieces": 1, "Rounds": 0, "Elephants": 0, "Horses": 2, "Camels": 0}
        train = Train(
            armament,
            *(
                st.number_input(label, 0, 9_999, start, width=110, key=frame.key(f"train-{label}"))
                for label, start in starts.items()
            ),
        )
    short = horses_needed(frame.state.tables, train)
    small(
        f"To march with this takes {short} more horses or camels."
        if short
        else "There are beasts enough to haul it."
    )
    return lambda: c.Arm(force, train, how)


DEEDS = {
    "Muster an army": Deed("Muster it", _army),
    "Bring up a ship or fortress": Deed("Bring it up", _vessel),
    "Arm a force": Deed("Arm it", _arm, "There is no army, ship or fortress to arm."),
}
