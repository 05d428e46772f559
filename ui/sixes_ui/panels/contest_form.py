"""Setting up any contest by hand: the sides, the stakes, and the odds of each way to play it."""

from dataclasses import replace
from typing import get_args

import streamlit as st

from sixes.drawing.markup import tag
from sixes_engine import Refused, State
from sixes_engine.attributes import ADDITIONAL, Attribute
from sixes_engine.commands import Start
from sixes_engine.game.contest import SIDES, Kind, Party, SideName, Terms
from sixes_engine.game.stakes import Stakes
from sixes_engine.odds import Forecast, by_attribute, forecast_after
from sixes_engine.rules.pools import MOST_IN_GROUP, chooser
from sixes_ui.panels.odds_words import chance_words, odds_label
from sixes_ui.panels.stakes_form import clear_stake, stake_inputs, typed_stake
from sixes_ui.session import Seat
from sixes_ui.text import literal, notice, show, small

_KINDS: dict[str, Kind] = {kind.title(): kind for kind in get_args(Kind)} | {"Boarding": "combat"}
_NEEDS = {
    "obstacle": "There is no obstacle yet. Place one under “Something else”.",
    "force": "It takes two armies, ships or fortresses. Muster them under “Something else”.",
}


def draw(seat: Seat) -> None:
    state = seat.state
    name = st.selectbox("Contest", list(_KINDS), key=seat.key("kind"))
    by = _party(seat, name, "by", Party())
    against = _party(seat, name, "against", by) if by else None
    if not by or not against or not (by.members or by.thing) or not (against.members or against.thing):
        small("Name both sides, and the odds will appear.")
        return
    terms = Terms(_KINDS[name], by, against)
    with st.expander("Stakes and opening words"):
        for side in SIDES:
            stake_inputs(seat, f"stake-{side}", state.party_name(terms.party(side)))
        for who in _speakers(state, terms):
            st.text_input(
                f"{literal(state.name(who))} says", key=seat.key(f"says-{who}"), help="It stands word for word."
            )
    with st.expander("The GM's rulings"):
        terms = _rulings(seat, terms)
    try:
        _ways(seat, terms)
    except Refused as refusal:
        notice(str(refusal))


def _speakers(state: State, terms: Terms) -> list[str]:
    return [who for who in terms.by.members + terms.against.members if state.characters[who].is_pc]


def _party(seat: Seat, name: str, side: SideName, taken: Party) -> Party | None:
    state, label = seat.state, "Started by" if side == "by" else "Against"
    needs = (
        "force"
        if name in ("Battle", "Bombardment", "Boarding")
        else "obstacle"
        if (name, side) == ("Escape", "against")
        else ""
    )
    if needs:
        forces = [
            each.id
            for each in state.forces.values()
            if each.fate in ("ready", "breached") and each.id != taken.thing
        ]
        things = forces if needs == "force" else [each.id for each in state.obstacles.values() if each.left]
        if not things:
            notice(_NEEDS[needs], "hint")
            return None
        return Party(
            thing=st.selectbox(label, things[::-1], format_func=state.name, key=seat.key(f"{needs}-{side}"))
        )
    everyone = dict.fromkeys([*state.seats, *state.scene.present, *reversed(list(state.characters))])
    living = [who for who in everyone if state.characters[who].status != "dead"]
    # The first side follows the turn, which is why the turn is in its key.
    first, key = (
        ([state.turn] if side == "by" and state.turn else []),
        seat.key(f"{side}-{state.turn if side == 'by' else ''}"),
    )
    members = st.multiselect(
        label, living, first, format_func=state.name, key=key, placeholder="Who?", select_all=False
    )
    return Party(tuple(members), members[0] if len(members) > MOST_IN_GROUP else None)


def _rulings(seat: Seat, terms: Terms) -> Terms:
    state, key, kind = seat.state, seat.key, terms.kind
    people = terms.by.members + terms.against.members
    terms = replace(terms, friendly=st.checkbox("A friendly, for no Glory", key=key("friendly")))
    if kind == "conflict":
        terms = replace(terms, temper=st.checkbox("Tempers can be lost", True, key=key("temper")))
        allowed = st.multiselect(
            "Attributes that make sense",
            ADDITIONAL,
            format_func=str.title,
            key=key("allowed"),
            placeholder="All eight",
        )
        by, against = (
            replace(party, leader=party.members[0])
            if len(party.members) > 1
            and st.checkbox(
                f"{literal(state.name(party.members[0]))} leads, and alone need be persuaded",
                bool(party.leader),
                key=key(f"leads-{side}"),
            )
            else replace(party, leader=None)
            for side, party in zip(SIDES, (terms.by, terms.against), strict=True)
        )
        terms = replace(terms, allowed=tuple(allowed), by=by, against=against)
    if kind == "capture":
        terms = replace(terms, threaten=st.checkbox("Threaten first", key=key("threaten")))
    if kind == "escape" and not set(terms.by.members) <= set(state.obstacle(terms.against.thing).searched):
        terms = replace(
            terms, search=st.checkbox("Search first; backing down afterwards costs Glory", True, key=key("search"))
        )
    if kind == "bombardment":
        terms = replace(terms, per_six=st.number_input("Points for each six", 1, 100, key=key("per-six")))
    if any(state.characters[who].condition.hunted for who in people) and kind != "assassination":
        terms = replace(terms, getaway=st.checkbox("This is the assassin's getaway", True, key=key("getaway")))
    bystanders = [who for who in state.scene.present if who not in people and not state.characters[who].is_pc]
    if bystanders and kind in ("conflict", "combat", "capture"):
        meddler = st.selectbox(
            "An NPC who may butt in",
            bystanders,
            None,
            format_func=state.name,
            key=key("meddler"),
            placeholder="Nobody",
        )
        terms = replace(terms, meddler=meddler)
    bonuses = {
        who: st.number_input(f"Bonus points for {literal(state.name(who))}", 0, 999, key=key(f"bonus-{who}"))
        for who in people[:10]
    }
    return replace(terms, bonus={who: bonus for who, bonus in bonuses.items() if bonus})


