"""The step that calls a contest, for the player's own stakes and inside the solo GM's limits."""

from dataclasses import replace
from typing import Annotated, Literal

from sixes.actions.asking import Choice, Earlier, Words
from sixes.adventure import marks
from sixes.adventure.mark_types import Change
from sixes.adventure.progress import WALK_ON, Progress
from sixes.adventure.schema import Matter, Way
from sixes.gm.matters import can_try, with_dice
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.typed_actions.intent import VIOLENT, Intent
from sixes.gm.typed_actions.opposed import handicap, offer_for
from sixes.gm.typed_actions.prizes import Prize
from sixes.gm.with_model import limits, stakes
from sixes.gm.with_model.newcomers import meant, whoever
from sixes.gm.with_model.step import Done, Step, play_offer
from sixes.gm.with_model.steps import among, sum_named
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.attributes import FORCE, Attribute
from sixes_engine.commands import Command, PlaceObstacle, Start
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import MOST_IN_GROUP, Party, Terms
from sixes_engine.game.stakes import Stake, Stakes
from sixes_engine.rules.captivity.assassination import check_assassin
from sixes_engine.words import folded

APPROACHES = {
    "a lie or trick": Intent("conflict", attributes=("guile",)),
    "charm or pleading": Intent("conflict", attributes=("allure",)),
    "rank or insult": Intent("conflict", attributes=("pride",)),
    "reason": Intent("conflict", attributes=("wisdom",)),
    "a bribe or show of riches": Intent("conflict", attributes=("wealth",), hint="bribe"),
    "haggling or tempting with profit": Intent("conflict", attributes=("greed",), hint="haggle"),
    "a threat": Intent("conflict", attributes=("power",)),
    "brute force": Intent("conflict", attributes=("power",), hint="rough"),
    "theft": Intent("conflict", attributes=("craft",), hint="theft"),
    "stealth, skill or a drug": Intent("conflict", attributes=("craft",)),
    "a weapon": Intent("combat", attributes=("power",)),
    "taking them prisoner": Intent("capture", attributes=FORCE),
    "murder by stealth": Intent("assassination", attributes=FORCE),
}
Band = Literal["easy", "fair", "hard", "desperate"]
# A thing's resistance, and the halves of the usual handicap that a person gets.
RESISTANCES: dict[Band, int] = {"easy": 4, "fair": 8, "hard": 15, "desperate": 25}
_HALVES: dict[Band, int] = {"easy": 0, "fair": 0, "hard": 1, "desperate": 2}
NO_MATTER = "none of these"
_LONGEST_STAKE = 200


def _matters(state: State, earlier: Earlier) -> dict[str, str]:
    progress = Progress(state)
    return {**{each.id: progress.words(each.want) for each in progress.matters}, "": NO_MATTER}


