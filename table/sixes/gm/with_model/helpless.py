"""What can be done with no dice to someone whom a won plan has left asleep or tied up."""

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter, Way
from sixes.gm.approaches import Attempt
from sixes.gm.matters import without_dice
from sixes.gm.with_model import belongings, limits, stakes
from sixes.gm.with_model.step import Cue, Done, costing, play_offer
from sixes.play.run import Run
from sixes_engine.commands import Give
from sixes_engine.game.characters import Character
from sixes_prompts.directions import direction

_TO_BE_TAKEN = (stakes.THING, stakes.MONEY)


def unopposed(run: Run, matter: Matter, attempt: Attempt, prize: str, what: str) -> Done | None:
    """A matter whose keepers are all helpless is won as if they were captives, with any trifles that are named."""
    progress = Progress(run.state)
    keepers = progress.free_ids(matter.against)
    if attempt.kind != "conflict" or matter.obstacle or not (keepers and all(map(progress.is_helpless, keepers))):
        return None
    offer = without_dice(progress, matter, Way("Nobody can stop you", None), "unopposed")
    play_offer(run, offer)
    for thing in stakes.spoils_besides(progress, matter, prize, what, far=False).things:
        belongings.gain(run, thing, keepers[0])
    return costing(offer)


def unresisted(run: Run, other: Character, attempt: Attempt, prize: str, what: str) -> Done | None:
    """They can be handled, and robbed of money once. Violence, wares and their consent still go to the dice."""
    progress = Progress(run.state)
    if not progress.is_helpless(other.id) or attempt.kind != "conflict":
        return None
    if prize not in (stakes.GOAL, stakes.HELPLESS, *_TO_BE_TAKEN):
        return None
    if prize in _TO_BE_TAKEN:
        spoils, robbed = stakes.spoils_from(progress, other, attempt, prize, what), marks.ROBBED_ON[other.id]
        if set(spoils.things) & set(progress.site.wares):
            return None
        effects = spoils.prize.stake.effects
        if any(each.kind == "gold" for each in effects):
            if progress.mark(robbed) == run.state.day:
                raise limits.Declined(f"You have found all the money that {other.name} has within reach.")
            run.play(progress.marking(robbed.to(run.state.day)))
        run.play(*([Give(other.id, progress.actor.id, effects)] if effects else []))
        for thing in spoils.things:
            belongings.gain(run, thing, other.id)
    return Done(Cue((direction("told.unresisted", who=other.name),)))
