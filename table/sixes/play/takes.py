"""Making takes: the storyteller's for every new move, and the beats for any later telling."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain

from sixes.adventure import marks
from sixes.adventure.progress import Progress, is_solo
from sixes.play.history import History
from sixes.play.quarrels import quarrel_of
from sixes.play.records import Ref, Take, TakeLine
from sixes_engine import State
from sixes_engine.events import Chose, Ended, Event, Opened, Threw
from sixes_narrator import storyteller
from sixes_narrator.brief.beats import FEW_BEATS, MOST_BEATS, beats_like, beats_of
from sixes_narrator.brief.briefing import brief_of
from sixes_narrator.brief.record import ContestRecord, Step, steps_of
from sixes_narrator.brief.shapes import Beat, Brief, Line

STORYTELLER = "the storyteller"
FIRST_WORDS = "the table"
_REMEMBERED_SOURCES = 6_000
_MOST_REACTIONS = 14
# The most turns for the throws of one move, in a contest that is told as it goes.
_STRETCH_BEATS = 4
_EXCHANGE_BEATS = 6


def repertoire_of(history: History, state: State) -> storyteller.Repertoire:
    return storyteller.Repertoire(history.sources[-_REMEMBERED_SOURCES:], state.seed)


def steps_so_far(history: History, number: int) -> list[Step]:
    """The steps of the contest that is still under way after a move, from its opening."""
    if history.state(number).contest is None:
        return []
    events: list[Event] = []
    while not any(isinstance(event, Opened) for event in history.events(number)):
        events[:0] = history.events(number)
        number = history.moves[number].parent
    steps = steps_of(history.state(history.moves[number].parent), [*history.events(number), *events])
    return steps[_last_opening(steps) :]


def _last_opening(steps: Sequence[Step]) -> int:
    return max(place for place, step in enumerate(steps) if isinstance(step.event, Opened))


def steps_to(history: History, ref: Ref) -> list[Step]:
    """The steps up to an event, reaching back to the start of any contest that it is part of."""
    parent = history.moves[ref.move].parent
    return steps_so_far(history, parent) + steps_of(
        history.state(parent), history.events(ref.move)[: ref.event + 1]
    )


def record_ending(steps: Sequence[Step]) -> ContestRecord:
    return ContestRecord(tuple(steps[_last_opening(steps) :]))


def take_of(ref: Ref, brief: Brief, lines: Sequence[Line], narrator: str, state: State) -> Take:
    """A contest's take. While a model is still writing, `lines` may be fewer than the beats."""
    kept = tuple(
        TakeLine(line.text, line.author, beat.speaker, beat.throws, line.sources)
        for line, beat in zip(lines, brief.beats, strict=False)
    )
    return Take(ref, narrator, kept, names_in(state, (actor.id for actor in brief.cast)))


def names_in(state: State, people: Iterable[str]) -> dict[str, str]:
    return {who: state.characters[who].name for who in people if who in state.characters}


def names_mentioned(state: State, text: str) -> dict[str, str]:
    text = text.casefold()
    return {each.id: each.name for each in state.characters.values() if each.name.casefold() in text}


def moment_take(ref: Ref, line: Line, state: State, narrator: str = STORYTELLER) -> Take:
    lines = (TakeLine(line.text, line.author, sources=line.sources),)
    return Take(ref, narrator, lines, names_mentioned(state, line.text))


