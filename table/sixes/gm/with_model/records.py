"""What a telling may leave in the game: a trifle, a fact, a thread, and what a person has decided."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from sixes.adventure.progress import Progress
from sixes.gm.english import subjects_in
from sixes.gm.plans import grudge, told, word_given
from sixes.gm.with_model import belongings, company, limits
from sixes.gm.with_model.newcomers import meant
from sixes.play.run import Run
from sixes_engine.commands import Record
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Fact
from sixes_narrator.llm import Reply
from sixes_narrator.llm.prompt import clip
from sixes_narrator.llm.replies import plain
from sixes_prompts.directions import direction

_MOST_RECORDS = 4
_LONGEST = 80
_LONGEST_NAME = 6
_SOMEONE_DOES = re.compile(r"([A-Z]\w+(?: [A-Z]\w+)*) [a-z]+s \w+ \w")
_I_DO = re.compile(r"(?:I|you|he|she|we|they) \w", re.I)
_ONLY_SPOKEN = re.compile(r"(?:advice|information|knowledge|news|warning|hint)(?: (?:on|about|of) |$)", re.I)

# Each is given the words, and whoever has spoken.
Keeper = Callable[[Run, str, str], None]


def _trifles(run: Run, words: str, who: str) -> None:
    for thing in _things_in(run, words):
        belongings.gain(run, thing, who)


def _picked_up(run: Run, words: str, who: str) -> None:
    _trifles(run, words, "")


def _altered(run: Run, words: str, who: str) -> None:
    for thing in _things_in(run, words):
        belongings.alter(run, thing)


def _things_in(run: Run, words: str) -> list[str]:
    """A small model puts its gesture, its advice or a person here. That is not worth losing its reply for."""
    people, things = run.state.characters.values(), limits.things_named(words)
    doer = _SOMEONE_DOES.match(words)
    retold = _I_DO.match(words) or (doer and any(doer[1] in each.name for each in people))
    if retold or (words.endswith(".") and any(len(each.split()) > _LONGEST_NAME for each in things)):
        return []
    things = [each for each in things if not _ONLY_SPOKEN.match(each)]
    return [each for each in things if not any(_stands_for(each, person) for person in people)]


def _stands_for(words: str, person: Character) -> bool:
    """A trade's last word is the person, and any other may be a thing: "seller", but not "lamp"."""
    said, trade = subjects_in(words), subjects_in(person.calling)
    wares = trade - subjects_in(person.calling.rpartition(" ")[2])
    return said <= subjects_in(f"{person.name} {person.people}") | trade and not said <= wares


def _fact(run: Run, words: str, who: str) -> None:
    run.play(told(Progress(run.state).actor.id, words, who or None))


def _agreement(run: Run, words: str, who: str) -> None:
    _fact(run, f"{run.state.name(who)} has agreed: {words}", who)


def _likest(run: Run, words: str) -> tuple[Fact | None, int]:
    """The open thread that is mostly these words, apart from names, and how many are open."""
    said = subjects_in(words) - subjects_in(" ".join(each.name for each in run.state.characters.values()))
    found = [each for each in run.state.facts.values() if each.kind == "thread" and each.status == "open"]
    best = max(found, key=lambda each: len(said & subjects_in(each.text)), default=None)
    return best if best and 2 * len(said & subjects_in(best.text)) > len(said) else None, len(found)


def _thread(run: Run, words: str, who: str) -> None:
    same, count = _likest(run, words)
    if not same and count < limits.MOST_THREADS:
        run.play(Record(Fact("", "thread", Progress(run.state).actor.id, who or None, words)))


def _want(run: Run, words: str, who: str) -> None:
    _thread(run, f"{run.state.name(who)} asks a favour ({words.rstrip('.')})", who)


def _promised(run: Run, words: str, who: str) -> None:
    _thread(run, word_given(run.state, who, words), who)


def _settled(run: Run, words: str, who: str) -> None:
    if thread := _likest(run, words)[0]:
        run.play(Record(replace(thread, status="kept")))


def _grudge(run: Run, words: str, who: str) -> None:
    run.play(*grudge(run.state, who, Progress(run.state).actor.id, words))


def _following(run: Run, words: str, who: str) -> None:
    company.go_along(run, who)


def _staying(run: Run, words: str, who: str) -> None:
    company.stay(run, who)


def _left_behind(run: Run, words: str, who: str) -> None:
    progress = Progress(run.state)
    if (found := meant(progress, words)) and found.id in progress.company:
        company.stay(run, found.id)


def _leaving(run: Run, words: str, who: str) -> None:
    company.walk_away(run, who, words)


def _gone(run: Run, words: str, who: str) -> None:
    if found := meant(Progress(run.state), words):
        company.walk_away(run, found.id)


BY_THE_NARRATOR: dict[str, Keeper] = {
    "the player takes an object along": _trifles,
    "an object of theirs is altered, and is now called this": _altered,
    "a lasting fact": _fact,
    "a thread to follow": _thread,
    "the player leaves this companion or captive here": _left_behind,
    "this person goes away": _gone,
    "a thread is settled": _settled,
}
BY_A_PERSON: dict[str, Keeper] = {
    "I hand over or lend an object": _trifles,
    "they pick up an object that nobody would miss": _picked_up,
    "an object of theirs is altered, and is now called this": _altered,
    "I agree to something": _agreement,
    "I ask a favour": _want,
    "they have promised me something": _promised,
    "a thread is settled": _settled,
    "I now bear a grudge": _grudge,
    "I go along with them from now on": _following,
    "I stop going along, and stay here": _staying,
    "they leave this other companion here": _left_behind,
    "I walk away, to the place of this name if any": _leaving,
}


def field(keepers: Mapping[str, Keeper]) -> tuple[Any, Any]:
    """For a reply: a short list of these kinds of record."""
    what = Field(description=direction("blank.record"))
    fields: dict[str, Any] = {"kind": (Literal[tuple(keepers)], ...), "what": (str, what)}
    entry = create_model("Record", __base__=Reply, **fields)
    return Annotated[list[entry], Field(max_length=_MOST_RECORDS)], ...  # type: ignore[valid-type]


def keep(run: Run, given: Iterable[Mapping[str, str]], who: str = "") -> None:
    """Raises `Refused` for a record that the story may not have told."""
    keepers = BY_A_PERSON if who else BY_THE_NARRATOR
    for each in given:
        keeper, words = keepers[each["kind"]], clip(plain(each["what"]), _LONGEST)
        if subjects_in(limits.unless_nothing(words)) or keeper in (_following, _staying, _leaving):
            keeper(run, words, who)
