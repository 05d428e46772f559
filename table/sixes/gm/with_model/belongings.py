"""How a telling can add to what the player carries, bring back what they have handed over, or describe it anew."""

from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.english import one_by_one, subjects_in, words_of
from sixes.gm.plans import told
from sixes.gm.with_model import limits
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.commands import Give, Record
from sixes_engine.game.stakes import Effect, Fact


def _on_loan(state: State, who: str, thing: str) -> str:
    return f"{state.name(who)} has something of yours on loan ({thing})"


def _loan(state: State, who: str, thing: str) -> Fact | None:
    words = _on_loan(state, who, thing)
    return next((each for each in state.facts.values() if (each.text, each.status) == (words, "open")), None)


def note_handed(run: Run, who: str, thing: str, lent: bool) -> None:
    """A gift can be given back. A loan can also be taken back, and is a thread until then."""
    progress = Progress(run.state)
    run.play(progress.marking(marks.GIVEN[who].to([*progress.mark(marks.GIVEN[who]), thing])))
    if lent:
        run.play(Record(Fact("", "thread", progress.actor.id, who, _on_loan(run.state, who, thing))))


def gain(run: Run, thing: str, giver: str) -> None:
    """The player picks up a trifle, or has it from a `giver`. Raises `Refused` for what only dice can get."""
    progress = Progress(run.state)
    if _comes_back(run, thing, giver) or limits.one_of(progress.actor.gear, thing):
        return
    for person in map(run.state.character, run.state.scene.present):
        own = set(person.gear) - set(progress.mark(marks.GIVEN[person.id]))
        if held := limits.one_of(own, thing):
            raise Refused(f"the {held} is somebody's, and has to be won with dice")
    singly = one_by_one(thing)
    for each in singly:
        limits.check_invented(progress, each)
    if not limits.rationed(run, "trifles"):
        raise Refused("the player has picked up enough for one day")
    run.play(*(Give(None, progress.actor.id, (Effect("item", each),)) for each in singly))


def _comes_back(run: Run, thing: str, giver: str) -> bool:
    progress = Progress(run.state)
    for who in run.state.scene.present:
        given = progress.mark(marks.GIVEN[who])
        back = limits.one_of((each for each in given if each in run.state.characters[who].gear), thing)
        loan = _loan(run.state, who, back) if back else None
        if loan or (back and who == giver):
            given.remove(back)
            run.play(Give(who, progress.actor.id, (Effect("item", back),)))
            run.play(progress.marking(marks.GIVEN[who].to(given)))
            run.play(*([Record(replace(loan, status="kept"))] if loan else []))
            return True
    return False


def alter(run: Run, name: str) -> None:
    """The carried thing that is most like this name takes it, if the player's own line spoke of that thing.

    One that the rules or the adventure know by its name keeps it, and the ledger says what has become of it.
    """
    progress, words = Progress(run.state), subjects_in(name)
    actor = progress.actor
    old = max(actor.gear, key=lambda each: len(words & subjects_in(each)), default="")
    if name in actor.gear or not old:
        return
    typed = progress.mark(marks.LAST_TYPED)
    spoken_of = subjects_in(old) & subjects_in(typed) or words_of(old)[-1] in words_of(typed)
    asked_for = words & subjects_in(old) and spoken_of
    # What is in brackets may be all that is too long for a sheet.
    new = next((each for each in (name, name.partition(" (")[0]) if limits.is_only_words(progress, each)), old)
    renamed = asked_for and new != old and limits.is_only_words(progress, old)
    if renamed:
        run.play(Give(actor.id, None, (Effect("item", old),)), Give(None, actor.id, (Effect("item", new),)))
    if not renamed or new != name:
        run.play(told(actor.id, f"{_altered(progress)}{name}"))


def _altered(progress: Progress) -> str:
    return f"Something that {progress.actor.name} carries is now this: "


def is_worked_in(progress: Progress, thing: str) -> bool:
    """Whether the ledger has it as a part of something else, such as a drug in a pie."""
    notes = (each.text for each in progress.state.facts.values() if each.text.startswith(_altered(progress)))
    return any(subjects_in(thing) & subjects_in(each.removeprefix(_altered(progress))) for each in notes)
