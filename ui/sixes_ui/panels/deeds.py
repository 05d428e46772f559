"""Everything in the rules that is not a contest, as one small form each."""

from collections.abc import Callable, Iterable

import streamlit as st

from sixes_engine import commands as c
from sixes_engine.game.characters import Character
from sixes_engine.game.things import Train
from sixes_engine.odds import dash_rows, spirit_hits
from sixes_engine.rules.chances import DASH_ROWS
from sixes_engine.rules.forces import horses_needed
from sixes_engine.rules.oracle import LIKELIHOODS
from sixes_engine.words import capital, money
from sixes_narrator.plain import fact_sentence
from sixes_ui.panels.stakes_form import effect_inputs, typed_effects, typed_money
from sixes_ui.session import Make, Seat
from sixes_ui.text import percent, small


def draw(seat: Seat) -> None:
    name = st.selectbox("What happens", list(_FORMS), key=seat.key("deed"))
    if make := _FORMS[name](seat):
        st.button("Do it", type="primary", on_click=seat.do, args=(make,))
    else:
        small("Nobody in the game is in a position to do that just now.")


def _ids(seat: Seat, fits: Callable[[Character], object] = lambda each: True) -> list[str]:
    return [each.id for each in seat.state.characters.values() if each.status != "dead" and fits(each)]


def _who(seat: Seat, label: str, ids: Iterable[str], nobody: str = "") -> str | None:
    return st.selectbox(
        label, list(ids), None if nobody else 0, format_func=seat.state.name, placeholder=nobody or None
    )


def _text(seat: Seat, label: str, placeholder: str = "") -> Callable[[], str]:
    """Text is read when the button is clicked, since it may have been typed since the last redraw."""
    st.text_input(label, key=seat.key(f"deed-{label}"), placeholder=placeholder)
    return lambda: str(st.session_state[seat.key(f"deed-{label}")]).strip()


def _number(seat: Seat, label: str, least: int, start: int | None, most: int = 9_999) -> Callable[[], int | None]:
    key = seat.key(f"deed-{label}")
    st.number_input(label, least, most, start, key=key, placeholder="As in the tables")
    return lambda: st.session_state[key]


def _rest(seat: Seat) -> Make:
    who = st.multiselect("Who rests", _ids(seat), format_func=seat.state.name, placeholder="Everyone")
    night = st.radio("For how long", ["A night's sleep", "A lull"], horizontal=True) != "A lull"
    small("It restores everything but Constitution, which heals by 1.")
    return lambda: c.Rest(tuple(who), night)


def _talk(seat: Seat) -> Make:
    who, words = _who(seat, "Who", _ids(seat), "The narrator"), _text(seat, "What is said or done")
    return lambda: (
        c.Say(f'{capital(seat.state.name(who))} says: "{words()}"', who, "speech")
        if who and words()
        else c.Say(words())
    )


def _give(seat: Seat) -> Make:
    giver, taker = (_who(seat, label, _ids(seat), "The world at large") for label in ("From", "To"))
    effect_inputs(seat, "gift", "What")
    return lambda: c.Give(giver, taker, typed_effects(seat, "gift"))


def _call_in(seat: Seat) -> Make | None:
    facts = {f.id: f for f in seat.state.facts.values() if f.kind in ("debt", "promise") and f.status == "open"}
    fact = st.selectbox("Which", list(facts), format_func=lambda each: fact_sentence(seat.state, facts[each]))
    return (lambda: c.CallIn(fact)) if fact else None


def _spirits(seat: Seat) -> Make | None:
    who = _who(seat, "Who", _ids(seat, lambda each: "magic" in each.specialisms))
    small(f"Once between rests. {percent(sum(spirit_hits()[2:]))} to be offered a true hint as well as strength.")
    return (lambda: c.CallSpirits(who)) if who else None


def oracle(seat: Seat) -> Make:
    question = _text(seat, "A yes-or-no question", "Is the back door unlocked?")
    likelihood = st.radio("It seems", list(LIKELIHOODS), 1, horizontal=True, format_func=str.title)
    return lambda: c.Consult(question(), likelihood)


def _obstacle(seat: Seat) -> Make:
    tables = seat.state.tables
    name = (
        st.selectbox(
            "Obstacle", list(tables.obstacles), accept_new_options=True, help="Pick one, or type your own."
        )
        or ""
    )
    row = tables.obstacles.get(name)
    makers = (
        st.selectbox("Made by", list(tables.peoples), format_func=str.title)
        if row and row.plus_makers_craft
        else None
    )
    heights = st.number_input("Body heights", 1, 20) if row and row.per_height else 1
    inside = bool(row and row.inside) and st.checkbox("From the inside")
    resistance = _number(seat, "Resistance", 1, None)
    captives = _ids(seat, lambda each: each.status == "captive")
    holds = (
        st.multiselect("The captives whom it holds", captives, captives, format_func=seat.state.name)
        if captives
        else []
    )
    return lambda: c.PlaceObstacle(name, tuple(holds), resistance(), heights, makers, inside)


