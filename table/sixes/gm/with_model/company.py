"""Who goes about with the player, and the steps that take someone along or leave them behind."""

from dataclasses import replace
from typing import Annotated

from sixes.actions.action import Taker
from sixes.actions.asking import Words
from sixes.actions.scenes import Leave
from sixes.adventure import marks
from sixes.adventure.made_places import left_behind, near, settling
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Site
from sixes.gm.english import subjects_in
from sixes.gm.plans import following, no_longer_following, tied_down
from sixes.gm.with_model import limits
from sixes.gm.with_model.newcomers import come_back, elsewhere, meant, passage_with, whoever
from sixes.gm.with_model.step import Done, Step
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.commands import Record, Say
from sixes_engine.words import capital


class TakeAlong(Step, do="take_along", menu="take_along"):
    """It needs no telling, so that the line's two calls are left for wherever they go."""

    who: Annotated[str, Words("Who comes")]

    def take(self, run: Run) -> Done:
        for name in _names_in(self.who):
            self._take(run, name)
        return Done()

    def _take(self, run: Run, name: str) -> None:
        before = Progress(run.state)
        known = meant(before, name) or (None if passage_with(before, name) else elsewhere(before, name))
        who = known.id if known else whoever(run, name)
        progress, person = Progress(run.state), run.state.character(who)
        if person.id in progress.company:
            return
        if not (why := why_not_come(progress, person.id)):
            if person.id not in run.state.scene.present:
                come_back(run, person)
            run.play(following(progress, person.id))
        run.play(Say(capital(f"{why}." if why else f"{person.name} comes along.")))


class LeaveBehind(Step, do="leave_behind", menu="leave_behind"):
    """Like taking someone along, it needs no telling."""

    who: Annotated[str, Words("Who stays")]

    @classmethod
    def is_open(cls, state: State, taker: Taker = "model") -> bool:
        return super().is_open(state, taker) and bool(Progress(state).company)

    def take(self, run: Run) -> Done:
        for name in _names_in(self.who):
            progress = Progress(run.state)
            if (found := meant(progress, name)) and found.id in progress.company:
                stay(run, found.id)
                run.play(Say(capital(f"{found.name} stays behind.")))
        return Done()


def _names_in(words: str) -> list[str]:
    return [each.strip() for each in words.replace(" and ", ";").split(";") if each.strip()]


def why_not_come(progress: Progress, who: str) -> str:
    if progress.state.characters[who].status == "free" and progress.bears_grudge(who):
        return f"{progress.state.name(who)} bears you a grudge, and will not come for the asking"
    crowded = who not in progress.company and len(progress.company) >= limits.MOST_IN_COMPANY
    return tied_down(progress, who, in_company=True) or f"{progress.actor.name} has company enough" * crowded


def go_along(run: Run, who: str) -> None:
    if why := why_not_come(progress := Progress(run.state), who):
        raise Refused(why)
    run.play(following(progress, who))


def stay(run: Run, who: str) -> None:
    if not run.state.characters[who].is_pc:
        run.play(settling(Progress(run.state), who, moved=True))
        _part(run, who)


def walk_away(run: Run, who: str, bound_for: str = "") -> None:
    """If the words `bound_for` name a place that the player has seen, they are to be found there."""
    progress = Progress(run.state)
    if why := tied_down(progress, who):
        raise Refused(why)
    if site := _seen_place_in(progress, bound_for):
        run.play(settling(progress, who, moved=True, site=site))
    Leave.of(by=who).perform(run)
    _part(run, who)


def _seen_place_in(progress: Progress, words: str) -> Site | None:
    """Of those whose whole name is in the words, the one with the longest. Nobody goes off to a cell."""
    seen = (each for each in progress.adventure.scenes.values() if progress.mark(marks.SEEN[each.id]))
    known = (each for each in (*seen, *left_behind(progress), *near(progress)) if not each.obstacles)
    said = subjects_in(words)
    named = (each for each in known if (name := subjects_in(each.place)) and name <= said)
    return max(named, key=lambda each: len(subjects_in(each.place)), default=None)


def _part(run: Run, who: str) -> None:
    """A partner who stays behind or walks off is one no longer."""
    progress = Progress(run.state)
    entries = (run.state.facts[each] for each in progress.mark(marks.PARTNERSHIPS))
    run.play(
        *(Record(replace(each, status="closed")) for each in entries if (each.who, each.status) == (who, "open"))
    )
    run.play(no_longer_following(progress, who))
