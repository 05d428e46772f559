"""A line for each small event between the big ones, and a reaction to a single throw."""

from sixes_engine import events as e
from sixes_engine.attributes import NEGOTIATION
from sixes_engine.game.contest import Pause, other
from sixes_engine.requests import LET_GO
from sixes_narrator.brief.beats import force_of
from sixes_narrator.brief.briefing import actor_of, setting_of
from sixes_narrator.brief.record import Cast, Step
from sixes_narrator.brief.shapes import Line
from sixes_narrator.storyteller.choosing import Repertoire
from sixes_narrator.storyteller.filling import fill, furniture, slots_for

# A pool's key after "moment.", and who stand in it as {me} and {you}.
Cue = tuple[str, str | None, str | None]


def cue_of(step: Step) -> Cue | None:
    """What there is to say about this event, if it is a moment in its own right."""
    contest = step.after.contest
    match step.event:
        case e.Rested(night=night):
            return ("rest.night" if night else "rest.lull", None, None)
        case e.Changed(who, "cash_in"):
            return ("cash_in", who, None)
        case e.Rolled("search" | "dash" as topic, (who,), result=row):
            return (f"{topic}.{row}", who, contest.terms.against.thing if contest else None)
        case e.Rolled("spirits", (who,), result=0):
            return ("spirits.silent", who, None)
        case e.Paused(Pause("threat", quarry)) if contest:
            return ("threat", contest.terms.by.members[0], quarry[0])
        case e.Chose(decider=decider) if decider != "rules" and step.before.pause:
            return _choice(step, step.event, step.before.pause)
        case e.Chose("gift", (who,)):
            return ("spirits.strength", who, None)
        case e.FactSet(fact, "contract"):
            return ("contract", fact.who, fact.whom)
        case e.ConditionSet(who, "ransomed"):
            return ("ransomed", who, None)
        case e.ConditionSet(who, "got_away"):
            return ("getaway", who, None)
        case e.ConditionSet(who, "captured") if contest and contest.terms.getaway:
            return ("caught", who, None)
        case e.ForceSet(force, why) if why == "mustered" or why.startswith("armed"):
            return ("muster" if why == "mustered" else "arm", force.id, None)
    return None


def _choice(step: Step, chose: e.Chose, pause: Pause) -> Cue | None:
    me, option, contest = next(iter(chose.who), None), chose.option, step.before.contest
    match chose.topic:
        case "retaliate" if pause.terms:
            return ("retaliate.no" if option == LET_GO else "retaliate.yes", me, pause.terms.against.members[0])
        case "threat" if contest:
            return (f"threat.{option}", me, contest.terms.by.members[0])
        case "draw" if option == "fists" and contest and pause.side:
            return ("draw.no", me, contest.side(other(pause.side)).ids[0])
        case "butt_in":
            return ("butt_in.stay_out" if option == "stay_out" else "butt_in.join", me, None)
        case "captive" | "object" if me:
            return (f"{chose.topic}.{option}", me, chose.about)
        case "promise" if option != "stall" and (whom := step.before.facts[chose.about].whom):
            return (f"promise.{option}", me, whom)
        case "gift":
            return ("spirits.strength" if option == "strength" else "spirits.hint", me, None)
        case "wreck":
            return (f"wreck.{option}", me, None)
        case "breach":
            return (f"breach.{option}", chose.about, None)
    return None


def moment_line(step: Step, repertoire: Repertoire) -> Line | None:
    if (cue := cue_of(step)) is None:
        return None
    key, me, you = cue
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
    return _line(step, repertoire, [f"{family}.{force_of(Cast(step.event, before, after))}"], me, None)


def _line(step: Step, repertoire: Repertoire, keys: list[str], me: str | None, you: str | None) -> Line:
    state = step.after
    speaker, listener = (actor_of(state, who) if who else None for who in (me, you))
    setting = setting_of(state.scene)
    entry = repertoire.choose(*keys, tags={"people": speaker.people if speaker else "", "setting": setting})
    text = fill(entry.parts["text"], slots_for(speaker, listener), furniture(setting, repertoire))
    return Line(text, "storyteller", (entry.id,))
