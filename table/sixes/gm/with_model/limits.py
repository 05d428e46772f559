"""What a model may add to the game unasked by the dice, and how much of it."""

import re
from collections.abc import Iterable
from itertools import chain

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter, Site
from sixes.gm.english import subjects_in, words_of
from sixes.play.run import Run
from sixes_engine import Refused
from sixes_engine.game.stakes import Effect
from sixes_engine.words import SILVER, folded

# Between rests: newcomers with a purse, contests with invented opponents that give Glory, and things picked up.
RATIONS: dict[marks.Ration, int] = {"purses": 6, "spoils": 3, "trifles": 8}
MOST_PARTNERS = 2
MOST_IN_COMPANY = 4
MOST_THREADS = 8
MOST_FOR_A_SALE = 3 * SILVER
_MOST_THINGS = 4
_LONGEST_THING = 50
_MONEY = re.compile(
    r"^\d|^weight$|\d ?(?:gold|gp|silver)|\b(?:coins?|money|weights|change$|(?:gold|silver)(?: pieces?)?$)"
)
_NEXT_THING = re.compile(r"(?:,| and|, and) (?=(?:an?|the|some) )")
_FOR_SEVERAL = re.compile(r"^[^,]* for [^,]* and the [^,]*$")
_IMITATION = re.compile(r"\b(?:copy|copied|forged|false|fake|counterfeit|imitation|replica|toy)\b", re.I)
_NOTHING = re.compile(r"(?:nothing|none|nobody|no \w+|n/a)(?:,? (?:yet|at all|for now))?\W*", re.I)


class Declined(Refused):
    """The ruling was a fair one, and the game says no. The player is told, and the model is not asked again."""


def rationed(run: Run, what: marks.Ration) -> bool:
    """Take one of today's, if any is left."""
    progress, day = Progress(run.state), run.state.day
    tally = progress.mark(marks.RATIONED[what])
    used = tally.used if tally.day == day else 0
    if used < RATIONS[what]:
        run.play(progress.marking(marks.RATIONED[what].to(marks.Tally(day, used + 1))))
    return used < RATIONS[what]


def thing_named(words: str) -> str:
    """As it would be written on a sheet."""
    return re.sub(r"^(?:an?|the|some|his|her|their|my|your) ", "", " ".join(words.split()).rstrip("."), flags=re.I)


def things_named(words: str) -> list[str]:
    """Each of "rope; lamp", or of "a rope and a lamp".

    "A hook and eye" is one thing, and so is "papers for Dorrin and the crew".
    """
    lists = (([each] if _FOR_SEVERAL.search(each) else _NEXT_THING.split(each)) for each in words.split(";"))
    parts = chain.from_iterable(lists)
    return [*dict.fromkeys(filter(None, map(thing_named, parts)))][:_MOST_THINGS]


def _is_imitation(thing: str) -> bool:
    return bool(_IMITATION.search(thing))


def one_of(things: Iterable[str], words: str) -> str:
    """The nearest thing whose name holds all these words, or is all in them, if any. A copy is another thing."""
    said = subjects_in(words)
    things = (each for each in things if _is_imitation(each) == _is_imitation(words))
    found = [each for each in things if said and (said <= subjects_in(each) or subjects_in(each) <= said)]
    return min(found, key=lambda each: len(subjects_in(each) ^ said), default="")


def is_money(thing: str) -> bool:
    return bool(_MONEY.search(folded(thing)))


def all_sites(progress: Progress) -> tuple[Site, ...]:
    """The present one may be made, and so not among the adventure's."""
    return (*progress.adventure.scenes.values(), progress.site)


def prizes_of(matter: Matter) -> list[Effect]:
    """The things and passages that winning it gives."""
    return [each for each in matter.win.effects if each.kind in ("item", "passage")]


def pays_money(matter: Matter) -> bool:
    return any(each.kind == "gold" for each in matter.win.effects)


def check_invented(progress: Progress, thing: str) -> None:
    """An invented thing is only words: it is not money, gear with a bonus, or anything that the adventure holds."""
    sites = all_sites(progress)
    prizes = [each for site in sites for matter in site.matters for each in prizes_of(matter)]
    held = [*(thing_named(each.text) for each in prizes), *(ware for site in sites for ware in site.wares)]
    if not subjects_in(thing) or len(thing) > _LONGEST_THING or thing.startswith(f"{progress.actor.name} "):
        raise Refused("a thing needs a name of a few words")
    if is_money(thing):
        raise Refused("money can only be won from someone who has it")
    words = f" {' '.join(words_of(thing))} "
    passes_for_one = any(f" {' '.join(words_of(each))} " in words for each in held) and not _is_imitation(thing)
    names = (*held, *(each.key for each in prizes))  # A passage's key is its short name, such as "berth".
    if passes_for_one or folded(thing) in (*progress.state.tables.gear, *map(folded, names)):
        raise Refused(f"there is no {thing} to be had in that way")


def is_only_words(progress: Progress, thing: str) -> bool:
    try:
        check_invented(progress, thing)
    except Refused:
        return False
    return True


def most_for_a_sale(progress: Progress, thing: str) -> int:
    """What a buyer gives with no haggling. A ware never fetches over half of its price."""
    prices = (site.wares[thing] for site in all_sites(progress) if thing in site.wares)
    return min([MOST_FOR_A_SALE, *(max(price // 2, 1) for price in prices)])


def unless_nothing(words: str) -> str:
    """Empty, for what a small model writes in a blank that it has no use for."""
    return "" if _NOTHING.fullmatch(words) else words
