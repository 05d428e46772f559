"""What someone answers, and what they look like, with no model."""

import re
from collections.abc import Mapping

from sixes.adventure import marks
from sixes.adventure.mark_types import Slot
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Topic
from sixes.gm.english import subjects_in
from sixes.gm.keyless.line import Line
from sixes.gm.offers import telling, topics
from sixes_engine.commands import Command, Say
from sixes_engine.words import listed, money
from sixes_narrator.storyteller.read_aloud import flavour

_ABOUT = re.compile(r"\babout (.{2,80}?)\W*$", re.I)
# Words that bring up no subject.
_SMALL_TALK = subjects_in("""
    ask talk speak chat greet say tell hello hi hey good morning evening day news rumour rumor gossip hear heard
    know anything something else going happening new lately question word approach introduce please sir madam around
    help advice think friend try wave nod bow walk strike conversation sit
""")


def answer(progress: Progress, person_id: str, line: Line) -> list[Command]:
    """The topic that the words bring up, the next untold one for small talk, or else a brush-off."""
    who = progress.who(person_id)
    person, known = progress.state.characters[who], topics(progress, person_id)
    asked = line.subjects - subjects_in(f"{person.name} {person.calling} {person.people}")
    fresh = [key for key in known if not progress.mark(key)]
    if key := _brought_up(progress, known, asked):
        return telling(progress, key, known[key], who)
    wares = progress.site.wares
    if wares and (line.cues["prices"] or any(line.count(subjects_in(each)) for each in wares)):
        return [Say(f"{person.name} points out what is to be had here: {prices(progress, line)}.")]
    if "thank" in asked:
        return []
    if fresh and not asked - _SMALL_TALK:
        return telling(progress, fresh[0], known[fresh[0]], who)
    about = found[1] if (found := _ABOUT.search(line.text)) and not line.speech else ""
    words = flavour(
        "reply", person.name, progress.mark(marks.BRUSH_OFFS),
        about=about or (line.speech if len(line.speech) < 60 else ""),
        mood="hostile" if progress.bears_grudge(who) else "evasive",
        people=person.people, calling=person.calling, pronouns=person.pronouns,
    )  # fmt: skip
    return [Say(words, who, "speech"), progress.counting(marks.BRUSH_OFFS)]


def prices(progress: Progress, line: Line) -> str:
    """Of the wares that the line names, or else of them all."""
    wares = progress.site.wares
    named = [each for each in wares if line.count(subjects_in(each))]
    return listed(f"{each} at {money(wares[each])}" for each in named or wares)


def _brought_up(progress: Progress, known: Mapping[Slot[bool], Topic], asked: set[str]) -> Slot[bool] | None:
    """By a topic's `about`, or less surely by its own words. Of two as good, one that is yet to be heard."""

    def score(key: Slot[bool]) -> tuple[int, bool]:
        cues = sum(bool(cue) and cue <= asked for cue in (subjects_in(progress.words(w)) for w in known[key].about))
        shared = (asked - _SMALL_TALK) & subjects_in(progress.words(known[key].says))
        telling_words = len(shared) if 2 * len(shared) >= len(asked - _SMALL_TALK) else 0
        return 10 * cues or min(telling_words, 9), not progress.mark(key)

    best = max(known, key=score, default=None)
    return best if best and score(best)[0] else None


def description(progress: Progress, who: str, person_id: str | None) -> str:
    """Their `look`, or else what anyone could see of their sheet."""
    person = progress.state.characters[who]
    look = progress.words(progress.person(person_id).look) if person_id else ""
    plain = f"{person.name}: {' '.join(filter(None, [person.people.title(), person.calling]))}."
    return " ".join(filter(None, [look or plain, f"Carrying: {listed(person.gear)}." if person.gear else ""]))
