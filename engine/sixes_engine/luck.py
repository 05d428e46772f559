"""Which of the seed's dice a throw gets. They belong to what is thrown for, whatever was done first."""

from hashlib import blake2b
from typing import assert_never

from sixes_engine.game import pauses as p
from sixes_engine.game.contest import Terms
from sixes_engine.game.state import State
from sixes_engine.words import folded


def _digest(*parts: object) -> str:
    return blake2b("\n".join(map(ascii, parts)).encode(), digest_size=8).hexdigest()


def contest_subject(terms: Terms) -> str:
    """What makes two contests the same one: the GM's key for it, or else its sides, attribute and stakes."""
    if terms.key:
        return _digest(terms.key, terms.retaliation and sorted(terms.by.members))
    sides = [party.thing or sorted(party.members) for party in (terms.by, terms.against)]
    stakes = [
        (folded(stake.words), [(effect.kind, folded(effect.text), effect.weights) for effect in stake.effects])
        for stake in (terms.stakes.by, terms.stakes.against)
    ]
    return _digest(terms.kind, sides, terms.attribute, terms.retaliation, stakes, folded(terms.stakes.summary))


def pause_subject(pause: p.Pause) -> str:
    """The same for a choice, or a lone throw: a dash, a call on the spirits or a question to the oracle."""
    asked = folded(pause.key or pause.question) if pause.topic == "oracle" else ""
    return _digest(pause.topic, pause.who, _about(pause), asked)


def _about(pause: p.Pause) -> str:
    """What else tells two pauses apart. A change here changes the dice and choices of saved games."""
    match pause:
        case p.CaptivePick(captive=about) | p.FindPick(finder=about) | p.ObjectPick(meddler=about):
            return about
        case p.PromisePick(fact=about) | p.BreachPick(fortress=about) | p.ThreatPick(attribute=about):
            return about
        case p.WreckPick():
            return pause.captor or ""
        case p.PlainRoll() | p.OracleRoll() | p.AttributePick() | p.DrawPick() | p.RetaliatePick():
            return ""
        case p.ButtInPick() | p.DashWayPick() | p.GiftPick():
            return ""
    assert_never(pause)


def attempt(state: State, subject: str) -> str:
    """The subject with how often it has been tried, since a second try on one branch has dice of its own."""
    return f"{subject}:{state.tries.get(subject, 0)}"


def next_throw(state: State) -> str:
    """The name, for `seeded_dice`, of the throw that is waited for."""
    if state.contest:
        return f"{state.contest.attempt}:{state.contest.rolls}"
    return attempt(state, pause_subject(state.pauses[0]))


def next_choice(state: State) -> str:
    """The same for the choice that is waited for, so that an NPC is as steady as the dice."""
    pause = state.pause
    assert pause is not None
    if state.contest:
        return f"{pause_subject(pause)}:{next_throw(state)}"
    held = state.characters[pause.captive].condition.captivity if pause.topic == "captive" else None
    if state.last and pause.topic in ("retaliate", "captive", "wreck", "breach") and not (held and held.nights):
        return f"{pause_subject(pause)}:{state.last.attempt}"
    return f"{pause_subject(pause)}:{state.day}"
