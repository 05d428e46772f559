"""Finding what a finished contest was about: its matter, the way or plan that was tried, and what it avenges."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import dropwhile, islice, takewhile

from sixes.adventure.guards import GUARD_SCRIPT, ways_past
from sixes.adventure.progress import Progress, is_solo
from sixes.adventure.schema import Matter
from sixes.play.history import History
from sixes_engine.events import Ended, Event, Opened, Said
from sixes_engine.game.contest import SIDES, Party, other
from sixes_narrator.brief.record import ContestRecord
from sixes_narrator.storyteller import Quarrel
from sixes_prompts.exchanges import Script, approach, script
from sixes_prompts.storyteller_lines import Entry, entry_of

# An action leads straight to its contest, with no more than some marks and a mustering between them.
_MOST_BETWEEN = 30


def events_back(history: History, number: int) -> Iterator[Event]:
    """Those of this move and of all before it, the latest first. What rivals do off-stage is left out."""
    while number:
        if history.moves[number].kind != "offstage":
            yield from reversed(history.events(number))
        number = history.moves[number].parent


def quarrel_of(record: ContestRecord, back: Iterable[Event]) -> Quarrel:
    """`back` runs backwards from the contest's last event."""
    earlier = islice(dropwhile(lambda event: not isinstance(event, Opened), back), 1, None)
    quarrel, terms = Quarrel(), record.terms
    if terms.retaliation:
        first = next((e.terms for e in earlier if isinstance(e, Opened) and not e.terms.retaliation), terms)
        words = (first.stakes.summary, *(first.stake(side).words for side in SIDES))
        quarrel, earlier = Quarrel(avenged=next(filter(str.strip, words), "")), islice((), 0)
    if not is_solo(record.before):
        return _with_a_tables_plan(quarrel, record, next(earlier, None))
    progress = Progress(record.before)
    mine = {each.id for each in progress.players}
    side = next((each for each in SIDES if mine & set(_people(record, terms.party(each)))), None)
    if side is None or terms.sequel:
        return quarrel
    player, opponent = (terms.party(e).thing or terms.party(e).members[0] for e in (side, other(side)))
    since = takewhile(lambda event: not isinstance(event, Ended), islice(earlier, _MOST_BETWEEN))
    said = next((each.text for each in since if isinstance(each, Said) and each.kind == "action"), "")
    quarrel = replace(quarrel, player=player, opponent=opponent, renaming=progress.words)
    return _with_what_is_written(quarrel, record, progress, said, _people(record, terms.party(other(side))))


def _with_a_tables_plan(quarrel: Quarrel, record: ContestRecord, last: Event | None) -> Quarrel:
    """A plan that the GM has taken down stands just before its contest."""
    terms = record.terms
    if not (isinstance(last, Said) and last.kind == "action" and terms.kind == "conflict"):
        return quarrel
    if last.who not in (*terms.by.members, *terms.against.members):
        return quarrel
    opponent = terms.party(other(record.side_of(last.who))).members[0]
    return replace(quarrel, player=last.who, opponent=opponent, plan=last.text)


def _people(record: ContestRecord, party: Party) -> tuple[str, ...]:
    force = record.before.forces.get(party.thing or "")
    return force.members if force else party.members


def _with_what_is_written(
    quarrel: Quarrel, record: ContestRecord, progress: Progress, said: str, opponents: tuple[str, ...]
) -> Quarrel:
    terms, start = record.terms, record.start
    key = approach(start.kind, start.attribute) if start else ""
    matter = next((each for each in progress.site.matters if progress.contest_key(each.id) == terms.key), None)
    if matter:
        way = next((each for each in matter.ways if each.kind and progress.words(each.do) == said), None)
        written, taken = _script_of(matter, {key: way.exchanges} if way else {}), way is not None
        if terms.kind != "escape" and matter.against and progress.who(matter.against[0]) not in opponents[:1]:
            written = Script(written.over)  # The lines are for someone who is dead, or a captive.
    elif terms.key == progress.contest_key(f"guard:{quarrel.opponent}"):
        written, taken = script(GUARD_SCRIPT), said in ways_past(progress.state.name(quarrel.opponent)).values()
    else:
        written, taken = Script(), False
    plan = said if terms.kind == "conflict" and not taken else ""
    exchanges = written.exchanges.get(key, ()) if taken else ()
    return replace(quarrel, over=written.over, stands=written.stands, exchanges=exchanges, plan=plan)


def _script_of(matter: Matter, own: Mapping[str, Iterable[Mapping[str, str]]]) -> Script:
    if matter.script:
        return script(matter.script)
    exchanges: dict[str, tuple[Entry, ...]] = {
        key: tuple(entry_of(dict(parts)) for parts in each if parts) for key, each in own.items()
    }
    return Script(matter.over, tuple(map(entry_of, matter.stands)), exchanges)
