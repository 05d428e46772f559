"""The world's memory: what in the ledger is still open between the players and anyone else, and its return."""

from dataclasses import dataclass, replace
from itertools import islice

from sixes.adventure import marks
from sixes.adventure.open_road.company import can_raise, engage, is_minor, provide, raise_money
from sixes.adventure.open_road.templates import (
    Template,
    filled,
    found_in,
    in_turn,
    scene,
    templates,
    until_settled,
    ways_of,
)
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter, Site
from sixes.cast import PEOPLES
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.commands import Record
from sixes_engine.game.stakes import Fact, FactStatus
from sixes_engine.words import money

# Past this many open threads, the oldest grudges and secrets are let lapse. Debts, promises and deaths never are.
MOST_THREADS = 16
MOST_IN_AN_ADVENTURE = 2
_STATUSES: dict[str, FactStatus] = {"kept": "kept", "broken": "broken", "buried": "closed"}
# By the kind of fact: the thread if a player is its `who`, and the thread if a player is its `whom`.
_KINDS: dict[str, tuple[marks.ThreadKind | None, marks.ThreadKind | None]] = {
    "debt": ("creditor", "debtor"),
    "promise": ("promised", "promiser"),
    "grudge": ("score", "grudge"),
    "secret": ("secret", None),
    "death": (None, "kin"),
}


@dataclass(frozen=True)
class Thread:
    """`kind` is the `where` of its templates. `other` is the NPC concerned, and `origin` the scene it began in."""

    kind: marks.ThreadKind
    fact: Fact
    other: str | None
    origin: str

    @property
    def pressing(self) -> bool:
        return self.kind in ("creditor", "collector", "grudge")


def _thread(state: State, fact: Fact, origin: str) -> Thread | None:
    who, whom = (state.characters.get(each or "") for each in (fact.who, fact.whom))
    mine = bool(who and who.is_pc)
    player, other = (who, whom) if mine else (whom, who)
    kind = _KINDS.get(fact.kind, (None, None))[not mine]
    if not kind or fact.status != "open" or not player or not player.is_played:
        return None
    if player.status == "dead" or (other and (other.is_pc or other.people == "beast")):
        return None
    if kind not in ("kin", "secret") and (other is None or other.status == "dead"):
        return Thread("collector", fact, None, origin) if kind == "creditor" else None
    return Thread(kind, fact, other.id if other else None, origin)


def threads(state: State) -> list[Thread]:
    """The open threads that have been noted, oldest first. It reads no more of the ledger than those."""
    noted = marks.THREAD_ORIGIN.every(state).items()
    return [thread for fact_id, origin in noted if (thread := _thread(state, state.facts[fact_id], origin))]


def take_note(run: Run) -> None:
    """On leaving a scene, note the threads that began in it, and forget what is over or was only of use there."""
    state = run.state
    fresh = list(islice(state.facts.values(), marks.FACTS_READ.read(state), None))
    found = [*threads(state), *filter(None, (_thread(state, fact, state.scene.place) for fact in fresh))]
    # A plot may yet turn on a secret, so nothing lapses in the middle of one.
    spare = max(len(found) - MOST_THREADS, 0) if Progress(state).adventure.endless else 0
    lapsed = [each for each in found if each.fact.kind in ("grudge", "secret")][:spare]
    changes = [marks.THREAD_ORIGIN[fact_id].cleared() for fact_id in marks.THREAD_ORIGIN.every(state)]
    changes += [marks.THREAD_ORIGIN[each.fact.id].to(each.origin) for each in found if each not in lapsed]
    hints = [fact for fact in fresh if fact.kind == "hint" and is_minor(state, fact.whom)]
    run.play(*(Record(replace(fact, status="closed")) for fact in (*hints, *(each.fact for each in lapsed))))
    run.play(Progress(state).marking(*changes, marks.FACTS_READ.to(len(state.facts))))


