"""Taking up a matter, by any way, and what follows from how it went."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sixes.adventure import marks
from sixes.adventure.mark_types import Slot
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Army, Matter, Outcome, Way
from sixes.gm.costs import at_stake, loss_words
from sixes.gm.offer import Offer
from sixes.gm.tempers import sore_point
from sixes.play.run import Run
from sixes_engine import Refused
from sixes_engine.commands import Arm, Command, GetAway, Give, Record, Say, Start, TakeContract
from sixes_engine.game.contest import MOST_IN_GROUP, Party, SideName, Terms
from sixes_engine.game.stakes import Effect, Fact, Stake, Stakes
from sixes_engine.words import folded, listed, money
from sixes_narrator.brief.sentences import fact_sentence

_UNREADY = 7
_RAN = "You get clear, and leave the matter where it lies."


def deeds(progress: Progress, matter: Matter, together: bool = False) -> list[Offer]:
    """The ways that are open. After a failure, the dice are not offered again until the player has rested."""
    if matter.against and not progress.free_ids(matter.against):
        return [without_dice(progress, matter, Way("Nobody is left to stop you", None), "unopposed")]
    offers = [
        with_dice(progress, matter, way, str(place), together)
        if way.kind
        else without_dice(progress, matter, way, str(place))
        for place, way in enumerate(matter.ways)
        if progress.meets(way.needs) and (way.kind is None or can_try(progress, matter))
    ]
    return [*filter(None, offers), *([_giving_way(progress, matter)] if matter.trouble else [])]


def can_try(progress: Progress, matter: Matter) -> bool:
    return progress.result(matter.id) != marks.Failed(progress.state.day)


def unready(progress: Progress, matter: Matter) -> int:
    """The opponents' bonus for what the player has come without."""
    return _UNREADY * sum(not progress.meets([each]) for each in matter.eased_by)


def unready_note(progress: Progress, matter: Matter) -> str:
    lacking = {each.name for each in matter.eased_by if each.test == "won" and not progress.meets([each])}
    written = (each for site in progress.adventure.scenes.values() for each in site.matters)
    wants = listed(progress.words(each.want) for each in written if each.id in lacking)
    why = f"you have yet {wants}" if wants else "you are not yet ready"
    return f"{why}, so they get +{bonus}" if (bonus := unready(progress, matter)) else ""


def with_dice(
    progress: Progress, matter: Matter, way: Way, which: str, together: bool = False, bonus: int = 0
) -> Offer | None:
    """The contest for a way, or None if the rules forbid it. `bonus` is the GM's, to each opponent."""
    assert way.kind is not None
    actor, opponents = progress.actor, progress.free_ids(matter.against)
    friends = [each.id for each in progress.players if together and each != actor and each.status == actor.status]
    helpers = (*friends, *progress.free_ids(matter.allies), *(e for e in progress.partners if e not in opponents))
    members = (actor.id, *(() if way.kind == "assassination" else dict.fromkeys(helpers)))
    mine, theirs = Party(members[:MOST_IN_GROUP]), Party(opponents, opponents[0] if len(opponents) > 1 else None)
    run, label, bonus = Run(progress.state), progress.words(way.do), bonus + unready(progress, matter)
    try:
        run.play(Say(label, actor.id, "action"))
        if way.kind == "escape":
            theirs, opponents = Party(thing=_obstacle(progress, run, matter)), ()
        elif way.kind in ("battle", "bombardment") and matter.ours and matter.theirs:
            mine = Party(thing=_force(progress, run, marks.OUR_FORCE[matter.id], matter.ours, mine.members))
            theirs = Party(thing=_force(progress, run, marks.THEIR_FORCE[matter.id], matter.theirs, opponents))
        elif way.kind == "assassination":
            theirs, opponents = Party(opponents[:1]), opponents[:1]
            if matter.fee and not progress.result(matter.id):
                patron = next(iter(progress.free_ids([matter.patron] if matter.patron else [])), None)
                run.play(TakeContract(actor.id, opponents[0], matter.fee, patron))
        won = Stake(progress.words(matter.want), _possible(progress, matter.win.effects, opponents))
        lost = Stake(progress.words(matter.risk), _possible(progress, matter.lose.effects, members[:MOST_IN_GROUP]))
        if way.kind == "escape":
            lost = replace(lost, words="")  # An obstacle wants nothing.
        side: SideName = "against" if way.defend else "by"
        key = progress.contest_key(matter.id)
        sore = sore_point(progress, opponents, way.attribute, matter) if way.kind == "conflict" else ""
        terms = Terms(
            way.kind,
            *((theirs, mine) if way.defend else (mine, theirs)),
            Stakes(lost, won) if way.defend else Stakes(won, lost),
            attribute=way.attribute,
            allowed=() if way.attribute or way.kind != "conflict" else matter.fits,
            rematch_in=tuple(dict.fromkeys((*matter.fits, "power"))),
            friendly=key in progress.state.rewarded,
            temper=bool(sore),
            bonus=dict.fromkeys(opponents, bonus) if bonus else {},
            threaten=way.kind == "capture" and way.defend,
            getaway=matter.getaway and actor.condition.hunted,
            key=key,
        )
        run.play(progress.marking(marks.DOING.to(matter.id), marks.PLAYERS_SIDE.to(side)), Start(terms))
    except Refused:
        return None
    detail = at_stake(actor, terms, side) + (sore and f"; {sore}")
    detail += "; you will be hunted" if way.kind == "assassination" else ""
    detail += "; no Glory, as it has given some already" if terms.friendly else ""
    detail += unready_note(progress, matter) and f"; {unready_note(progress, matter)}"
    detail += _if_last(progress, matter.lose, "losing")
    return Offer("way", label, tuple(run.commands), detail, side, matter.id, which)