def _ways(seat: Seat, terms: Terms) -> None:
    """One button for each way to begin, with its odds."""
    state = seat.state
    side: SideName = "by" if terms.kind != "conflict" else chooser(state, terms) or "by"
    people = terms.party(side).members
    if terms.kind in ("combat", "battle", "bombardment"):
        ways: dict[Attribute | None, Forecast | None] = {
            None: forecast_after(state, Start(replace(terms, meddler=None)))
        }
    else:
        odds = by_attribute(state, replace(terms, meddler=None))
        ways = {each: odds[each] for each in sorted(odds, key=lambda each: -odds[each].win[side])}
    rolled_off = terms.kind == "conflict" and chooser(state, terms) is None
    small(
        f"The chance for {state.party_name(terms.party(side))}"
        + (", whoever wins the roll-off:" if rolled_off else ":")
    )
    with st.container(key="choices-contest"):
        if rolled_off or not ways:
            title = "Roll off, and the winner chooses" if rolled_off else "Concede, with nothing left to play"
            st.button(odds_label(title, None, None, ()), width="stretch", on_click=_start, args=(seat, terms))
        for attribute, forecast in ways.items():
            label = odds_label(attribute.title() if attribute else "Begin", forecast, side, people)
            st.button(
                label,
                key=f"begin-{attribute}",
                width="stretch",
                on_click=_start,
                args=(seat, replace(terms, attribute=attribute)),
            )
    if people and terms.kind in ("conflict", "combat", "capture", "escape") and not terms.by.thing:
        _with_and_without(seat, terms, side, ways)


def _with_and_without(
    seat: Seat, terms: Terms, side: SideName, ways: dict[Attribute | None, Forecast | None]
) -> None:
    state, party = seat.state, terms.party(side)
    busy = terms.by.members + terms.against.members
    others = [who for who in state.scene.present if who not in busy and state.characters[who].status == "free"]
    candidates = [
        *(party.members if len(party.members) > 1 else ()),
        *(others if len(party.members) < MOST_IN_GROUP else ()),
    ]

    def describe(who: str) -> str:
        return f"{'Without' if who in party.members else 'With'} {state.name(who)}"

    ally = (
        st.selectbox(
            "Compare the odds",
            candidates,
            None,
            format_func=describe,
            placeholder="With or without an ally",
            key=seat.key("ally"),
        )
        if candidates
        else None
    )
    if ally is None:
        return
    members = (
        tuple(who for who in party.members if who != ally) if ally in party.members else (*party.members, ally)
    )
    changed = Party(members, party.leader if party.leader in members else None)
    bonus = {who: points for who, points in terms.bonus.items() if who != ally}
    terms = replace(terms, by=changed) if side == "by" else replace(terms, against=changed)
    terms = replace(terms, meddler=None, bonus=bonus)
    then: dict[Attribute | None, Forecast | None] = (
        {None: forecast_after(state, Start(terms))} if None in ways else dict(by_attribute(state, terms).items())
    )
    rows: list[tuple[str, ...]] = [("", "As named", describe(ally))] + [
        ((each or "combat").title(), *(chance_words(odds, side) if odds else "–" for odds in (now, then.get(each))))
        for each, now in ways.items()
    ]
    show(
        tag(
            "table",
            "",
            *(tag("tr", "", *(tag("td" if at else "th", "", cell) for cell in row)) for at, row in enumerate(rows)),
        )
    )


def _start(seat: Seat, terms: Terms) -> None:
    keys = {who: seat.key(f"says-{who}") for who in _speakers(seat.state, terms)}

    def make() -> Start:
        said = {who: words for who, key in keys.items() if (words := st.session_state.get(key, "").strip())}
        by, against = (typed_stake(seat, f"stake-{side}") for side in SIDES)
        return Start(replace(terms, stakes=Stakes(by, against), said=said))

    if seat.did(make):
        for side in SIDES:
            clear_stake(seat, f"stake-{side}")
        st.session_state.update(dict.fromkeys(keys.values(), ""))
