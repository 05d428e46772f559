"""The story so far as one paragraph: every capture, debt, death and ending, and the latest contests."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from sixes.adventure import marks
from sixes.adventure.progress import Progress, is_solo
from sixes.play.history import History
from sixes.play.records import Ref
from sixes.story.passages import Bout, latest
from sixes.story.view import View
from sixes.story.wording import counted
from sixes_engine import State
from sixes_engine.events import ConditionSet, FactSet, SceneSet
from sixes_engine.game.contest import other
from sixes_engine.view import PLAYERS
from sixes_engine.words import capital, listed, money
from sixes_narrator.brief.record import Step
from sixes_narrator.brief.sentences import WITHOUT_DICE, stop
from sixes_narrator.brief.stakes import aims_in, side_name
from sixes_narrator.storyteller.own_words import fitted

_MOVES_LATELY, _CONTESTS_TOLD = 40, 3
# Any that came before so many are counted, and not told.
_TURNS_TOLD = 14
_FATES = {"freed": "got free", "ransomed": "was ransomed", "died": "was killed"}
_DEBTS = {"open": "ran up", "kept": "paid", "broken": "refused to pay"}


class _Told(NamedTuple):
    ref: Ref
    place: str
    who: str
    words: str


def previously(history: History, head: int) -> str:
    """As the players saw it. It is empty until something has happened."""
    view = View(history, head, PLAYERS)
    turns = [(number, kind) for number in history.line(head) for kind in history.landmarks(number).turns]
    untold, numbers = turns[:-_TURNS_TOLD], dict.fromkeys(number for number, _ in turns[-_TURNS_TOLD:])
    bouts = [each for each in latest(view, _MOVES_LATELY) if isinstance(each, Bout) and not each.offstage]
    told = sorted(
        [
            *(e for number in numbers for e in _turns(view, number)),
            *filter(None, map(_contest, bouts[-_CONTESTS_TOLD:])),
        ]
    )
    if not told:
        return ""
    counts = listed(counted(count, kind) for kind, count in Counter(kind for _, kind in untold).items())
    sentences = [f"The earlier story has {counts} in it."] if counts else []
    for place, there in groupby(told, lambda each: each.place):
        first, *rest = _joined(there)
        sentences += [f"{_at(place)}, {first}" if place else first, *rest]
    state = history.state(head)
    if view.state.scene.place not in ("", told[-1].place) and not (is_solo(state) and Progress(state).ending):
        sentences.append(f"The story now stands {_at(view.state.scene.place).replace('At', 'at', 1)}.")
    return " ".join(capital(stop(each)) for each in sentences)


def _joined(told: Iterable[_Told]) -> Iterator[str]:
    """What befell one person, twice running, is one sentence."""
    for who, own in groupby(told, lambda each: each.who):
        deeds = [each.words for each in own]
        for at in range(0, len(deeds), 2):
            yield f"{who} {', and '.join(deeds[at : at + 2])}"


def _at(place: str) -> str:
    article, _, rest = place.partition(" ")
    return f"At {article.lower()} {rest}" if article in ("The", "A", "An") else f"At {place}"


def _turns(view: View, number: int) -> Iterator[_Told]:
    after = view.history.state(number)
    for _, steps in view.steps([number]):
        for ref, step in steps:
            if turn := _turn(step):
                yield _Told(ref, step.after.scene.place, step.after.name(turn[0]), turn[1])
            elif isinstance(step.event, SceneSet) and is_solo(after) and marks.ENDED.read(after):
                title = Progress(after).adventure.title
                yield _Told(ref, "", f"“{title}”", f"came to the ending called “{step.event.scene.place}”")


def _turn(step: Step) -> tuple[str, str] | None:
    """Who had a turn of fortune, and what it was."""
    state = step.after
    match step.event:
        case ConditionSet(who, "captured", condition) if condition.captivity:
            captor = state.name(condition.captivity.captor or "")
            return who, "was taken captive" + f" by {captor}" * bool(captor)
        case ConditionSet(who, why) if why in _FATES:
            return who, _FATES[why]
        case FactSet(fact) if fact.kind == "debt":
            again = fact.status == "open" and fact.id in step.before.facts
            verb = "was left with" if again else _DEBTS.get(fact.status, "was let off")
            to = f" to {state.name(fact.whom)}" if fact.whom else ""
            return fact.who or "", f"{verb} a debt of {money(fact.weights)}{to}"
    return None


def _contest(bout: Bout) -> _Told | None:
    """From the side of any player who was in it."""
    record, state = bout.record, bout.record.after
    if not (record.ended and (winner := record.ended.winner)):
        return None
    terms, loser = record.terms, other(winner)
    lost = _has_a_player(state, terms.party(loser).members) and not _has_a_player(
        state, terms.party(winner).members
    )
    side = loser if lost else winner
    mine, theirs = side_name(state, terms, side), side_name(state, terms, other(side))
    words = f"{'lost to' if lost else 'got the better of'} {theirs}"
    if aim := aims_in(state, terms)[side == "against"] or terms.stakes.summary.strip():
        slot, text = fitted(aim)
        words += f" in a bid {text}" if slot == "aim" else f" over {text.removesuffix('.')}"
    words += f" ({WITHOUT_DICE})" if record.recorded else ""
    return _Told(Ref(bout.ref.move, -1), record.before.scene.place, mine, words)


def _has_a_player(state: State, people: tuple[str, ...]) -> bool:
    return any(state.characters[who].is_played for who in people)