def ripe(state: State, just_left: tuple[str, ...] = ()) -> list[Thread]:
    """The threads whose people are at liberty to turn up, and are not among those `just_left` behind.

    A debtor who could not pay keeps out of the way.
    """
    return [
        each
        for each in threads(state)
        if each.other not in just_left and (not each.other or state.characters[each.other].status != "captive")
        if each.kind != "debtor" or can_raise(state, each.other or "", each.fact.weights)
    ]


def in_passing(run: Run, site: Site) -> Site | None:
    """Now and then, a quiet authored scene with a thread from before the adventure in it, which can be ignored."""
    progress = Progress(run.state)
    quiet = not site.obstacles and site.setting not in ("ship", "cell") and not any(m.trouble for m in site.matters)
    at_ease = all(each.status == "free" and not each.condition.hunted for each in progress.players)
    recalled = progress.mark(marks.THREADS_RECALLED)
    if not (quiet and at_ease) or progress.arrivals < 3 or recalled >= MOST_IN_AN_ADVENTURE:
        return None
    earlier = set(islice(run.state.facts, progress.mark(marks.EARLIER_FACTS)))
    plot = {progress.who(person) for person in progress.adventure.people} - {""}
    found = [each for each in ripe(run.state) if each.fact.id in earlier and each.other not in plot]
    if not found or progress.luck("thread", 4):
        return None
    run.play(progress.counting(marks.THREADS_RECALLED))
    return with_thread(run, site, found[progress.luck("which thread", len(found))], "hai", site.act - 1, False)


def with_thread(run: Run, site: Site, thread: Thread, locals_: str, grade: int, insistent: bool = True) -> Site:
    """The scene with the thread's people and matter added. Unless it is `insistent`, it is not trouble."""
    fact, key = thread.fact, in_turn(run, thread.kind, found_in(thread.kind))
    template, other = templates()[key], run.state.characters.get(thread.other or "")
    ((part, calling),) = template["cast"].items()
    if thread.kind == "kin" and other and other.people in PEOPLES:
        calling = f"{other.people} {calling}"
    who = other if other and calling == "again" else engage(run, calling, locals_, grade, (thread.other or "",))
    words = {"sum": money(fact.weights), "what": fact.text.rstrip(".").replace('"', "'"), "origin": thread.origin}
    words["dead"] = run.state.name(thread.other or "")
    made = scene(key, {part: who}, words)
    origin = f" {filled(template['origin'], words)}" if thread.origin and "origin" in template else ""
    matter = _settling(made.matters[0], fact, template, insistent)
    if thread.kind == "debtor":
        raise_money(run, who.id, fact.weights)
    provide(run, made)
    # The part is named for the fact, since what has been heard is marked by part, and to keep clear of the plot's.
    own = f"thread-{fact.id}"
    made = until_settled(replace(made, matters=(replace(matter, id=own, against=(own,)),)))
    return replace(
        site,
        text=f"{site.text}\n\n{made.text}{origin}",
        again=f"{site.again or site.text}\n\n{made.text}{origin}",
        people=(*site.people, own),
        matters=(*site.matters, *made.matters),
        cast={**site.cast, own: made.cast[part]},
    )


def _settling(matter: Matter, fact: Fact, template: Template, insistent: bool) -> Matter:
    """The matter with what becomes of the fact on `win`, on `lose`, and by any way that says otherwise."""
    ways = (
        replace(way, settles=_STATUSES[written["settles"]]) if "settles" in written else way
        for way, written in zip(matter.ways, ways_of(template), strict=True)
    )
    return replace(
        matter,
        thread=fact.id,
        trouble=matter.trouble and insistent,
        ways=tuple(way for way in ways if insistent or way.kind in (None, "conflict")),
        win=replace(matter.win, settles=_STATUSES[template["settles"]["win"]]),
        lose=replace(matter.lose, settles=_STATUSES[template["settles"]["lose"]]),
    )
