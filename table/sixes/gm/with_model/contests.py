"""The step that calls a contest, for the player's own stakes and inside the solo GM's limits."""

from dataclasses import replace
from typing import Annotated, Literal

from sixes.actions.asking import Choice, Earlier, Words
from sixes.adventure import marks
from sixes.adventure.progress import WALK_ON, Progress
from sixes.adventure.schema import Matter, Way
from sixes.gm.english import subjects_in
from sixes.gm.matters import can_try, unready, with_dice
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.typed_actions.intent import VIOLENT, Intent
from sixes.gm.typed_actions.opposed import handicap, offer_for
from sixes.gm.with_model import limits, stakes
from sixes.gm.with_model.newcomers import meant, whoever
from sixes.gm.with_model.stakes import Spoils
from sixes.gm.with_model.step import Done, Step, play_offer
from sixes.gm.with_model.steps import among, carried, sum_named
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.attributes import FORCE, Attribute
from sixes_engine.commands import Mark, PlaceObstacle, Start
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
    "fists or brute force": Intent("conflict", attributes=("power",), hint="rough"),
    "theft": Intent("conflict", attributes=("craft",), hint="theft"),
    "stealth, skill or a drug": Intent("conflict", attributes=("craft",)),
    "a weapon, to wound or kill": Intent("combat", attributes=("power",)),
    "taking them prisoner": Intent("capture", attributes=FORCE),
    "murder by stealth": Intent("assassination", attributes=FORCE),
}
Band = Literal["easy", "fair", "hard", "desperate"]
# A thing's resistance, and the halves of the usual handicap that a person gets.
RESISTANCES: dict[Band, int] = {"easy": 4, "fair": 8, "hard": 15, "desperate": 25}
_HALVES: dict[Band, int] = {"easy": 0, "fair": 0, "hard": 1, "desperate": 2}
NO_MATTER = "something else"
_SMALL_EDGE = 3
_LONGEST_STAKE = 200


def _matters(state: State, earlier: Earlier) -> dict[str, str]:
    progress = Progress(state)
    return {**{each.id: progress.words(each.want) for each in progress.open_matters}, "": NO_MATTER}


def _swaps(state: State, earlier: Earlier) -> dict[str, str]:
    return {"": "nothing", **carried(state, earlier)}


