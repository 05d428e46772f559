"""A throw that is waited for: the words that go with it, real dice or the game's own, or a way out."""

import streamlit as st

from sixes.play.run import LIKELY_TO_KILL, Run, players_on, worth_pausing
from sixes_engine import Refused, State, legal, request
from sixes_engine.commands import Board, Command, Say, Throw, Withdraw
from sixes_engine.dice import read_throws
from sixes_engine.game.contest import SIDES, SideName, other
from sixes_engine.odds import dash_rows, forecast, forecast_after, peril, search_rows
from sixes_engine.requests import Roll
from sixes_engine.words import capital, percent
from sixes_narrator.brief.sentences import named
from sixes_ui.session import Frame, flash, host, succeeds
from sixes_ui.widgets.choosing import choose, chosen, names, offer
from sixes_ui.widgets.odds_words import chance_words, odds_label, risk_words
from sixes_ui.widgets.tab_memory import digest
from sixes_ui.widgets.text import choice_label, heading, literal, notice

_UNSAID = "unsaid"
_THROWS = {
    "roll_off": "Roll off: one die each, and the higher chooses",
    "lots": "A throw for life: {}",
    "search": "The search: {}",
    "dash": "The dash: {}",
    "spirits": "The call on the spirits: {}",
    "oracle": "The oracle's throw",
    "throw": "To throw: {}",
}


def draw(frame: Frame, roll: Roll) -> None:
    state = frame.state
    heading(_THROWS[roll.topic].format(capital(state.names(roll.who))), _prospects(state, roll))
    with st.container(key="peril"):
        if (danger := peril(state)) >= LIKELY_TO_KILL:
            notice(f"The next throw kills {percent(danger)} of the time. You can still run, or yield.")
    with st.form("dice", clear_on_submit=True, border=False):
        with st.container():  # It keeps its place when empty, so that the dice keep the focus.
            _own_turn(frame)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            example = "3 4" if roll.count == 2 else "664321, or several: 664321 554211"
            st.text_input("Real dice", key="typed_dice", placeholder=example, autocomplete="off")
            st.form_submit_button("Enter", on_click=_throw, args=(frame,))
        with st.container(horizontal=True):
            st.form_submit_button("Throw", key="throw", type="primary", on_click=_throw, args=(frame, False))
            st.form_submit_button("Roll the rest", key="throw-on", on_click=_throw, args=(frame, True))
    with st.container(key="choices-leave"):
        for place, (label, command) in enumerate(_ways_out(state)):
            offer(label, f"leave-{place}", width="stretch", on_click=frame.play, args=(command,))


def _speakers(frame: Frame, state: State) -> tuple[str, ...]:
    """Who may have words to go with the next throw. A GM speaks for anyone."""
    roll = request(state)
    if not (isinstance(roll, Roll) and roll.side and state.contest):
        return ()
    return state.contest.side(roll.side).ids if frame.gm else players_on(state, roll.side)


def _unsaid() -> str:
    """Words whose throw was refused. The form clears itself to a field's first value, so they become that."""
    return str(st.session_state.get(_UNSAID, ""))


def _words_key(frame: Frame) -> str:
    return frame.key(f"own_words-{digest(_unsaid())}")


def _speaker_key(frame: Frame, speakers: tuple[str, ...]) -> str:
    return frame.key(f"speaker-{digest(speakers)}")


def _own_turn(frame: Frame) -> None:
    if not (speakers := _speakers(frame, frame.state)):
        return
    if len(speakers) > 1:
        options = {who: literal(name) for who, name in names(frame.state, speakers).items()}
        choose("Who speaks", options, _speaker_key(frame, speakers), widget=st.radio, horizontal=True)
    st.text_input(
        f"What {literal(frame.state.name(speakers[0]))} says" if len(speakers) == 1 else "What they say",
        _unsaid(),
        key=_words_key(frame),
        placeholder="Your own words, if you like. The dice say how they land",
        autocomplete="off",
    )


def _prospects(state: State, roll: Roll) -> str:
    if roll.topic in ("search", "dash"):
        rows = (search_rows if roll.topic == "search" else dash_rows)(state.characters[roll.who[0]])
        return f"{percent(sum(rows[3:]))} to {'find the right tool' if roll.topic == 'search' else 'get away'}."
    if state.contest is None:
        return ""
    odds, terms = forecast(state), state.contest.terms
    side: SideName = next((each for each in SIDES if players_on(state, each)), "by")
    risks = risk_words(odds, side, terms.party(side).members)
    return f"{capital(state.party_name(terms.party(side)))}: {chance_words(odds, side)} to win" + (
        risks and f" · {risks}"
    )


def _ways_out(state: State) -> list[tuple[str, Command]]:
    ways: list[tuple[str, Command]] = []
    if (contest := state.contest) is None:
        return ways
    for leaving in legal.commands(state, Withdraw):
        side = next(each for each in map(contest.side, SIDES) if leaving.who[0] in each.ids)
        alone = leaving.how == "fled" and len(leaving.who) < len(side.ids) + len(side.reserves)
        detail = "lives, and leaves the others to fight on" if alone else "loses the fight, and lives"
        verb = "Flee" if leaving.how == "fled" else "Yield"
        ways.append((choice_label(f"{verb}: {state.names(leaving.who)}", detail), leaving))
    for board in legal.commands(state, Board):
        party, prize = contest.terms.party(board.side), contest.terms.party(other(board.side))
        title, detail = f"Board {named(state, prize.thing or '')}", f"led by {state.names(party.members)}"
        ways.append((odds_label(title, forecast_after(state, board), "by", party.members, detail), board))
    return ways


def _throw(frame: Frame, at_once: bool | None = None) -> None:
    """With `at_once` given, a button asked for the game's dice. Otherwise it is they only if none were typed."""
    text, words = st.session_state["typed_dice"], st.session_state.get(_words_key(frame), "").strip()
    speakers = _speakers(frame, frame.state)
    who = chosen(_speaker_key(frame, speakers), next(iter(speakers), None))
    said: list[Command] = [Say(words, who, "speech")] if words and who else []

    def games_dice() -> list[Command]:
        run = Run(frame.state).play(*said, Throw())
        asked = request(run.state)
        answered = said and isinstance(asked, Roll) and asked.side and not _speakers(frame, run.state)
        return (run.play(Throw()) if answered and not worth_pausing(run.state) else run).commands

    if at_once is not None or (said and not text.strip()):
        thrown = frame.did(games_dice, bool(at_once))
    else:
        thrown = succeeds(lambda: _typed(frame, text, said), debounce=False)
    st.session_state[_UNSAID] = "" if thrown else words


def _typed(frame: Frame, text: str, said: list[Command]) -> None:
    """Typed throws follow on from wherever the game has got to, so that a quick typist is never refused."""
    game = frame.game
    game.refresh()
    revision, run = game.info.revision, Run(game.state)
    asked = request(run.state)
    try:
        throws = read_throws(text, asked.count if isinstance(asked, Roll) else 6)
    except Refused as refusal:
        raise Refused(f"“{text}” was not taken. {refusal.reason}") from None
    for dice in throws:
        if run.commands and not (isinstance(now := request(run.state), Roll) and now.count == len(dice)):
            break
        run.play(Throw(dice))
    host().play(game, *said, *run.commands, revision=revision, at_once=False, consult=not frame.gm)
    if spare := throws[len(run.commands) :]:
        flash(
            "Not used, as no more were called for: " + " ".join("".join(map(str, dice)) for dice in spare), "hint"
        )