def _captive(seat: Seat) -> str | None:
    return _who(seat, "The captive", _ids(seat, lambda each: each.status == "captive"))


def _dash(seat: Seat) -> Make | None:
    if (who := _captive(seat)) is None:
        return None
    for chance, row in zip(dash_rows(seat.state.characters[who]), DASH_ROWS, strict=True):
        small(f"{percent(chance)}: {row}")
    return lambda: c.Dash(who)


def _fate(seat: Seat) -> Make | None:
    who = _captive(seat)
    return (lambda: c.DecideFate(who)) if who else None


def _ransom(seat: Seat) -> Make | None:
    if (who := _captive(seat)) is None:
        return None
    held = seat.state.characters[who].condition.captivity
    payer = _who(seat, "Paid by", _ids(seat, lambda each: each.status == "free"), "Nobody: the captive owes it")
    amount = _text(seat, "Ransom", money(held.ransom) if held and held.ransom else "5 gold")
    return lambda: c.PayRansom(who, payer, typed_money(amount()) if amount() else None)


def _contract(seat: Seat) -> Make | None:
    assassin = _who(seat, "The assassin", _ids(seat))
    target = _who(seat, "The target", (who for who in _ids(seat) if who != assassin))
    patron, fee = _who(seat, "Paid for by", _ids(seat), "Someone unnamed"), _text(seat, "Fee", "20 gold")
    return (lambda: c.TakeContract(assassin, target, typed_money(fee()), patron)) if assassin and target else None


def _get_away(seat: Seat) -> Make | None:
    who = _who(seat, "The assassin", _ids(seat, lambda each: each.condition.hunted))
    small("This rules that nothing is in the way. To make them earn it, start any contest as their getaway.")
    return (lambda: c.GetAway(who)) if who else None


def _aboard(seat: Seat) -> tuple[str, ...]:
    free = _ids(seat, lambda each: each.status == "free")
    return tuple(
        st.multiselect("Named characters with it", free, format_func=seat.state.name, placeholder="Nobody")
    )


def _army(seat: Seat) -> Make:
    people = st.selectbox("People", list(seat.state.tables.peoples), format_func=str.title)
    name, size = _text(seat, "Name, if any"), _number(seat, "Troops", 1, 100, 1_000_000)
    soldier, members = _number(seat, "A soldier's Combat Points", 1, None), _aboard(seat)
    return lambda: c.Muster(name(), None, people, size(), soldier(), None, members)


def _vessel(seat: Seat) -> Make:
    rows = {**seat.state.tables.ships, **seat.state.tables.fortresses}
    vessel = st.selectbox(
        "Kind", list(rows), format_func=lambda each: f"{capital(each)} ({rows[each].points} points)"
    )
    name, points, members = _text(seat, "Name, if any"), _number(seat, "Points", 1, None), _aboard(seat)
    return lambda: c.Muster(name(), vessel, points=points(), members=members)


def _arm(seat: Seat) -> Make | None:
    if (force := _who(seat, "Force", reversed(list(seat.state.forces)))) is None:
        return None
    armament = st.selectbox("Armament", list(seat.state.tables.armaments), format_func=str.title)
    ways: dict[c.Acquired, str] = {
        "make": "Made",
        "buy": "Bought",
        "capture": "Captured",
        "bribe": "By bribes",
        "threat": "By threats",
    }
    how = st.selectbox("How it was got", list(ways), format_func=ways.__getitem__)
    with st.container(horizontal=True):
        starts = {"Pieces": 1, "Rounds": 0, "Elephants": 0, "Horses": 2, "Camels": 0}
        train = Train(
            armament, *(st.number_input(label, 0, 9_999, start, width=130) for label, start in starts.items())
        )
    short = horses_needed(seat.state.tables, train)
    small(
        f"To march with this takes {short} more horses or camels."
        if short
        else "There are beasts enough to haul it."
    )
    return lambda: c.Arm(force, train, how)


# A form draws its inputs, and returns how to make its command; or nothing, if there is nobody to do it.
_FORMS: dict[str, Callable[[Seat], Make | None]] = {
    "Rest": _rest,
    "Say or do something, with no dice": _talk,
    "Hand something over": _give,
    "Call in a debt or promise": _call_in,
    "Call on the spirits": _spirits,
    "Ask the oracle": oracle,
    "Place an obstacle": _obstacle,
    "Dash for freedom": _dash,
    "Decide a captive's fate": _fate,
    "Pay a ransom": _ransom,
    "Take a contract": _contract,
    "An assassin gets away": _get_away,
    "Muster an army": _army,
    "Bring up a ship or fortress": _vessel,
    "Arm a force": _arm,
    "Pass the turn": lambda seat: c.PassTurn,
}