class Contest(Step, do="contest"):
    against: Annotated[str, Words("Who or what resists")]
    it_is: Annotated[str, among(("a person", "a thing"))]
    how: Annotated[str, among(APPROACHES)]
    over: Annotated[str, Choice("The matter that it would settle", _matters)]
    goal: Annotated[str, Words("What the player wants")]
    prize: Annotated[str, among(stakes.PRIZES)]
    what: Annotated[str, Words("The thing, or what is promised")]
    swap: Annotated[str, Choice("What the player hands over on winning", _swaps)]
    difficulty: Annotated[Band, among(RESISTANCES)]
    if_lost: Annotated[str, Words("What the other side is after")]
    risk: Annotated[str, among(stakes.RISKS)]

    def take(self, run: Run) -> Done:
        progress, intent = Progress(run.state), APPROACHES[self.how]
        if not all(0 < len(each) <= _LONGEST_STAKE for each in (self.goal, self.if_lost)):
            raise Refused('"goal" and "if_lost" each need a few words')
        other = meant(progress, self.against)
        matter = self._matter(progress, other, intent)
        if matter and matter not in progress.matters:
            first = progress.state.names(progress.free_ids(progress.matters[0].against)) or "the trouble at hand"
            raise limits.Declined(f"Not yet: {first} must be dealt with first, if only by giving way.")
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
        matters = progress.open_matters
        guarded = [each for each in matters if other and other.id in progress.free_ids(each.against)]
        for matter in guarded:
            items = [each.text for each in matter.win.effects if each.kind == "item"]
            wanted = self.prize == stakes.THING and limits.one_of(items, self.what)
            told = self.prize == stakes.SECRET and "secret" in [each.kind for each in matter.win.effects]
            same = not self.over and subjects_in(progress.words(matter.want)) <= subjects_in(self.goal)
            if wanted or told or same or (matter.trouble and (intent.kind in VIOLENT or intent.hint == "rough")):
                return matter
        named = next((each for each in matters if each.id == self.over), None)
        if named and named.against and not progress.free_ids(named.against):
            raise Refused("nobody is left to resist that: take the offer")
        return named if named and (other is None or named in guarded or named.trouble) else None

    def _against_someone(self, run: Run, matter: Matter | None, other: Character, intent: Intent) -> Offer:
        progress = Progress(run.state)
        actor = progress.actor
        if other.status != "free":
            raise Refused(f"{other.name} is a captive, and cannot resist: rule it as talk or narration")
        if intent.kind in VIOLENT and (other.is_pc or actor.status == "captive"):
            intent = APPROACHES["fists or brute force"]
        if intent.kind == "assassination":
            try:
                check_assassin(run.state, actor)
            except Refused as refusal:
                raise limits.Declined(str(refusal)) from None
        attribute = _with_points(actor, intent.attributes)
        if self.prize == stakes.PARTNER:
            stakes.check_partner(progress, other)
        intent = replace(intent, target=other.id, attributes=(attribute,), weights=sum_named(self.typed))
        spoils = Spoils() if matter else stakes.spoils_from(progress, other, intent, self.prize, self.what)
        trifling = spoils.is_only_words and self.prize != stakes.PARTNER and intent.kind == "conflict"
        easy = self.difficulty == "easy" and trifling and not (matter or other.is_pc)
        walk_on = not matter and progress.part_of(other.id).startswith(WALK_ON) and not other.is_pc
        if walk_on and not (easy or progress.mark(marks.CONTESTED[other.id]) or limits.rationed(run, "spoils")):
            run.play(progress.marking(marks.CONTESTED[other.id].to(True), marks.TIMES_RANSOMED[other.id].to(1)))
        progress, prize = Progress(run.state), replace(spoils.prize, matter=matter)
        offer = offer_for(progress, replace(intent, prize=spoils.key), prize, attribute, self.together)
        if offer is None or offer.terms is None:
            raise Refused("the rules allow no such contest")
        terms, note = _banded(progress, offer.terms, other, attribute, self.difficulty, easy, matter)
        if matter:
            wagered = replace(terms.stakes, by=replace(terms.stakes.by, words=self.goal))
        else:
            lost = Stake(self.if_lost, stakes.forfeit(progress, other, spoils, self.risk))
            wagered = Stakes(Stake(self.goal, prize.stake.effects), lost)
        # Whoever the model calls a walk-on, the dice are the same.
        terms = replace(terms, stakes=wagered, key=progress.run_key("invented") if walk_on else terms.key)
        before = (each for each in offer.commands if not isinstance(each, Start))
        commands = (*before, self._plan(progress, other.id, matter, spoils), Start(terms))
        return replace(offer, commands=commands, detail="; ".join(filter(None, [offer.detail, note])))

    def _against_a_thing(self, run: Run, matter: Matter | None, attribute: Attribute) -> Offer:
        progress = Progress(run.state)
        attribute = _with_points(progress.actor, (attribute if attribute in FORCE else "craft",))
        if matter or progress.actor.status == "captive":
            return _written_obstacle(progress, matter, attribute, self.together)
        name, spoils = limits.thing_named(self.against), stakes.spoils_from_a_thing(progress, self.prize, self.what)
        placed = marks.OBSTACLE[f"{progress.site.id}:{folded(name)}"]
        worn = run.state.obstacles.get(progress.mark(placed))
        if not (worn and worn.left):
            run.play(PlaceObstacle(name, resistance=RESISTANCES[self.difficulty]))
            run.play(progress.marking(placed.to(list(run.state.obstacles)[-1])))
        friendly = bool(worn and not worn.left) or self.difficulty == "easy" or not limits.rationed(run, "spoils")
        friends = (each.id for each in progress.players if self.together and each.status == "free")
        members = tuple(dict.fromkeys((progress.actor.id, *friends, *progress.partners)))[:MOST_IN_GROUP]
        terms = Terms(
            "escape", Party(members), Party(thing=placed.read(run.state)), Stakes(Stake(self.goal)), attribute,
            friendly=friendly, key=progress.run_key("invented"),
        )  # fmt: skip
        commands = self._plan(progress, "", None, spoils), Start(terms)
        return Offer("way", attribute.title(), commands, "no Glory" if friendly else "", "by")

    def _plan(self, progress: Progress, against: str, matter: Matter | None, spoils: Spoils) -> Mark:
        brings = stakes.LASTING.get(self.prize) if against or self.prize != stakes.PARTNER else None
        plan = marks.Plan(
            progress.actor.id, against, self.goal, self.if_lost, bool(matter), brings,
            bool(against) and self.risk == stakes.GRUDGE, spoils.thing, self.swap,
        )  # fmt: skip
        return progress.marking(marks.PLAN.to(plan))


def _banded(
    progress: Progress,
    terms: Terms,
    other: Character,
    attribute: Attribute,
    band: Band,
    for_words: bool,
    matter: Matter | None,
) -> tuple[Terms, str]:
    """The terms with the band's bonus, and a note of it.

    An easy contest `for_words` alone is two to one in points, for no Glory. Any other is only a little easier.
    """
    actor, wary = progress.actor, progress.mark(marks.WARY_ON[other.id]) == progress.state.day
    if other.is_pc:
        return terms, ""
    if band == "easy":
        edge = max(2 * other.points[attribute] - actor.points[attribute] if for_words else 0, _SMALL_EDGE)
        bonus = {**terms.bonus, actor.id: max(edge, terms.bonus.get(actor.id, 0))}
        note = f"easy, so you get +{bonus[actor.id]}" + ", and no Glory" * (for_words and not terms.friendly)
        return replace(terms, bonus=bonus, friendly=terms.friendly or for_words), note
    harder = handicap(progress, other, attribute) * max(_HALVES[band], wary) // 2
    total = harder + (unready(progress, matter) if matter else 0)
    if total <= terms.bonus.get(other.id, 0):
        return terms, ""
    note = f"{'on guard' if wary else band}, so {other.name} gets +{harder}"
    return replace(terms, bonus={**terms.bonus, other.id: total}), note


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
