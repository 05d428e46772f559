"""Turning a contest into the brief that either narrator works from."""

import re
from typing import Literal

from sixes_engine import State
from sixes_engine.events import Engaged, FactSet
from sixes_engine.game.contest import SIDES, SideName, Terms
from sixes_engine.game.state import Scene
from sixes_engine.rules.contest.pools import best_item
from sixes_engine.view import PLAYERS
from sixes_engine.words import folded
from sixes_narrator.brief.beats import beats_of
from sixes_narrator.brief.memory import recall
from sixes_narrator.brief.record import ContestRecord
from sixes_narrator.brief.sentences import named, outcomes
from sixes_narrator.brief.shapes import Actor, Beat, Brief, Theme
from sixes_narrator.brief.stakes import aims_in, wants_in
from sixes_prompts.storyteller_lines import places
from sixes_prompts.voices import voice_of


def setting_of(scene: Scene) -> str:
    """The kind of place: as the scene says, or else by the first telling word of its name."""
    if scene.setting in places():
        return scene.setting
    words = re.findall(r"\w+", folded(scene.place))
    return next((name for word in words for name, place in places().items() if word in place.words), "anywhere")


def actor_of(state: State, who: str, side: SideName = "by", weapon: str = "") -> Actor:
    character = state.characters.get(who)
    if character is None:
        force = state.forces.get(who)
        return Actor(who, named(state, who), side, people=force.people if force else "", thing=True)
    voice = character.voice
    return Actor(
        who, character.name, side, character.pronouns, character.people, character.drive or "",
        voice.manner or voice_of(character.people).manner, voice.wants, voice.grudges, voice.ploys, weapon,
        calling=character.calling, temperament=voice.temperament,
    )  # fmt: skip


def brief_of(record: ContestRecord, beats: tuple[Beat, ...] | None = None) -> Brief:
    """For these `beats` of the contest, or else for all of it at the usual length. It is the players' view."""
    record = record.seen_by(PLAYERS)
    ended, terms, contest, start = record.ended, record.terms, record.contest, record.start
    before, after = record.before, record.after
    beats = beats or beats_of(record)
    cast = []
    for side in SIDES:
        party = terms.party(side)
        for who in (*party.members, *filter(None, [party.thing])):
            weapon = _weapon(record, who) if contest.wounding and who in before.characters else ""
            cast.append(actor_of(after, who, side, weapon))
    people = terms.by.members + terms.against.members
    gainers = [side for side in SIDES if terms.stake(side).effects]
    return Brief(
        kind=contest.kind,
        cast=tuple(cast),
        beats=beats,
        winner=ended.winner if ended else None,
        ending=ended.how if ended else "",
        stakes=terms.stakes.summary,
        wants=wants_in(after, terms),
        aims=aims_in(after, terms),
        worded=any(map(str.strip, (terms.stakes.summary, *(terms.stake(side).words for side in SIDES)))),
        began=(start.kind, start.attribute or "") if start else ("", ""),
        theme=_theme(terms),
        place=after.scene.place,
        description=after.scene.description,
        setting=setting_of(after.scene),
        outcomes=tuple(outcomes(_without_grudges(record), lasting=True)),
        dead=tuple(who for who in people if after.characters[who].condition.dead),
        memory=recall(before, people),
        history=_history(before, terms, beats[0]),
        demander=gainers[0] if len(gainers) == 1 else None,
    )


def _weapon(record: ContestRecord, who: str) -> str:
    """What they last stood up to fight with, since a captive has no gear left at the end."""
    for step in reversed(record.steps):
        if isinstance(event := step.event, Engaged) and who in event.by.ids + event.against.ids:
            return best_item(step.after.tables, step.after.characters[who], event.kind, event.attribute)[0]
    return ""


def _without_grudges(record: ContestRecord) -> ContestRecord:
    """A loser who is told of their own grudge ends on a threat, where they should be giving way."""
    kept = (
        step for step in record.steps if not (isinstance(step.event, FactSet) and step.event.fact.kind == "grudge")
    )
    return ContestRecord(tuple(kept))


def _theme(terms: Terms) -> Theme:
    """Only where one kind of thing is at stake, and one side is after it."""
    by, against = terms.stakes.by.effects, terms.stakes.against.effects
    kinds = {effect.kind for effect in (*by, *against)}
    kind = kinds.pop() if len(kinds) == 1 and not (by and against) else None
    return "other" if kind is None or kind == "captive" else kind


def _history(state: State, terms: Terms, first: Beat) -> Literal["", "retaliation", "grudge", "debt", "breach"]:
    if terms.sequel and terms.kind == "battle":
        return "breach"
    if terms.retaliation:
        return "retaliation"
    for fact in state.facts.values():
        if fact.status != "open":
            continue
        if fact.kind in ("debt", "promise") and (fact.whom, fact.who) == (first.speaker, first.listener):
            return "debt"
        if fact.kind == "grudge" and (fact.who, fact.whom) == (first.speaker, first.listener):
            return "grudge"
    return ""
