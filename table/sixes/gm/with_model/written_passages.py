"""An adventure's written passages, mended by a model where they no longer fit what has been invented in play."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field, create_model

from sixes.adventure import marks
from sixes.adventure.made_places import is_made
from sixes.adventure.mark_types import Slot
from sixes.adventure.progress import Progress, is_solo
from sixes.gm.english import subjects_in
from sixes.gm.with_model.briefing import Briefing, leads
from sixes.gm.with_model.limits import unless_nothing
from sixes.play.game import Game
from sixes.play.history import History
from sixes.play.records import Move, Ref
from sixes.play.takes import FIRST_WORDS, moment_take
from sixes.story.view import View
from sixes_engine import State
from sixes_engine.events import Event, Said, SceneSet
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_narrator.brief.record import Step, steps_of
from sixes_narrator.brief.sentences import TOLD_KEY, WON_KEY, stop
from sixes_narrator.brief.shapes import Line
from sixes_narrator.llm import Model, Reply
from sixes_narrator.llm.guard import fault_in
from sixes_narrator.llm.replies import paragraphs
from sixes_prompts.directions import direction

_MOST_AT_ONCE = 3
# In characters.
_ROOM_TO_ANSWER = 400
# A mend may drop half of a passage's words of substance, or this many of a short one's.
_FEW_WORDS = 4
# The keys of the ledger's entries for what a model has told.
_OF_PLAY = (TOLD_KEY, WON_KEY)


class _Mending(Reply):
    most_tokens = 900
    tries = 2


@dataclass(frozen=True)
class Passages:
    """Some that are to be checked, as a part of a prompt and of its reply."""

    texts: Mapping[Ref, str]

    @property
    def listed(self) -> str:
        return "\n\n".join(f"Passage {number}: {text}" for number, text in enumerate(self.texts.values(), 1))

    @property
    def fields(self) -> dict[str, Any]:
        return {
            f"{name}_{number}": (str, Field(description=direction(f"blank.{name}")))
            for number in range(1, len(self.texts) + 1)
            for name in ("clash", "mended")
        }

    def mended(self, reply: Mapping[str, Any]) -> dict[Ref, str]:
        clashing = ((n, ref) for n, ref in enumerate(self.texts, 1) if unless_nothing(reply[f"clash_{n}"]))
        texts = {ref: paragraphs(reply[f"mended_{n}"]) for n, ref in clashing}
        return {ref: text for ref, text in texts.items() if unless_nothing(text) and text != self.texts[ref]}

    def fault(self, model: Model, reply: Mapping[str, Any]) -> str | None:
        for ref, text in self.mended(reply).items():
            if not len(self.texts[ref]) // 2 <= len(text) <= 2 * len(self.texts[ref]) + _ROOM_TO_ANSWER:
                return "a mended passage must be the whole passage, at about its own length"
            if model.settings.in_english and _is_another_story(self.texts[ref], text):
                return "a mended passage must keep the passage's own words, and add no later event"
            if fault := fault_in(model, text, self.texts[ref]):
                return fault
        return None


def _is_another_story(written: str, mended: str) -> bool:
    """Asked to mend a passage, a small model may play the adventure on by itself instead."""
    own = subjects_in(written)
    return len(own - subjects_in(mended)) > max(len(own) // 2, _FEW_WORDS)


def written_in(history: History, moves: Iterable[Move]) -> dict[Ref, str]:
    """Those that need a request of their own. A turn that the model answers has had its two."""
    found = _unchecked(history, moves)
    return {} if not found or _marked(history, max(found).move, marks.ANSWERED) else found


def left_to_the_telling(view: View) -> dict[Ref, str]:
    """Those of a turn that the model is about to answer."""
    answered = _marked(view.history, view.head, marks.ANSWERED)
    return _unchecked(view.history, _turn_to(view.history, view.head)) if answered else {}


def _unchecked(history: History, moves: Iterable[Move]) -> dict[Ref, str]:
    """Those that nothing has told yet, once a model has had a hand in the game."""
    found = {}
    for move in moves:
        before = history.state(move.parent)
        if not (is_solo(before) and marks.TYPED_TURNS.read(history.state(move.number))):
            continue
        for place, step in enumerate(steps_of(before, history.events(move.number))):
            if (text := _written(step)) and (ref := Ref(move.number, place)) not in history.takes:
                found[ref] = text
    return dict(list(found.items())[:_MOST_AT_ONCE])


def has_any(state: State, events: Sequence[Event]) -> bool:
    return any(map(_written, steps_of(state, events)))


def is_in_doubt(before: Progress, after: Progress) -> bool:
    """Whether this is the first sight of a written scene that is likely to clash with the story.

    That is one whose matters or people play has already had a hand in, or the one that it has all led up to.
    """
    site, state = after.site, before.state
    if site.id not in after.adventure.scenes or before.mark(marks.SEEN[site.id]):
        return False
    dealt_with = {each.whom for each in state.facts.values() if each.kind == "thread" or each.key in _OF_PLAY}
    written = filter(None, map(before.who, before.adventure.people))
    named = (who for who in written if state.name(who) in after.state.scene.description)
    changed = (who in (*dealt_with, *before.company) or state.characters[who].status != "free" for who in named)
    return any(changed) or any(before.result(e.id) or e.win.go in after.adventure.endings for e in site.matters)


def _written(step: Step) -> str:
    if isinstance(event := step.event, SceneSet):
        return event.scene.description if event.why == "set" and not is_made(event.scene.key) else ""
    if not isinstance(event, Said) or event.who or not marks.AT.is_set(step.before) or Progress(step.before).ending:
        return ""
    progress = Progress(step.before)
    parts = (part for each in progress.site.matters for part in (each.win, each.lose, each.give_way, *each.ways))
    return event.text if any(part and progress.words(part.text) == event.text for part in parts) else ""


def _played(history: History, number: int) -> Move:
    """The player's move that led here."""
    while (move := history.moves[number]).kind != "play" and move.parent:
        number = move.parent
    return move


