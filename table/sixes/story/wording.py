"""The words round a passage, which are the same on the page and in every export."""

import re
from datetime import date

from sixes.play.records import NoteKind, Take
from sixes.story.passages import Bout, Moment
from sixes_engine import State
from sixes_engine import events as e
from sixes_engine.game.contest import Contest, SideName
from sixes_engine.game.things import Force
from sixes_engine.words import capital
from sixes_narrator.brief import sentences

NOTE_LABELS: dict[NoteKind, str] = {"note": "Note", "talk": "Table talk", "secret": "GM's secret"}


def curly(text: str) -> str:
    """Typographic quotes, for a narrator's prose."""
    text = re.sub(r'(^|[\s(\[—])"', r"\1“", text).replace('"', "”")
    return re.sub(r"(^|[\s(\[—“])'", r"\1‘", text).replace("'", "’")


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def side_name(state: State, contest: Contest, side: SideName) -> str:
    party = contest.terms.party(side)
    if party.thing and contest.kind != "combat":
        return capital(state.name(party.thing))
    return capital(state.names(contest.side(side).ids or party.members))


def headline(bout: Bout) -> str:
    """Who met whom, in a few words."""
    state, terms = bout.record.after, bout.record.terms
    by, against = (
        sentences.named(state, party.thing)
        if party.thing and terms.kind != "combat"
        else state.names(party.members)
        for party in (terms.by, terms.against)
    )
    return f"{capital(by)} against {against}"


def bout_title(bout: Bout) -> str:
    terms, start = bout.record.terms, bout.record.start
    # The solo GM calls a contest friendly, however bitter, when it has no Glory left to give.
    friendly = terms.friendly and not terms.key
    kind: str = "retaliation" if terms.retaliation else "friendly" if friendly else terms.kind
    kind = "boarding" if terms.kind == "combat" and terms.by.thing else "getaway" if terms.getaway else kind
    played = start or (terms if bout.record.recorded else None)
    means = f" in {played.attribute.title()}" if played and played.attribute and played.kind != "combat" else ""
    return f"{headline(bout)} · {kind}{means}"


def force_words(force: Force) -> str:
    """A force's present strength, in a line."""
    parts = [
        f"{force.people.title()} {force.kind}",
        f"{force.size:,} strong",
        f"{force.points:,} of {force.full:,} points" if force.full else "",
        f"{force.train.armament} × {force.train.pieces}" if force.train else "",
        force.fate if force.fate != "ready" else "",
    ]
    return " · ".join(filter(None, parts))


def byline(take: Take | None) -> str:
    if take is None:
        return ""
    players = any(line.author == "player" and line.text for line in take.lines) and "players" not in take.narrator
    return f"Told by {take.narrator}" + (", with the players' own words" if players else "")


def offstage_line(bout: Bout) -> str:
    """A rival's turn, in one line."""
    record, terms = bout.record, bout.record.terms
    assert record.ended is not None
    rival = terms.by.members[0]
    glory = record.after.characters[rival].glory - record.before.characters[rival].glory
    result = "succeeds" if record.ended.winner == "by" else "fails"
    gain = f", for {glory} Glory" if glory > 0 else ""
    return f"Meanwhile {record.after.name(rival)} tries {terms.stakes.by.words or 'for Glory'}, and {result}{gain}."


def choice_words(moment: Moment) -> str:
    """Who chose what, where it was not simply a player's click."""
    chose, state = moment.step.event, moment.step.after
    if not isinstance(chose, e.Chose):
        return ""
    if chose.reason:
        mark = " The words are a model's." if chose.decider == "model" else ""
        return f"{capital(state.names(chose.who[:1]))}: “{chose.reason}” ({chose.label}.{mark})"
    return (
        f"The GM rules for {state.names(chose.who)}: {sentences.stop(chose.label)}" if chose.decider == "gm" else ""
    )


def roll_off_words(moment: Moment) -> str:
    rolled, contest = moment.step.event, moment.step.before.contest
    if not isinstance(rolled, e.Rolled) or rolled.topic != "roll_off" or contest is None:
        return ""
    by, against = rolled.dice
    chooser = moment.step.after.names(contest.terms.party("by" if by > against else "against").members)
    return f"Roll-off, {by} to {against}: " + ("a tie." if by == against else f"the choice goes to {chooser}.")


def turn_words(bout: Bout, points: bool) -> dict[int, list[str]]:
    """What the rules did between throws, by the place of the throw that it followed."""
    turns: dict[int, list[str]] = {}
    at = -1
    for step in bout.record.steps:
        name, text = step.after.name, ""
        match step.event:
            case e.Threw():
                at += 1
            case e.Heated(who=who):
                text = f"Four of a kind: {name(who)} loses patience, and the quarrel is heated."
            case e.Left(who=runners, how=how):
                text = f"{'Fled' if how == 'fled' else 'Yielded'}: {step.after.names(runners)}."
            case e.Engaged(why=why, attribute=attribute, by=by, against=against, who=who) if why != "start":
                leads = {
                    "temper": f"It starts again in {(attribute or '').title()}",
                    "brawl": "Three of a kind while heated: it becomes a brawl, in Power",
                    "draw": f"{capital(name(who or ''))} draws a weapon: it becomes combat",
                    "wave": "The next wave steps up",
                }
                pools = f", at {by.points} against {against.points}" if points else ""
                text = f"{leads[why]}{pools}." if why in leads else ""
        if text:
            turns.setdefault(max(at, 0), []).append(text)
    return turns


def spelled(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
