"""A line for each small event between the big ones, and a reaction to a single throw."""

from typing import assert_never

from sixes_engine import events as e
from sixes_engine.attributes import NEGOTIATION
from sixes_engine.game.contest import other
from sixes_engine.game.pauses import PickPause, ThreatPick
from sixes_engine.requests import LET_GO
from sixes_narrator.brief.beats import impact_of
from sixes_narrator.brief.briefing import actor_of, setting_of
from sixes_narrator.brief.record import Step, ThrowRecord
from sixes_narrator.brief.shapes import Line
from sixes_narrator.storyteller.choosing import Repertoire
from sixes_narrator.storyteller.filling import fill, scenery, slots_for

# A pool's key after "moment.", and who stand in it as {me} and {you}.
Cue = tuple[str, str | None, str | None]


def cue_of(step: Step) -> Cue | None:
    """What there is to say about this event, if it is a moment in its own right."""
    contest = step.after.contest
    match step.event:
        case e.Rested(night=night):
            return ("rest.night" if night else "rest.lull", None, None)
        case e.Changed():
            return _change(step.event)
        case e.Rolled("search" | "dash" as topic, (who,), result=row):
            return (f"{topic}.{row}", who, contest.terms.against.thing if contest else None)
        case e.Rolled("spirits", (who,), result=0):
            return ("spirits.silent", who, None)
        case e.Paused(ThreatPick(quarry)) if contest:
            return ("threat", contest.terms.by.members[0], quarry[0])
        case e.Chose(decider=decider) if decider != "rules" and isinstance(step.before.pause, PickPause):
            return _choice(step, step.event.option, step.before.pause)
        case e.Chose("gift", (who,)):
            return ("spirits.strength", who, None)
        case e.FactSet():
            return _entry(step.event)
        case e.ConditionSet():
            return _condition(step.event, bool(contest and contest.terms.getaway))
        case e.ForceSet():
            return _force(step.event)
    return None


def _change(event: e.Changed) -> Cue | None:
    match event.why:
        case "cash_in":
            return ("cash_in", event.who, None)
        case (
            "loss" | "rest" | "wounds" | "split" | "glory" | "correction" | "retaliation" | "dash" | "back_down"
            | "give_in" | "stakes" | "gift" | "ransom" | "fee" | "debt" | "capture" | "search" | "found" | "release"
            | "wreck"
        ):  # fmt: skip
            return None
    assert_never(event.why)


def _entry(event: e.FactSet) -> Cue | None:
    match event.why:
        case "contract":
            return ("contract", event.fact.who, event.fact.whom)
        case (
            "stakes" | "gift" | "ransom" | "fee" | "debt" | "noted" | "corrected" | "kept" | "broken" | "grudge"
            | "hint" | "kill" | "death"
        ):  # fmt: skip
            return None
    assert_never(event.why)


def _condition(event: e.ConditionSet, in_getaway: bool) -> Cue | None:
    match event.why:
        case "ransomed":
            return ("ransomed", event.who, None)
        case "got_away":
            return ("getaway", event.who, None)
        case "captured":
            return ("caught", event.who, None) if in_getaway else None
        case (
            "hold" | "ransom" | "recovered" | "dressed" | "loose" | "watched" | "unwatched" | "freed" | "died"
            | "hunted" | "called" | "boon" | "boon_spent" | "rest" | "correction"
        ):  # fmt: skip
            return None
    assert_never(event.why)


def _force(event: e.ForceSet) -> Cue | None:
    match event.why:
        case "mustered":
            return ("muster", event.force.id, None)
        case "armed_by_make" | "armed_by_buy" | "armed_by_capture" | "armed_by_bribe" | "armed_by_threat":
            return ("arm", event.force.id, None)
        case "left" | "combat" | "battle" | "bombardment" | "surrendered":
            return None
    assert_never(event.why)


def _choice(step: Step, option: str, pause: PickPause) -> Cue | None:
    me, contest = next(iter(pause.who), None), step.before.contest
    match pause.topic:
        case "retaliate":
            return ("retaliate.no" if option == LET_GO else "retaliate.yes", me, pause.terms.against.members[0])
        case "threat":
            return (f"threat.{option}", me, contest.terms.by.members[0]) if contest else None
        case "draw":
            return (
                ("draw.no", me, contest.side(other(pause.side)).ids[0]) if contest and option == "fists" else None
            )
        case "butt_in":
            return ("butt_in.stay_out" if option == "stay_out" else "butt_in.join", me, None)
        case "captive":
            return (f"captive.{option}", me, pause.captive) if me else None
        case "object":
            return (f"object.{option}", me, pause.meddler) if me else None
        case "promise":
            whom = step.before.facts[pause.fact].whom
            return (f"promise.{option}", me, whom) if whom and option != "stall" else None
        case "gift":
            return ("spirits.strength" if option == "strength" else "spirits.hint", me, None)
        case "wreck":
            return (f"wreck.{option}", me, None)
        case "breach":
            return (f"breach.{option}", pause.fortress, None)
        case "attribute" | "find" | "dash_way":
            return None
    assert_never(pause.topic)


def moment_line(step: Step, repertoire: Repertoire) -> Line | None:
    if (cue := cue_of(step)) is None:
        return None
    key, me, you = cue
    if _is_beast(step, me):
        return _line(step, repertoire, [f"beast.{key}"], me, you) if key.startswith("retaliate") else None
    keys = [f"moment.{key}", *(["conflict.rematch"] if key == "retaliate.yes" else [])]
    return _line(step, repertoire, keys, me, you)


def reaction(step: Step, repertoire: Repertoire) -> Line:
    """A few words on one throw, for a table that plays throw by throw."""
    before, after = step.before.contest, step.after.contest
    assert isinstance(step.event, e.Threw) and before and after
    members = before.side(step.event.side).ids
    talk = before.kind == "conflict" and before.attribute in NEGOTIATION
    family = "reaction" if talk else "reaction.force" if members else "reaction.thing"
    me = members[before.throws // 2 % len(members)] if members else None
    family = "beast.reaction" if _is_beast(step, me) else family
    return _line(step, repertoire, [f"{family}.{impact_of(ThrowRecord(step.event, before, after))}"], me, None)


def _is_beast(step: Step, who: str | None) -> bool:
    return who in step.after.characters and step.after.characters[who or ""].people == "beast"


def _line(step: Step, repertoire: Repertoire, keys: list[str], me: str | None, you: str | None) -> Line:
    state = step.after
    speaker, listener = (actor_of(state, who) if who else None for who in (me, you))
    setting = setting_of(state.scene)
    bare = bool(state.scene.description.strip())
    tags = {"people": speaker.people if speaker else "", "setting": "" if bare else setting}
    entry = repertoire.choose(*keys, tags=tags, bare=bare)
    text = fill(entry.parts["text"], slots_for(speaker, listener), scenery(setting, repertoire, bare))
    return Line(text, "storyteller", (entry.id,))