class Contest(Step, do="contest"):
    goal: Annotated[str, Words("What the player wants")]
    against: Annotated[str, Words("Who or what resists")]
    it_is: Annotated[str, among(("a person or beast", "a thing"))]
    how: Annotated[str, among(APPROACHES)]
    settles: Annotated[str, Choice("The matter that it settles", _matters)]
    prize: Annotated[str, among(stakes.PRIZES)]
    what: Annotated[str, Words("The thing, or what is promised")]
    difficulty: Annotated[Band, among(RESISTANCES)]
    if_lost: Annotated[str, Words("What the other side is after")]
    risk: Annotated[str, among(stakes.RISKS)]

    def take(self, run: Run) -> Done:
        progress, intent = Progress(run.state), APPROACHES[self.how]
        if not all(0 < len(each) <= _LONGEST_STAKE for each in (self.goal, self.if_lost)):
            raise Refused('"goal" and "if_lost" each need a few words')
        other = meant(progress, self.against)
        matter = self._matter(progress, other, intent)
        if matter and not can_try(progress, matter):
            raise limits.Declined("That has been tried, and they are ready for it now. Try again after a rest.")
        if matter and matter.against:
            guards = progress.free_ids(matter.against)
            other = other if other and other.id in guards else progress.state.character(guards[0])
        if other is None and (matter or (self.it_is == "a thing" and intent.attributes[0] in FORCE)):
            offer = self._against_a_thing(run, matter, intent.attributes[0])
        else:
            who = other.id if other else whoever(run, self.against)
            offer = self._against_someone(run, matter, run.state.character(who), intent)
        play_offer(run, offer)
        return Done(cost=offer)

    def _matter(self, progress: Progress, other: Character | None, intent: Intent) -> Matter | None:
        """The one named, if it is this opponent's; or one that winning could not help but settle."""
        guarded = [each for each in progress.matters if other and other.id in progress.free_ids(each.against)]
        for matter in guarded:
            items = [each.text for each in matter.win.effects if each.kind == "item"]
            if (self.prize == stakes.THING and limits.one_of(items, self.what)) or (
                matter.trouble and intent.kind in VIOLENT
            ):
                return matter
        named = next((each for each in progress.matters if each.id == self.settles), None)
        if named and named.against and not progress.free_ids(named.against):
            raise Refused("nobody is left to resist that: take the offer")
        return named if named and (other is None or named in guarded or named.trouble) else None

    def _against_someone(self, run: Run, matter: Matter | None, other: Character, intent: Intent) -> Offer:
        progress = Progress(run.state)
        actor = progress.actor
        if other.status != "free":
            raise Refused(f"{other.name} is a captive, and cannot resist: rule it as talk or narration")
        if intent.kind in VIOLENT and (other.is_pc or actor.status == "captive"):
            intent = APPROACHES["brute force"]
        if intent.kind == "assassination":
            try:
                check_assassin(run.state, actor)
            except Refused as refusal:
                raise limits.Declined(str(refusal)) from None
        attribute = _with_points(actor, intent.attributes)
        walk_on = not matter and progress.part_of(other.id).startswith(WALK_ON) and not other.is_pc
        if walk_on and not progress.mark(marks.CONTESTED[other.id]) and not limits.rationed(run, "spoils"):
            run.play(progress.marking(marks.CONTESTED[other.id].to(True), marks.TIMES_RANSOMED[other.id].to(1)))
        progress = Progress(run.state)
        intent = replace(intent, target=other.id, attributes=(attribute,), weights=sum_named(self.typed))
        key, prize = stakes.prize_for(progress, other, intent, self.prize, self.what, matter)
        chosen = replace(prize, matter=matter)
        offer = offer_for(progress, replace(intent, prize=key), chosen, attribute, self.together)
        if offer is None or offer.terms is None:
            raise Refused("the rules allow no such contest")
        terms, notes = offer.terms, [offer.detail]
        terms = replace(terms, stakes=self._stakes(progress, terms, matter, prize, other))
        if walk_on:  # Whoever the model calls them, the dice are the same.
            terms = replace(terms, key=progress.run_key("invented"))
        wary = progress.mark(marks.WARY_ON[other.id]) == run.state.day
        bonus = handicap(progress, other, attribute) * max(_HALVES[self.difficulty], wary) // 2
        if bonus > terms.bonus.get(other.id, 0) and not other.is_pc:
            terms = replace(terms, bonus={**terms.bonus, other.id: bonus})
            notes.append(f"{'on guard' if wary else self.difficulty}, so {other.name} gets +{bonus}")
        before: list[Command] = [each for each in offer.commands if not isinstance(each, Start)]
        before += prize.before if matter else ()
        commands = (*before, progress.marking(self._plan(progress, other.id, matter)), Start(terms))
        return replace(offer, commands=commands, detail="; ".join(filter(None, notes)))

    def _stakes(
        self, progress: Progress, terms: Terms, matter: Matter | None, prize: Prize, other: Character
    ) -> Stakes:
        if matter:
            return replace(terms.stakes, by=Stake(self.goal, (*terms.stakes.by.effects, *prize.stake.effects)))
        lost = stakes.forfeit(progress, other, prize, self.risk)
        return Stakes(Stake(self.goal, prize.stake.effects), Stake(self.if_lost, lost))

    def _against_a_thing(self, run: Run, matter: Matter | None, attribute: Attribute) -> Offer:
        progress = Progress(run.state)
        attribute = _with_points(progress.actor, (attribute if attribute in FORCE else "craft",))
        if matter or progress.actor.status == "captive":
            return _written_obstacle(progress, matter, attribute, self.together)
        name, effects = limits.thing_named(self.against), stakes.prize_from_a_thing(progress, self.prize, self.what)
        placed = marks.OBSTACLE[f"{progress.site.id}:{folded(name)}"]
        worn = run.state.obstacles.get(progress.mark(placed))
        if not (worn and worn.left):
            run.play(PlaceObstacle(name, resistance=RESISTANCES[self.difficulty]))
            run.play(progress.marking(placed.to(list(run.state.obstacles)[-1])))
        friendly = bool(worn and not worn.left) or self.difficulty == "easy" or not limits.rationed(run, "spoils")
        friends = (each.id for each in progress.players if self.together and each.status == "free")
        members = tuple(dict.fromkeys((progress.actor.id, *friends, *progress.partners)))[:MOST_IN_GROUP]
        terms = Terms(
            "escape", Party(members), Party(thing=placed.read(run.state)), Stakes(Stake(self.goal, effects)),
            attribute, friendly=friendly, key=progress.run_key("invented"),
        )  # fmt: skip
        commands = progress.marking(self._plan(progress, "", None)), Start(terms)
        return Offer("way", attribute.title(), commands, "no Glory" if friendly else "", "by")

    def _plan(self, progress: Progress, against: str, matter: Matter | None) -> Change:
        brings = stakes.LASTING.get(self.prize) if against or self.prize != stakes.PARTNER else None
        plan = marks.Plan(
            progress.actor.id, against, self.goal, self.if_lost, bool(matter), brings, self.risk == stakes.GRUDGE
        )
        return marks.PLAN.to(plan)


def _with_points(actor: Character, attributes: tuple[Attribute, ...]) -> Attribute:
    best = max(attributes, key=actor.points.__getitem__)
    if not actor.points[best]:
        raise limits.Declined(f"{actor.name} has no {best.title()} left. Try another way, or rest.")
    return best


def _written_obstacle(progress: Progress, matter: Matter | None, attribute: Attribute, together: bool) -> Offer:
    """A matter's obstacle, or a cell's, which keeps its own resistance and stakes."""
    if matter and matter.obstacle:
        offer = with_dice(progress, matter, Way(attribute.title(), "escape", attribute), attribute, together)
    else:
        offer = next((e for e in offers(progress.state) if (e.kind, e.which) == ("cell", attribute)), None)
    if offer is None:
        raise Refused("that can only be done by one of the offers")
    return offer
