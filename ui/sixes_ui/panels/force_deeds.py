"""The deeds of war: raising armies, ships and fortresses, and arming them."""

import streamlit as st

from sixes_engine import commands as c
from sixes_engine.game.things import Train
from sixes_engine.rules.forces import horses_needed
from sixes_engine.words import capital
from sixes_ui.choosing import names
from sixes_ui.panels.deed_inputs import Deed, ask, ask_number, ask_people, ask_text, living
from sixes_ui.session import Make, Seat
from sixes_ui.text import small


def _aboard(seat: Seat) -> tuple[str, ...]:
    free = living(seat, lambda each: each.status == "free")
    return ask_people(seat, "Named characters with it", free, "Nobody")


def _army(seat: Seat) -> Make:
    people = ask(seat, "People", {each: each.title() for each in seat.state.tables.peoples})
    name, size = ask_text(seat, "Name, if any"), ask_number(seat, "Troops", 1, 100, 1_000_000)
    soldier, members = ask_number(seat, "A soldier's Combat Points", 1, None), _aboard(seat)
    return lambda: c.Muster(name(), None, people, size(), soldier(), None, members)


def _vessel(seat: Seat) -> Make:
    rows = {**seat.state.tables.ships, **seat.state.tables.fortresses}
    vessel = ask(seat, "Kind", {each: f"{capital(each)} ({row.points} points)" for each, row in rows.items()})
    name, points, members = ask_text(seat, "Name, if any"), ask_number(seat, "Points", 1, None), _aboard(seat)
    return lambda: c.Muster(name(), vessel, points=points(), members=members)


def _arm(seat: Seat) -> Make | None:
    standing = [each.id for each in seat.state.forces.values() if each.fate in ("ready", "breached")]
    if not standing:
        return None
    force = ask(seat, "Force", names(seat.state, standing[::-1]), among=len(seat.state.forces))
    armament = ask(seat, "Armament", {each: each.title() for each in seat.state.tables.armaments})
    ways: dict[c.Acquired, str] = {
        "make": "Made",
        "buy": "Bought",
        "capture": "Captured",
        "bribe": "By bribes",
        "threat": "By threats",
    }
    how = ask(seat, "How it was got", ways)
    with st.container(horizontal=True):
        starts = {"Pieces": 1, "Rounds": 0, "Elephants": 0, "Horses": 2, "Camels": 0}
        train = Train(
            armament,
            *(
                st.number_input(label, 0, 9_999, start, width=110, key=seat.key(f"train-{label}"))
                for label, start in starts.items()
            ),
        )
    short = horses_needed(seat.state.tables, train)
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
