"""What a model is told of the story so far, beyond the contest or the moment in hand."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from sixes.play.history import History
from sixes.play.lore import lore_for
from sixes.play.records import Ref
from sixes.story.passages import Bout, Moment, Opening, latest, present_scene
from sixes.story.view import View
from sixes_engine.events import Ended, Event, Opened, Said
from sixes_engine.view import PLAYERS
from sixes_narrator.brief.sentences import verdict
from sixes_narrator.brief.shapes import Brief
from sixes_narrator.brief.stakes import award

_MOVES_REMEMBERED = 12
_LINES_REMEMBERED = 5
_TELLINGS_NOT_TO_REPEAT = 60
_MOST_LORE_TOKENS = 2_000


def with_context(brief: Brief, history: History, ref: Ref, room: int) -> Brief:
    """The brief for the contest that reaches `ref`, with the players' plans and what led up to it.

    Its lore takes a part of the prompt's `room`, in tokens.
    """
    plans, first = plans_for(history, ref)
    cast = tuple(replace(each, plan=plans.get(each.id, "")) for each in brief.cast)
    recap = just_said(history, first)
    if (opening := present_scene(View(history, first.move, PLAYERS))).take:
        brief = replace(brief, description=opening.description)
    at_issue = "\n".join([brief.stakes, *brief.wants, *plans.values()])
    around = "\n".join([brief.place, brief.description, *(each.name for each in cast), *recap])
    lore = lore_for(View(history, ref.move, PLAYERS), at_issue, min(room // 6, _MOST_LORE_TOKENS), around)
    return replace(brief, cast=cast, recap=recap, heard=heard(history), lore=tuple(lore))


def plans_for(history: History, ref: Ref) -> tuple[dict[str, str], Ref]:
    """What each player did that led to the contest that reaches `ref`, and where the earliest of that stands."""
    plans: dict[str, str] = {}
    first = _opening(history, ref)
    for at, event in _leading_up(history, first):
        if isinstance(event, Ended):
            break
        if isinstance(event, Said) and event.kind == "action" and event.who:
            plans, first = {event.who: event.text} | plans, at
    return plans, first


def _opening(history: History, ref: Ref) -> Ref:
    number, events = ref.move, history.events(ref.move)[: ref.event + 1]
    while not (places := [place for place, event in enumerate(events) if isinstance(event, Opened)]):
        number = history.moves[number].parent
        events = history.events(number)
    return Ref(number, places[-1])


def _leading_up(history: History, opened: Ref) -> Iterator[tuple[Ref, Event]]:
    """The events since a contest was called for, the latest first. A meddler may have held it up for some moves."""
    number, events = opened.move, history.events(opened.move)[: opened.event]
    while True:
        yield from ((Ref(number, place), event) for place, event in reversed(list(enumerate(events))))
        number = history.moves[number].parent
        if not any(pause.topic in ("butt_in", "object") for pause in history.state(number).pauses):
            return
        events = history.events(number)


def just_said(history: History, before: Ref) -> tuple[str, ...]:
    """The last things said and done in this scene, as the players were shown them, oldest first."""
    lines: list[str] = []
    for passage in latest(View(history, before.move, PLAYERS), _MOVES_REMEMBERED):
        match passage if passage.ref < before else None:
            case Opening():
                lines.clear()
            case Moment(text=text, step=step, speaker=speaker) if text and not (
                isinstance(step.event, Said) and step.event.unwitnessed
            ):
                acted = isinstance(step.event, Said) and step.event.kind == "action" and step.event.who
                name = step.after.name(acted) if acted else speaker
                lines.append(f"{name}: {text}" if name else text)
            case Bout(offstage=False, take=take, record=record) if take:
                lines += [*(line.text for line in take.lines[-2:]), award(record)]
            case Bout(record=record) if record.recorded:
                lines += [verdict(record), award(record)]
    return tuple(filter(None, lines))[-_LINES_REMEMBERED:]


def heard(history: History) -> tuple[str, ...]:
    """A model's latest lines in this game, on any branch and in any take."""
    takes = (take for told in reversed(list(history.takes.values())) for take in told.values())
    latest = islice((take for take in takes if take.by_model), _TELLINGS_NOT_TO_REPEAT)
    return tuple(line.text for take in latest for line in take.lines if line.author == "model")
