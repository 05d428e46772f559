"""People who come back, now and then, with a grudge or a want of their own."""

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.with_model.newcomers import MOST_PRESENT, come_back
from sixes.play.run import Run
from sixes_narrator.brief.sentences import fact_sentence
from sixes_prompts.directions import direction

TURNS_BETWEEN = 8


def call_on_the_player(run: Run) -> tuple[str, ...]:
    """Bring on whoever is due, once for each entry in the ledger, and give the direction for telling it."""
    progress, state = Progress(run.state), run.state
    turn, actor, here = progress.mark(marks.TYPED_TURNS), progress.actor, state.scene.present
    at_ease = actor.status == "free" and not progress.in_trouble and progress.site.setting not in ("ship", "cell")
    if not at_ease or turn - progress.mark(marks.LAST_CALLER_AT) < TURNS_BETWEEN or len(here) >= MOST_PRESENT:
        return ()
    last = progress.mark(marks.LAST_ADDRESSED)
    for fact in reversed([each for each in state.facts.values() if each.kind in ("grudge", "thread")]):
        who, player = (fact.who, fact.whom) if fact.kind == "grudge" else (fact.whom, fact.who)
        other, called = state.characters.get(who or ""), marks.CAME_ABOUT[fact.id]
        if fact.status != "open" or player != actor.id or progress.mark(called) or other is None:
            continue
        just_left = last is not None and last.who == other.id
        staying_put = fact.kind == "thread" and progress.mark(marks.MOVED_TO[other.id])
        if staying_put or progress.is_helpless(other.id):
            continue
        if other.status == "free" and other.people != "beast" and not (other.is_pc or who in here or just_left):
            come_back(run, other)
            run.play(progress.marking(called.to(True), marks.LAST_CALLER_AT.to(turn)))
            return (direction("told.caller", who=other.name, why=fact_sentence(state, fact)),)
    return ()