def without_dice(progress: Progress, matter: Matter, way: Way, which: str) -> Offer:
    actor, other = progress.actor.id, next(iter(progress.free_ids(matter.against)), None)
    label, price = progress.words(way.do), _keyed(progress, way.price)
    commands: list[Command] = [Say(label, actor, "action"), *_told(progress, way.text)]
    commands += [Give(actor, other, price)] if price else []
    commands += _debt(progress, actor, other, way.owe)
    commands += _told(progress, matter.win.text)
    commands += _prizes(progress, matter)
    commands += [GetAway(actor)] if matter.getaway and progress.actor.condition.hunted else []
    costs = [
        *(loss_words(progress.actor, [each]) for each in price),
        *([f"a debt of {money(way.owe)}"] if way.owe else []),
    ]
    outcome = replace(matter.win, settles=way.settles or matter.win.settles, sets=(*matter.win.sets, *way.sets))
    costs += ["a grudge against you"] if outcome.settles == "broken" and other else []
    detail = progress.words(matter.want) + (f", for {listed(costs)}" if costs else "")
    detail += _if_last(progress, outcome, "this")
    commands += _closing(progress, matter, outcome, "won")
    return Offer("way", label, tuple(commands), detail, target=matter.id, which=which)


def paid_with(progress: Progress, offers: Iterable[Offer], taker: str, item: str) -> Offer | None:
    """The way whose price is this very gift, which should not be thrown away on a mere kindness."""
    gift = Give(progress.actor.id, taker, (Effect("item", item),))
    return next((each for each in offers if each.kind == "way" and gift in each.commands), None)


def _giving_way(progress: Progress, matter: Matter) -> Offer:
    label, outcome, actor = "Give way", matter.give_way or matter.lose, progress.actor
    other = next(iter(progress.free_ids(matter.against)), None)
    effects = _possible(progress, outcome.effects, [actor.id])
    commands: list[Command] = [Say(label, actor.id, "action"), *_told(progress, outcome.text)]
    for effect in effects:
        short = max(effect.weights - actor.purse, 0)
        if effect.kind != "gold" or actor.purse:
            commands.append(Give(actor.id, other, (replace(effect, weights=effect.weights - short),)))
        commands += _debt(progress, actor.id, other, short)
    detail = f"at the cost of {loss_words(actor, effects)}" if effects else "no dice, and nothing won"
    detail += "; it leaves a grudge against you" if outcome.settles == "broken" and other else ""
    detail += _if_last(progress, outcome, "this")
    commands += _closing(progress, matter, outcome, "lost")
    return Offer("give_way", label, tuple(commands), detail, target=matter.id)


def _if_last(progress: Progress, outcome: Outcome, cause: str) -> str:
    return f"; {cause} ends the adventure" if outcome.go in progress.adventure.endings else ""


def _debt(progress: Progress, debtor: str, creditor: str | None, weights: int) -> list[Command]:
    """A debt is told as well as recorded, since it will come back."""
    debt = Fact("", "debt", debtor, creditor, weights=weights)
    return [Record(debt), Say(fact_sentence(progress.state, debt))] if weights else []


def conclusion(progress: Progress) -> list[Command]:
    """What follows the contest for the matter in hand. The engine has already handed over the stakes."""
    matter = next(each for each in progress.site.matters if each.id == progress.mark(marks.DOING))
    state, ended = progress.state, progress.state.last
    assert ended is not None
    won = ended.winner == progress.mark(marks.PLAYERS_SIDE)
    ours, theirs = (
        state.forces.get(progress.mark(each[matter.id])) for each in (marks.OUR_FORCE, marks.THEIR_FORCE)
    )
    if ours and theirs and (ours.fate, theirs.fate) != ("ready", "ready"):
        won = ours.fate == "ready"  # A swim or a fight in the breach may have followed the contest itself.
    outcome = matter.win if won else matter.lose
    if not won and ended.how == "fled":
        outcome = matter.give_way or matter.lose
        if outcome is matter.lose or Effect("captive") in outcome.effects:  # Neither text is about getting away.
            outcome = replace(outcome, text=_RAN)
    result: marks.Result = (
        "won" if won else "lost" if matter.trouble or outcome.go or ours else marks.Failed(state.day)
    )
    told = _told(progress, outcome.text) if progress.players else []
    fled = [marks.FLED_AT[part].to(progress.arrivals) for part in matter.against if won and ended.how == "fled"]
    done = progress.marking(marks.DOING.cleared(), marks.PLAYERS_SIDE.cleared(), *fled)
    return [*told, *_closing(progress, matter, outcome, result), done]