def _turn_to(history: History, number: int) -> list[Move]:
    """The player's move that led here, and every move since."""
    count = history.depth[number] - history.depth[_played(history, number).parent]
    return [history.moves[each] for each in history.line(number, count)]


def _marked(history: History, number: int, flag: Slot[bool]) -> bool:
    """Whether the player's move that led here was a typed line, of which this still holds."""
    move = _played(history, number)
    before, after = history.state(move.parent), history.state(move.number)
    return marks.TYPED_TURNS.read(after) != marks.TYPED_TURNS.read(before) and flag.read(history.state(number))


def _to_add(history: History, refs: Iterable[Ref]) -> Iterator[str]:
    """What the passages have to answer for: a line that nothing else answers, or a goal in the player's words."""
    if _marked(history, last := max(refs).move, marks.BARE):
        yield direction("mend.line", words=marks.LAST_TYPED.read(history.state(last)))
    for move in _turn_to(history, last):
        before = history.state(move.parent)
        plan = marks.PLAN.read(before) if is_solo(before) and not before.contest else None
        if plan and plan.settles_a_matter and before.last and before.last.winner == "by":
            yield from (direction("mend.won", goal=stop(plan.goal)), *leads(before, plan.goal))
            return


def mend(model: Model, game: Game, written: dict[Ref, str]) -> None:
    """Give a take to each that needs one. Raises `ModelFailure`."""
    view, passages = View(game.history, max(written).move, PLAYERS_WITHOUT_GM), Passages(written)
    task = " ".join(_to_add(game.history, written))
    prompt = Briefing(model, view, passages.listed).as_game_master("mend", task=task)
    shape = create_model("Mending", __base__=_Mending, **passages.fields)
    reply = model.ask(prompt, shape, lambda given: passages.fault(model, given.model_dump()))
    show_mended(game, passages.mended(reply.model_dump()), model.settings.model)


def show_mended(game: Game, mended: Mapping[Ref, str], author: str) -> None:
    """What was written stays as its first take."""
    game.refresh()
    for ref, text in mended.items():
        if not game.history.chosen(ref):  # Otherwise a player has written their own meanwhile.
            before = game.history.state(game.history.moves[ref.move].parent)
            written = _written(list(steps_of(before, game.history.events(ref.move)))[ref.event])
            game.show(moment_take(ref, Line(written, "storyteller"), game.state, FIRST_WORDS))
            game.credit(ref, text, author)
