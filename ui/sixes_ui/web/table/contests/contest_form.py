"""Setting up any contest by hand: the sides, the stakes, and a button with the odds for each way to play it."""

from dataclasses import replace

import streamlit as st

from sixes_engine import Refused, State, legal
from sixes_engine.commands import Command, Say, Start
from sixes_engine.game.contest import SIDES, SideName, Terms
from sixes_engine.game.stakes import Stakes
from sixes_engine.odds import forecast_after
from sixes_ui.session import Frame
from sixes_ui.web.table.contests import ally_odds, rulings_form, sides_form
from sixes_ui.web.table.contests.sides_form import contest_key, this_contest
from sixes_ui.web.table.contests.stakes_form import stake_inputs, typed_stake
from sixes_ui.widgets.odds_words import odds_label
from sixes_ui.widgets.tab_memory import next_round
from sixes_ui.widgets.text import literal, notice, small


def draw(frame: Frame) -> None:
    state = frame.state
    with st.container():
        kind = sides_form.contest_kind(frame)
        terms = sides_form.draw(frame, kind)
    if terms is None:
        return
    with st.expander("Stakes and opening words", icon=":material/handshake:"):
        for side in SIDES:
            stake_inputs(frame, this_contest(frame, f"stake-{side}"), state.party_name(terms.party(side)))
        for who in _speakers(state, terms):
            label = f"{literal(state.name(who))} says"
            st.text_input(label, key=contest_key(frame, f"says-{who}"), help="It stands word for word.")
            st.text_input(
                f"{literal(state.name(who))}'s plan", key=contest_key(frame, f"plan-{who}"),
                placeholder="to pass for a tax inspector", help="The telling is built on it.",
            )  # fmt: skip
    terms = rulings_form.draw(frame, kind, terms)
    try:
        _ways(frame, terms)
    except Refused as refusal:
        notice(str(refusal))


def _speakers(state: State, terms: Terms) -> list[str]:
    if terms.kind in ("battle", "bombardment"):
        return []
    return [who for who in terms.by.members + terms.against.members if state.characters[who].is_pc]


def _ways(frame: Frame, terms: Terms) -> None:
    state = frame.state
    chosen_by = legal.lineup(state, terms)[1]
    side: SideName = chosen_by or "by"
    people, ways = terms.party(side).members, ally_odds.ways_to_play(state, terms, side)

    def way(key: str | None, label: str, played: Terms) -> None:
        st.button(label, key=f"begin-{key}", width="stretch", on_click=_start, args=(frame, played))

    whoever = "" if chosen_by else ", if the winner of the roll-off picks"
    small(f"The chance for {state.party_name(terms.party(side))}{whoever}:")
    with st.container(key="choices-contest"):
        if not chosen_by or not ways:
            title = "Concede, with nothing left to play" if chosen_by else "Roll off, and the winner chooses"
            way("open", odds_label(title, None, None, ()), terms)
        if terms.kind == "escape" and not set(people) <= set(state.obstacle(terms.against.thing).searched):
            search = replace(terms, search=True)
            odds, detail = forecast_after(state, Start(search)), "backing down afterwards costs Glory"
            way("search", odds_label("Search first", odds, side, people, detail), search)
        for attribute, forecast in ways.items():
            label = odds_label(attribute.title() if attribute else "Begin", forecast, side, people)
            way(attribute, label, replace(terms, attribute=attribute))
    if not terms.by.thing and terms.kind != "assassination":
        ally_odds.draw(state, terms, side, ways, contest_key(frame, "ally"))


def _start(frame: Frame, terms: Terms) -> None:
    def typed(part: str) -> dict[str, str]:
        keys = {who: contest_key(frame, f"{part}-{who}") for who in _speakers(frame.state, terms)}
        return {who: words for who, key in keys.items() if (words := st.session_state.get(key, "").strip())}

    def make() -> list[Command]:
        by, against = (typed_stake(frame, this_contest(frame, f"stake-{side}")) for side in SIDES)
        staked = replace(terms, stakes=Stakes(by, against), said=typed("says"))
        plans = (Say(words, who, "action") for who, words in typed("plan").items())
        return [*plans, *rulings_form.opening_moves(frame, staked)]

    if frame.did(make):
        next_round(frame.key("contest"))