def far_matters(progress: Progress) -> list[Matter]:
    """Those of other scenes that the player knows of, and that a plan of their own could settle from here.

    One that anyone may settle is among them even if it is of this scene, or of one that has not been seen.
    """
    known = (
        matter
        for site in progress.adventure.scenes.values()
        for matter in site.matters
        if is_anyones(progress, matter) or (site.id != progress.site.id and progress.mark(marks.SEEN[site.id]))
    )
    return [each for each in known if progress.is_open(each) and not each.is_tied_to_its_scene]


def is_anyones(progress: Progress, matter: Matter) -> bool:
    """Whether someone else may stand for its keeper, and give what it wins."""
    return matter.anywhere or progress.adventure.is_drawn


def won_from_afar(progress: Progress, matter: Matter) -> list[Command]:
    """Its prizes and flags, without the written passage, which belongs to its own scene."""
    return [*_prizes(progress, matter), *_closing(progress, matter, matter.win, "won")]


def _closing(progress: Progress, matter: Matter, outcome: Outcome, result: marks.Result) -> list[Command]:
    # The keys are flagged as well as won, since a secret can be found on someone who died with it untold.
    keys = [effect.key for effect in outcome.effects if effect.key and result == "won"]
    return [
        progress.flagging([*outcome.sets, *keys]),
        progress.marking(marks.RESULT[matter.id].to(result), marks.GOING_TO.to(outcome.go)),
        *_settling(progress, matter, outcome),
    ]


def _settling(progress: Progress, matter: Matter, outcome: Outcome) -> list[Command]:
    """Close the matter's thread in the ledger. Whoever a player breaks faith with bears a grudge."""
    fact = progress.state.facts.get(matter.thread)
    if fact is None or outcome.settles is None:
        return []
    commands: list[Command] = [Record(replace(fact, status=outcome.settles))]
    if outcome.settles == "broken" and fact.whom in progress.free_ids(matter.against):
        cause = "an unpaid debt" if fact.kind == "debt" else "a broken promise"
        commands.append(Record(Fact("", "grudge", fact.whom, fact.who, cause)))
    return commands


def _told(progress: Progress, text: str) -> list[Command]:
    return [Say(progress.words(text))] if text else []


def _keyed(progress: Progress, effects: Iterable[Effect]) -> tuple[Effect, ...]:
    return tuple(
        replace(each, text=progress.words(each.text), key=each.key and progress.run_key(each.key))
        for each in effects
    )


def _carries(progress: Progress, people: Sequence[str], item: str) -> bool:
    return any(folded(each) == folded(item) for who in people for each in progress.state.characters[who].gear)


def _possible(progress: Progress, effects: Iterable[Effect], givers: Sequence[str]) -> tuple[Effect, ...]:
    """The effects, less any item that its giver no longer has."""
    keyed = _keyed(progress, effects)
    return tuple(
        each for each in keyed if each.kind != "item" or not givers or _carries(progress, givers, each.text)
    )


def _prizes(progress: Progress, matter: Matter) -> list[Command]:
    return [each for effect in _keyed(progress, matter.win.effects) for each in _prize(progress, matter, effect)]


def _prize(progress: Progress, matter: Matter, effect: Effect) -> list[Command]:
    """A prize won without dice. Money comes from the opponent, alive or dead, who owes whatever is lacking."""
    actor, other = progress.actor.id, next(iter(progress.free_ids(matter.against)), None)
    if effect.kind != "gold" or not matter.against:
        has_it = other is not None and (effect.kind != "item" or _carries(progress, [other], effect.text))
        return [Give(other if has_it else None, actor, (effect,))]
    payer = other or progress.who(matter.against[0])
    paid = min(effect.weights, progress.state.characters[payer].purse)
    commands: list[Command] = [Give(payer, actor, (replace(effect, weights=paid),))] if paid else []
    return [*commands, *_debt(progress, payer, actor, effect.weights - paid if other else 0)]


def _obstacle(progress: Progress, run: Run, matter: Matter) -> str:
    """The matter's obstacle, which is placed the first time and stays worn down after that."""
    assert matter.obstacle is not None
    if known := progress.mark(marks.OBSTACLE[matter.id]):
        return known
    placed = list(run.play(matter.obstacle).state.obstacles)[-1]
    run.play(progress.marking(marks.OBSTACLE[matter.id].to(placed)))
    return placed


def _force(progress: Progress, run: Run, slot: Slot[str], army: Army, members: tuple[str, ...]) -> str:
    raised = list(run.play(replace(army.muster, members=members)).state.forces)[-1]
    if army.train:
        made = run.state.forces[raised].people in run.state.tables.armaments[army.train.armament].makers
        run.play(Arm(raised, army.train, "make" if made else "capture"))
    run.play(progress.marking(slot.to(raised)))
    return raised
