"""The deeds of captivity and crime: obstacles, the dash, fates, ransoms, contracts and getaways."""

import streamlit as st

from sixes_engine import commands as c
from sixes_engine.odds import dash_rows
from sixes_engine.rules.captivity.search_and_dash import DASH_ROWS
from sixes_engine.words import money, percent
from sixes_ui.session import Frame, Make
from sixes_ui.web.table.contests.stakes_form import typed_money
from sixes_ui.web.table.deed_inputs import Deed, ask, ask_number, ask_people, ask_text, ask_who, living
from sixes_ui.widgets.tab_memory import remembered
from sixes_ui.widgets.text import small

_NO_CAPTIVE = "Nobody is a captive."


def _obstacle(frame: Frame) -> Make:
    tables = frame.state.tables
    key, hint = remembered(frame.key("obstacle"), next(iter(tables.obstacles))), "Pick one, or type your own."
    name = st.selectbox("Obstacle", list(tables.obstacles), key=key, accept_new_options=True, help=hint) or ""
    row = tables.obstacles.get(name)
    peoples = {each: each.title() for each in tables.peoples}
    makers = ask(frame, "Made by", peoples) if row and row.plus_makers_craft else None
    heights = st.number_input("Body heights", 1, 20) if row and row.per_height else 1
    inside = bool(row and row.inside) and st.checkbox("From the inside")
    resistance = ask_number(frame, "Resistance", 1, None)
    captives = living(frame, lambda each: each.status == "captive")
    holds = ask_people(frame, "The captives whom it holds", captives, "Nobody", everyone=True) if captives else ()
    small("Then start an Escape against it.")
    return lambda: c.PlaceObstacle(name, holds, resistance(), heights, makers, inside)


def _captive(frame: Frame) -> str | None:
    return ask_who(frame, "The captive", living(frame, lambda each: each.status == "captive"))


def _dash(frame: Frame) -> Make | None:
    if (who := _captive(frame)) is None:
        return None
    for chance, row in zip(dash_rows(frame.state.characters[who]), DASH_ROWS, strict=True):
        small(f"{percent(chance)}: {row}")
    return lambda: c.Dash(who)


def _fate(frame: Frame) -> Make | None:
    if (who := _captive(frame)) is None:
        return None
    small("An NPC decides at once, and can be overruled. A caught assassin can be executed after one night's rest.")
    return lambda: c.DecideFate(who)


def _ransom(frame: Frame) -> Make | None:
    if (who := _captive(frame)) is None:
        return None
    held = frame.state.characters[who].condition.captivity
    assert held is not None
    payers = living(frame, lambda each: each.status == "free" and each.id != held.captor)
    payer = ask_who(frame, "Paid by", payers, "Nobody: the captive owes it")
    asked = f"{money(held.ransom)}, as demanded" if held.ransom else "None was demanded, so name a sum"
    amount = ask_text(frame, "Ransom", asked)
    return lambda: c.PayRansom(who, payer, typed_money(amount()) if amount() else None)


def _contract(frame: Frame) -> Make | None:
    assassin = ask_who(frame, "The assassin", living(frame))
    target = ask_who(frame, "The target", (who for who in living(frame) if who != assassin))
    if not assassin or not target:
        return None
    patrons = living(frame, lambda each: each.id not in (assassin, target))
    patron, fee = (
        ask_who(frame, "Paid for by", patrons, "Someone unnamed"),
        ask_text(frame, "Fee", "Such as 20 gold"),
    )
    small("Then start an Assassination. The fee is paid once the assassin has got away.")
    return lambda: c.TakeContract(assassin, target, typed_money(fee()), patron)


def _get_away(frame: Frame) -> Make | None:
    hunted = living(frame, lambda each: each.condition.hunted and each.status == "free")
    if (who := ask_who(frame, "The assassin", hunted)) is None:
        return None
    small("This rules that nothing is in the way. To make them earn it, start any contest as their getaway.")
    return lambda: c.GetAway(who)


DEEDS = {
    "Place an obstacle": Deed("Place it", _obstacle),
    "Dash for freedom": Deed("Make the dash", _dash, _NO_CAPTIVE),
    "Decide a captive's fate": Deed("Have the captor decide", _fate, _NO_CAPTIVE),
    "Pay a ransom": Deed("Pay it", _ransom, _NO_CAPTIVE),
    "Take a contract": Deed("Take it", _contract, "It takes an assassin and a target."),
    "An assassin gets away": Deed("Let them go", _get_away, "Nobody is being hunted."),
}
