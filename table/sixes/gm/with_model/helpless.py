"""What can be done with no dice to someone whom a won plan has left asleep or tied up."""

from collections.abc import Sequence

from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter, Way
from sixes.gm.approaches import Attempt
from sixes.gm.matters import without_dice
from sixes.gm.offer import Offer
from sixes.gm.plans import following
from sixes.gm.prizes import own_prizes
from sixes.gm.with_model import belongings, limits, stakes
from sixes.gm.with_model.step import Cue, Done, costing, play_offer
from sixes.play.run import Run
from sixes_engine.commands import Give
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect
from sixes_engine.words import listed, money
from sixes_prompts.directions import direction

_TO_BE_TAKEN = (stakes.THING, stakes.MONEY)


def unopposed(run: Run, matter: Matter, attempt: Attempt, prize: str, what: str) -> Done | None:
    """A matter whose keepers are all helpless is won as if they were captives, with what else is named."""
    progress = Progress(run.state)
    keepers = progress.free_ids(matter.against)
    if attempt.kind != "conflict" or matter.obstacle or not (keepers and all(map(progress.is_helpless, keepers))):
        return None
    offer = without_dice(progress, matter, Way("Nobody can stop you", None), "unopposed")
    play_offer(run, offer)
    taken = _on_their_person(Progress(run.state), run.state.character(keepers[0]), attempt, prize, what)
    taken = [each for each in taken if not (each.kind == "gold" and limits.pays_money(matter))]
    _take(run, keepers[0], taken)
    for thing in stakes.spoils_besides(progress, matter, prize, what, far=False).things:
        belongings.gain(run, thing, keepers[0])
    return costing(offer, f"you also take {listed([e.text or money(e.weights) for e in taken])}" * bool(taken))


def _on_their_person(progress: Progress, other: Character, attempt: Attempt, prize: str, what: str) -> list[Effect]:
    """Whatever is asked for of their own gear, and of their money if that has not been had today."""
    own, named = own_prizes(progress, other, attempt), limits.things_named(what) if prize in _TO_BE_TAKEN else []
    keys = [f"item:{limits.one_of(other.gear, each)}" for each in named]
    if (prize == stakes.MONEY or any(map(limits.is_money, named))) and not _is_robbed(progress, other.id):
        keys.append("gold")
    return [effect for key in dict.fromkeys(keys) if key in own for effect in own[key].stake.effects]


def _is_robbed(progress: Progress, who: str) -> bool:
    return progress.mark(marks.ROBBED_ON[who]) == progress.state.day


def _take(run: Run, who: str, effects: Sequence[Effect]) -> None:
    progress = Progress(run.state)
    if any(each.kind == "gold" for each in effects):
        if _is_robbed(progress, who):
            raise limits.Declined(f"You have found all the money that {run.state.name(who)} has within reach.")
        run.play(progress.marking(marks.ROBBED_ON[who].to(run.state.day)))
    run.play(*([Give(who, progress.actor.id, tuple(effects))] if effects else []))


def carried_off(run: Run, other: Character, attempt: Attempt) -> Done | None:
    """With dice, a sleeper could wound their captor. A rival is nobody's captive."""
    progress = Progress(run.state)
    if attempt.kind != "capture" or other.is_pc or progress.actor.status != "free":
        return None
    if not progress.is_helpless(other.id):
        return None
    run.play(Give(other.id, progress.actor.id, (Effect("captive"),)), following(progress, other.id))
    cost = Offer("other", f"Take {other.name} captive", (), "they cannot resist, and lose what they carry to you")
    return Done(Cue((direction("told.unresisted", who=other.name),)), cost)


def unresisted(run: Run, other: Character, attempt: Attempt, prize: str, what: str) -> Done | None:
    """They can be handled, and robbed of money once. Bloodshed, wares and their consent still go to the dice."""
    progress = Progress(run.state)
    if not progress.is_helpless(other.id) or attempt.kind != "conflict":
        return None
    if prize not in (stakes.GOAL, stakes.HELPLESS, *_TO_BE_TAKEN):
        return None
    if prize in _TO_BE_TAKEN:
        spoils = stakes.spoils_from(progress, other, attempt, prize, what)
        if set(spoils.things) & set(progress.site.wares):
            return None
        _take(run, other.id, spoils.prize.stake.effects)
        for thing in spoils.things:
            belongings.gain(run, thing, other.id)
    return Done(Cue((direction("told.unresisted", who=other.name),)))