def first_takes(
    earlier: list[Step],
    heard: Sequence[Take],
    steps: list[Step],
    number: int,
    repertoire: storyteller.Repertoire,
    short: bool,
    back: Callable[[], Iterable[Event]],
) -> list[Take]:
    """The storyteller's telling of move `number`, whose contest may have begun in the `earlier` steps.

    What the table has `heard` of that contest from a model is not taken back. `back` gives the events before
    the move, the latest first.
    """
    takes = []
    # Throws get reactions only while their contest is unfinished; after that, its telling covers them.
    ended = max((place for place, step in enumerate(steps) if isinstance(step.event, Ended)), default=-1)
    live = [place for place, step in enumerate(steps) if isinstance(step.event, Threw) and place > ended]
    for place, step in enumerate(steps):
        ref = Ref(number, place)
        if isinstance(step.event, Ended):
            record = record_ending(earlier + steps[: place + 1])
            quarrel = quarrel_of(record, chain((each.event for each in steps[place::-1]), back()))
            takes.append(_ending(ref, record, heard, repertoire, short, quarrel))
            heard = ()
        elif isinstance(step.event, Threw):
            if place in live[-_MOST_REACTIONS:]:
                takes.append(moment_take(ref, storyteller.reaction(step, repertoire), step.after))
        elif not _goes_unspoken(step) and (line := storyteller.moment_line(step, repertoire)):
            takes.append(moment_take(ref, line, step.after))
    return takes


def _goes_unspoken(step: Step) -> bool:
    """Whether it is the decision of a sleeper, or of a player who has been typing their own part to a model."""
    event, state = step.event, step.after
    if not (isinstance(event, Chose) and is_solo(state) and marks.TYPED_TURNS.read(state)):
        return False
    deciding = (state.characters[who] for who in event.who[:1] if who in state.characters)
    return any(each.is_played or Progress(state).is_helpless(each.id) for each in deciding)


def _ending(
    ref: Ref,
    record: ContestRecord,
    heard: Sequence[Take],
    repertoire: storyteller.Repertoire,
    short: bool,
    quarrel: storyteller.Quarrel,
) -> Take:
    model = next((each.narrator for each in heard if each.by_model), None)
    told = tuple(line for each in heard for line in each.lines) if model else ()
    quarrel = replace(quarrel, exchanges=()) if told else quarrel
    take = storytellers_take(ref, record, beats_after(record, told, short, quarrel), repertoire, quarrel)
    narrator = f"{model}, and finished by {STORYTELLER}" if model else STORYTELLER
    return replace(take, narrator=narrator, lines=told + take.lines)


def storytellers_take(
    ref: Ref,
    record: ContestRecord,
    beats: tuple[Beat, ...],
    repertoire: storyteller.Repertoire,
    quarrel: storyteller.Quarrel,
) -> Take:
    brief = quarrel.led(brief_of(record, beats))
    return take_of(ref, brief, storyteller.tell(brief, repertoire, quarrel), STORYTELLER, record.after)


def _most_beats(record: ContestRecord, short: bool, quarrel: storyteller.Quarrel | None) -> int:
    """An exchange has six turns, after any stand. Plain lines have less to say, and a brawl more."""
    if short:
        return FEW_BEATS
    if quarrel is None or record.contest.heated or not quarrel.player:
        return MOST_BEATS
    answering = bool(record.throws) and record.throws[0].threw.side != record.side_of(quarrel.player)
    return _EXCHANGE_BEATS + answering if quarrel.exchanges else FEW_BEATS


def beats_after(
    record: ContestRecord, told: Sequence[TakeLine], short: bool, quarrel: storyteller.Quarrel | None = None
) -> tuple[Beat, ...]:
    """The turns that are left to tell, after any lines that were `told` as it happened."""
    spare = _most_beats(record, short, quarrel) - len(told) if record.ended else 0
    return beats_of(record, max(spare, _STRETCH_BEATS), since=sum(len(line.throws) for line in told))


def beats_for_retelling(
    record: ContestRecord, shown: Take | None, short: bool, quarrel: storyteller.Quarrel | None = None
) -> tuple[Beat, ...]:
    """The contest's beats, with every line that a player wrote in the `shown` take pinned in its place."""
    beats, lines = beats_of(record, _most_beats(record, short, quarrel)), shown.lines if shown else ()
    written = {place: line.text for place, line in enumerate(lines) if line.author == "player" and line.text}
    # What was spoken in play is in every cut, so only a line written afterwards holds a telling to its length.
    if set(written.values()) <= {beat.fixed for beat in beats}:
        return beats
    beats = beats_like(record, [(line.speaker, line.throws) for line in lines])
    return tuple(replace(beat, fixed=written.get(place, beat.fixed)) for place, beat in enumerate(beats))
