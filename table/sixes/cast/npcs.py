"""Making up an NPC from a people and a calling."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from sixes.cast.names import fresh_name
from sixes.cast.stock import Calling, Folk, callings, folks
from sixes_engine.arithmetic import rounded
from sixes_engine.attributes import ADDITIONAL, BASIC, Attribute, Points
from sixes_engine.creation import STRANGER, as_written
from sixes_engine.dice import seeded_number
from sixes_engine.game.characters import Character, Pronouns, Voice
from sixes_engine.game.temperament import TRAITS
from sixes_engine.refusal import Refused, check_range, suggestion
from sixes_engine.tables.book import BOOK
from sixes_engine.tables.shape import Tables
from sixes_engine.words import GOLD, folded
from sixes_prompts.voices import voice_of

T = TypeVar("T")

LEVELS = ("a nobody", "ordinary", "formidable", "a great power")
# By level, as percentages of an ordinary person's. A nobody's Additional Attributes are squeezed instead.
_BASIC_SCALE = (70, 100, 140, 190)
_ADDITIONAL_SCALE = {1: 100, 2: 150, 3: 240}
_PURSE_SCALE = (30, 100, 150, 300)
_GOOD = (6, 4, 2)
_EITHER: tuple[Pronouns, ...] = ("he", "she")
_PRONOUNS: tuple[Pronouns, ...] = (*_EITHER * 6, "they")


@dataclass(frozen=True, slots=True)
class _Lot:
    """The chances of one NPC. Each draw has its own label, so that none disturbs another."""

    seed: int
    people: str
    calling: str

    def number(self, *label: object) -> int:
        return seeded_number(self.seed, self.people, self.calling, *label)

    def pick(self, options: Sequence[T], *label: object) -> T:
        return options[self.number(*label) % len(options)]


def make_npc(
    people: str,
    calling: str,
    seed: int,
    *,
    taken: Container[str] = (),
    level: int = 1,
    name: str = "",
    tables: Tables = BOOK,
) -> Character:
    """A rested NPC who depends on nothing but the arguments. `level` indexes `LEVELS`.

    The calling is kept as typed, and shapes the sheet if it is, or ends in, one of `CALLINGS`. Unless a `name`
    is given, one is made whose folded form is not in `taken`. A people that only `tables` knows has its row
    from there, and a Stranger's names.
    """
    people, calling = folded(people), " ".join(calling.split())
    if people not in folks() and people not in tables.peoples:
        known = suggestion(people, {**tables.peoples, **folks()})
        raise Refused(f"An NPC cannot be made up for the people {people!r}. {known}", "Characters")
    check_range("An NPC's level", level, 0, len(LEVELS) - 1)
    folk, work = folks().get(people, folks()[STRANGER]), _work(calling)
    lot = _Lot(seed, people, folded(calling))
    row = (
        tables.peoples[people].points if people in tables.peoples else dict(zip(ADDITIONAL, folk.row, strict=True))
    )
    full = {**_basics(folk, work, level, lot), **_additional(row, folk, work, level, lot)}
    drive = max(ADDITIONAL, key=full.__getitem__) if people == STRANGER else folk.drive
    pronouns = lot.pick(_PRONOUNS, "pronouns")
    name = " ".join(name.split()) or fresh_name(folk, pronouns, lot.number("name"), taken, grand=level > 1)
    share = (2 if folk.wild else work.purse) * _PURSE_SCALE[level] * (80 + lot.number("purse") % 41)
    return replace(
        as_written(name, "npc", people, full, drive, tables=tables),
        pronouns=pronouns,
        calling=calling,
        gear=tuple(item for item in _gear(folk, work, level, lot) if item in tables.gear),
        purse=0 if people == "beast" else rounded(full["wealth"] * GOLD * share, 100**3),
        voice=replace(_voice(folk, work, lot), temperament="" if folk.wants else lot.pick(TRAITS, "temperament")),
    )


def _work(calling: str) -> Calling:
    """A "palace guard" is a guard, and a "captain of the guard" a captain."""
    head = f" {folded(calling).partition(' of ')[0]}"
    return next((work for name, work in callings().items() if head.endswith(f" {name}")), callings()[""])


def _basics(folk: Folk, work: Calling, level: int, lot: _Lot) -> dict[Attribute, int]:
    ordinary = {
        attribute: usual + 2 * (attribute == work.basic) + lot.number(attribute) % 3 - 1
        for attribute, usual in zip(BASIC, folk.basics, strict=True)
    }
    return {attribute: max(1, rounded(value * _BASIC_SCALE[level], 100)) for attribute, value in ordinary.items()}


def _additional(row: Points, folk: Folk, work: Calling, level: int, lot: _Lot) -> dict[Attribute, int]:
    training = dict(zip(work.good, _GOOD, strict=False))
    points = {}
    for attribute in ADDITIONAL:
        learned = training.get(attribute, 0) if training else 1
        worldly = 0 if folk.wild else 2
        value = row.get(attribute, 0) + worldly + learned - 2 * (attribute == work.poor) + lot.number(attribute) % 3
        value = max(1, value)
        if level:
            points[attribute] = rounded(value * _ADDITIONAL_SCALE[level], 100)
        else:
            points[attribute] = min(value, 9, 2 + rounded(value * 2, 5))
    return points if level or folk.wild else {attribute: max(3, value) for attribute, value in points.items()}


def _gear(folk: Folk, work: Calling, level: int, lot: _Lot) -> list[str]:
    if folk.wild:
        return [lot.pick(folk.arms, "arms")] if folk.arms else []
    own = {"arms": lot.pick(folk.arms, "arms"), "restraint": lot.pick(folk.restraint, "restraint")}
    picked = [lot.pick(options, "gear", place) for place, options in enumerate(work.gear)]
    gear = [own.get(item, item) for item in (picked if level else picked[:1])]
    if folk.always_armed and not set(gear) & set(folk.arms):
        gear.insert(0, own["arms"])
    return list(dict.fromkeys(gear))


def _voice(folk: Folk, work: Calling, lot: _Lot) -> Voice:
    manner = voice_of(lot.people).manner
    if folk.wants:
        first = lot.pick(folk.ploys, "ploy")
        ploys = (first, lot.pick([ploy for ploy in folk.ploys if ploy != first], "other ploy"))
        return Voice(manner, lot.pick(folk.wants, "wants"), lot.pick(folk.grudges, "grudge"), ploys)
    return Voice(
        f"{lot.pick(work.manner, 'manner')}; {manner}",
        lot.pick(work.wants, "wants"),
        lot.pick((*work.grudges, *folk.grudges), "grudge"),
        (lot.pick(work.ploys, "ploy"), lot.pick(folk.ploys, "other ploy")),
    )
