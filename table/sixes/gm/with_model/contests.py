"""The step that calls a contest, for the player's own stakes and inside the solo GM's limits."""

from dataclasses import replace
from typing import Annotated

from sixes.actions.asking import Choice, Earlier, Words
from sixes.adventure import marks
from sixes.adventure.progress import WALK_ON, Progress
from sixes.adventure.schema import Matter, Way
from sixes.gm.approaches import APPROACHES, VIOLENT, Attempt
from sixes.gm.attempts import grudge_note, offer_for
from sixes.gm.english import subjects_in, sum_named
from sixes.gm.matters import can_try, far_matters, is_anyones, unready_note, with_dice
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.prizes import MOST_GOLD_AN_ACT, Prize, own_prizes
from sixes.gm.rivals import CHALLENGER
from sixes.gm.tempers import sore_point
from sixes.gm.with_model import limits, stakes
from sixes.gm.with_model.bands import RESISTANCES, SMALL_EDGE, Band, banded, harder
from sixes.gm.with_model.belongings import is_worked_in
from sixes.gm.with_model.dealing import carried
from sixes.gm.with_model.helpless import carried_off, unopposed, unresisted
from sixes.gm.with_model.newcomers import meant, whoever
from sixes.gm.with_model.stakes import Spoils
from sixes.gm.with_model.step import Cue, Done, Step, costing, play_offer
from sixes.gm.with_model.steps import Talk, among
from sixes.gm.with_model.written_prizes import grantable, had_elsewhere, is_prize_of
from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine.attributes import FORCE, NEGOTIATION, Attribute
from sixes_engine.commands import Give, Mark, PlaceObstacle, Say, Start
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import MOST_IN_GROUP, Party, Terms
from sixes_engine.game.stakes import Effect, Stake, Stakes
from sixes_engine.rules.captivity.assassination import check_assassin
from sixes_engine.words import folded, listed, money
from sixes_narrator.llm.prompt import clip
from sixes_prompts.directions import direction

NO_MATTER = "something else"
_ENDS_TROUBLE = (stakes.GOAL, stakes.RIDDANCE, stakes.HELPLESS)
_LONGEST_STAKE = 200
_NO_MONEY = "winning brings you no money"


def _matters(state: State, earlier: Earlier) -> dict[str, str]:
    progress = Progress(state)
    return {
        **{each.id: progress.words(each.want) for each in (*progress.open_matters, *far_matters(progress))},
        "": NO_MATTER,
    }


def _swaps(state: State, earlier: Earlier) -> dict[str, str]:
    return {"": "nothing", **carried(state, earlier)}


class Contest(Step, do="contest"):
    how: Annotated[str, among(APPROACHES)]
    against: Annotated[str, Words("Who or what resists")]
    it_is: Annotated[str, among(("a person", "a thing"))]
    over: Annotated[str, Choice("The matter that it would settle", _matters)]
    goal: Annotated[str, Words("What the player wants")]
    prize: Annotated[str, among(stakes.PRIZES)]
    what: Annotated[str, Words("The thing, or what is promised")]
    swap: Annotated[str, Choice("What the player hands over on winning", _swaps)]
    uses_up: Annotated[str, Choice("What the attempt uses up, win or lose", _swaps)]
    pays: Annotated[str, Words("The sum that the player offers, if any")] = ""
    pledge: Annotated[str, Words("What the player promises in return, if anything")] = ""
    difficulty: Annotated[Band, among(RESISTANCES)]
    if_lost: Annotated[str, Words("What the other side is after")]
    risk: Annotated[str, among(stakes.RISKS)]

    def take(self, run: Run) -> Done:
        progress, attempt = Progress(run.state), APPROACHES[self.how]
        if not all(0 < len(each) <= _LONGEST_STAKE for each in (self.goal, self.if_lost)):
            raise Refused('"goal" and "if_lost" each need a few words')
        other = meant(progress, self.against)
        if other and other.status == "captive":  # They are in no position to resist.
            return Talk.of(to=other.name).take(run)
        if other and (done := carried_off(run, other, attempt)):
            return done
        matter = self._matter(progress, other, attempt)
        if other and not matter and (done := unresisted(run, other, attempt, self.prize, self.what)):
            return done
        if matter and matter not in progress.matters and (declining := _way_past_a_rival(progress)):
            play_offer(run, declining)
            done = self.take(run)
            return costing(done.cost, "you turn down the wager first") if done.cost else done
        if matter and matter not in progress.matters:
            first = progress.state.names(progress.free_ids(progress.matters[0].against)) or "the trouble at hand"
            raise limits.Declined(f"Not yet: {first} must be dealt with first, if only by giving way.")
        if matter and (done := unopposed(run, matter, attempt, self.prize, self.what)):
            return done
        if matter and not can_try(progress, matter):
            why = "You have had your try at this, and no other plan can go to the dice until after a rest."
            return _turned_down(run, next(iter(progress.free_ids(matter.against)), ""), why)
        if other and not matter and (why := self._beyond_their_means(progress, other)):
            return _turned_down(run, other.id, why)
        if not matter and (why := self._not_theirs_to_give(progress, other)):
            return _turned_down(run, other.id if other else "", why)
        if other and other.is_pc and self.prize == stakes.PARTNER:
            why = f"{other.name} is in the race for Glory too, and will be nobody's partner."
            return _turned_down(run, other.id, why)
        if matter and matter.against and not (matter.obstacle and other is None and self.it_is == "a thing"):
            guards = progress.free_ids(matter.against)
            other = other if other and other.id in guards else progress.state.character(guards[0])
        step = self.model_copy(update={"goal": self._within(progress, matter, other)}) if matter else self
        offer = step._using_up(progress, step._offer(run, matter, other, attempt))
        play_offer(run, offer)
        return Done(cost=offer)

    @property
    def _is_impersonal(self) -> bool:
        return self.it_is == "a thing" and APPROACHES[self.how].attributes[0] in FORCE

    @property
    def _seeks_money(self) -> bool:
        return self.prize == stakes.MONEY or any(map(limits.is_money, limits.things_named(self.what)))

    def _within(self, progress: Progress, matter: Matter, other: Character | None) -> str:
        """The goal, as far as this matter can give it. The teller reads it too, and would throw in the money."""
        paid = limits.pays_money(matter) or self._money_too(progress, matter, other)
        return grantable(progress, matter, self.goal) + f" ({_NO_MONEY})" * (self._seeks_money and not paid)

    def _money_too(self, progress: Progress, matter: Matter, other: Character | None) -> Prize | None:
        """Out of the keeper's own purse, in an argument over a matter that pays none."""
        attempt = replace(APPROACHES[self.how], weights=self._sum_at_issue)
        if not (other and self._seeks_money) or attempt.kind != "conflict" or limits.pays_money(matter):
            return None
        return own_prizes(progress, other, attempt).get("gold")

    def _offer(self, run: Run, matter: Matter | None, other: Character | None, attempt: Attempt) -> Offer:
        if other is None and (matter or self._is_impersonal or not limits.unless_nothing(self.against)):
            return self._against_a_thing(run, matter, attempt.attributes[0])
        who = other.id if other else whoever(run, self.against)
        return self._against_someone(run, matter, run.state.character(who), attempt)

    def _beyond_their_means(self, progress: Progress, other: Character) -> str:
        """So that nobody sells a thing for a small part of the price that they have set on it."""
        asked, most = sum_named(self.goal) or self.sum_typed, min(other.purse, MOST_GOLD_AN_ACT * progress.site.act)
        too_dear = self.swap and self.prize == stakes.MONEY and asked > 2 * most
        return f"{other.name} can pay no more than {money(most)}, so you keep the {self.swap}." * bool(too_dear)

    def _not_theirs_to_give(self, progress: Progress, other: Character | None) -> str:
        """Winning would not make it so. What is got from a thing, as by forgery, is plainly not the real one."""
        person = other or self.it_is == "a person"
        unwritten = person and not (
            progress.adventure.is_drawn or self._far_matter(progress, other.id if other else "")
        )
        return had_elsewhere(progress, self.goal) if unwritten else ""

    @property
    def _price(self) -> int:
        """What the player pays on winning. A bribe is paid beforehand, and a ware's lower price later."""
        otherwise = self.paid or self.how == "bribe" or self._seeks_money or self.prize == stakes.BARGAIN
        return 0 if otherwise else self.sum_quoted(self.pays)

    @property
    def _sum_at_issue(self) -> int:
        """The bribe, or the money that is sought."""
        words = self.pays if self.how == "bribe" else money(sum_named(self.goal))
        return 0 if self.paid else self.sum_offered(words)

    def _using_up(self, progress: Progress, offer: Offer) -> Offer:
        """Gear is kept through a fight or a capture, where the rules give it a bonus."""
        meant_to = self.uses_up and (self.mentions(self.uses_up) or is_worked_in(progress, self.uses_up))
        if not meant_to or (offer.terms and offer.terms.kind in VIOLENT):
            return offer
        spending = Give(progress.actor.id, None, (Effect("item", self.uses_up),))
        detail = "; ".join(filter(None, [offer.detail, f"it uses up your {self.uses_up}"]))
        return replace(offer, commands=(spending, *offer.commands), detail=detail)

    def _matter(self, progress: Progress, other: Character | None, attempt: Attempt) -> Matter | None:
        """The one named, if it is this opponent's; or one that winning could not help but settle."""
        matters = progress.open_matters
        guarded = [each for each in matters if other and other.id in progress.free_ids(each.against)]
        for matter in guarded:
            items = [each.text for each in matter.win.effects if each.kind == "item"]
            wanted = self.prize == stakes.THING and limits.one_of(items, self.what)
            told = self.prize == stakes.SECRET and "secret" in [each.kind for each in matter.win.effects]
            want = subjects_in(progress.words(matter.want)) - subjects_in(other.name if other else "")
            same = not self.over and 2 * len(want & subjects_in(self.goal)) > len(want)
            pressing = matter.trouble and (self.prize in _ENDS_TROUBLE or attempt.kind in VIOLENT)
            if wanted or told or same or pressing or (not self.over and is_prize_of(matter, self.goal)):
                return matter
        named = next((each for each in matters if each.id == self.over), None)
        if named and other is None and self._is_impersonal and named in far_matters(progress):
            return None  # It is made or done without its keeper, as it could be anywhere else.
        if named and named.against and not progress.free_ids(named.against):
            raise Refused("nobody is left to resist that: take the offer")
        if named and attempt.kind in VIOLENT and not (named.trouble or any(e.kind in VIOLENT for e in named.ways)):
            # Its stakes are those of an argument. With its keeper out of the way, it can be had freely.
            return None
        return named if named and (other is None or named in guarded or named.trouble) else None

    def _far_matter(self, progress: Progress, against: str) -> Matter | None:
        """Anyone may stand for its own opponent, unless an author has made it something that only they can give."""
        named = next((each for each in far_matters(progress) if each.id == self.over), None)
        held = named and named.win.effects and not is_anyones(progress, named)
        return None if named and held and against not in progress.free_ids(named.against) else named

    def _against_someone(self, run: Run, matter: Matter | None, other: Character, attempt: Attempt) -> Offer:
        progress = Progress(run.state)
        actor = progress.actor
        if self._price > actor.purse:
            raise limits.Declined(f"You offer {money(self._price)}, and have {money(actor.purse)}.")
        if attempt.kind in VIOLENT and (other.is_pc or actor.status == "captive"):
            attempt = APPROACHES["force"]
        if attempt.kind == "assassination":
            try:
                check_assassin(run.state, actor)
            except Refused as refusal:
                raise limits.Declined(str(refusal)) from None
        spent = attempt.kind == "conflict" and not actor.points[attempt.attributes[0]]
        attribute = _with_points(actor, NEGOTIATION if spent else attempt.attributes)
        band = harder(self.difficulty) if spent else self.difficulty
        makeshift = f"you have no {attempt.attributes[0].title()} left, and fall back on this" * spent
        if self.prize == stakes.PARTNER:
            stakes.check_partner(progress, other)
        attempt = replace(attempt, target=other.id, attributes=(attribute,), weights=self._sum_at_issue)
        if attempt.hint == "theft":  # The model says whether it would be found out, and resented.
            attempt = replace(attempt, hint="")
        far = None if matter else self._far_matter(progress, other.id)
        band = "easy" if progress.is_helpless(other.id) else "fair" if far and band == "easy" else band
        if written := matter or far:
            spoils = stakes.spoils_besides(progress, written, self.prize, self.what, far=not matter)
        else:
            spoils = stakes.spoils_from(progress, other, attempt, self.prize, self.what)
        trifling = (
            spoils.is_only_words
            and self.prize not in (stakes.PARTNER, stakes.HELPLESS)
            and attempt.kind == "conflict"
        )
        edge = (3 if other.drive == attribute else 2) * other.points[attribute] - actor.points[attribute]
        no_match = (trifling and not matter) or (progress.is_helpless(other.id) and attempt.kind != "assassination")
        easy = band == "easy" and no_match and not other.is_pc and edge > SMALL_EDGE
        walk_on = not matter and progress.part_of(other.id).startswith(WALK_ON) and not other.is_pc
        if walk_on and not (easy or progress.mark(marks.CONTESTED[other.id]) or limits.rationed(run, "spoils")):
            run.play(progress.marking(marks.CONTESTED[other.id].to(True), marks.TIMES_RANSOMED[other.id].to(1)))
        progress, prize = Progress(run.state), replace(spoils.prize, matter=matter)
        offer = offer_for(progress, replace(attempt, prize=spoils.key), prize, attribute, self.together)
        if offer is None or offer.terms is None:
            raise Refused("the rules allow no such contest")
        terms, note = banded(progress, offer.terms, other, band, edge if easy else 0, matter)
        if matter:
            # What a drawn campaign's people were after may since have been overtaken.
            theirs = self.if_lost if progress.adventure.is_drawn else terms.stakes.against.words
            wagered = Stakes(replace(terms.stakes.by, words=self.goal), replace(terms.stakes.against, words=theirs))
            if purse := self._money_too(progress, matter, other):
                wagered = stakes.raised(wagered, purse)
        else:
            lost = Stake(self.if_lost, stakes.forfeit(progress, other, spoils, self.risk))
            wagered = Stakes(Stake(self.goal, prize.stake.effects), lost)
        for bribe in _paid_first(offer):  # Or the teller would have them refuse it.
            kept = f"{wagered.against.words} (they keep the {money(bribe)}, win or lose)"
            wagered = replace(wagered, against=replace(wagered.against, words=kept))
        # Whoever the model calls a walk-on, the dice are the same.
        terms = replace(terms, stakes=wagered, key=progress.run_key("invented") if walk_on else terms.key)
        before = (each for each in offer.commands if not isinstance(each, Start))
        commands = (*before, self._plan(progress, other.id, matter, far, spoils), Start(terms))
        return replace(
            offer,
            commands=commands,
            detail="; ".join(filter(None, [makeshift, note, *_notes(progress, offer, terms, matter, self._price)])),
        )

    def _against_a_thing(self, run: Run, matter: Matter | None, attribute: Attribute) -> Offer:
        progress = Progress(run.state)
        attribute = attribute if attribute in FORCE else "craft"
        written = matter or progress.actor.status == "captive"
        helpers = [] if written else self._helpers(progress, attribute)
        if not helpers:
            _with_points(progress.actor, (attribute,))
        if written:
            return _written_obstacle(progress, matter, attribute, self.together)
        name = limits.thing_named(limits.unless_nothing(self.against)) or "task in hand"
        far = self._far_matter(progress, "")
        if far and far.win.effects:
            spoils = stakes.spoils_besides(progress, far, self.prize, self.what, far=True)
        else:
            spoils = stakes.spoils_from_a_thing(progress, self.prize, self.what)
        band = "fair" if far and self.difficulty == "easy" else self.difficulty
        wanted = Stake(
            self.goal + f" (winning brings you no real {listed(spoils.withheld)})" * bool(spoils.withheld)
        )
        placed = marks.OBSTACLE[f"{progress.site.id}:{folded(name)}"]
        worn = run.state.obstacles.get(progress.mark(placed))
        if not (worn and worn.left):
            run.play(PlaceObstacle(name, resistance=RESISTANCES[band]))
            run.play(progress.marking(placed.to(list(run.state.obstacles)[-1])))
        friendly = bool(worn and not worn.left) or band == "easy" or not limits.rationed(run, "spoils")
        friends = (each.id for each in progress.players if self.together and each.status == "free")
        members = tuple(dict.fromkeys((progress.actor.id, *friends, *helpers, *progress.partners)))[:MOST_IN_GROUP]
        terms = Terms(
            "escape", Party(members), Party(thing=placed.read(run.state)), Stakes(wanted), attribute,
            friendly=friendly, key=progress.run_key("invented"),
        )  # fmt: skip
        plan = self.model_copy(update={"goal": wanted.words})._plan(progress, "", None, far, spoils)
        commands = plan, Start(terms)
        notes = filter(None, [_NO_MONEY * self._seeks_money, "no Glory" * friendly])
        return Offer("way", attribute.title(), commands, "; ".join(notes), "by")

    def _helpers(self, progress: Progress, attribute: Attribute) -> list[str]:
        """Those companions whom the plan names, and who are fit for it."""
        named = subjects_in(f"{self.means} {self.goal}")
        along = (progress.state.characters[who] for who in progress.company if not progress.is_helpless(who))
        fit = (each for each in along if each.status == "free" and each.points[attribute])
        return [each.id for each in fit if named & subjects_in(each.name)]

    def _plan(
        self, progress: Progress, against: str, matter: Matter | None, far: Matter | None, spoils: Spoils
    ) -> Mark:
        brings = stakes.LASTING.get(self.prize) if against or self.prize == stakes.SHELTER else None
        plan = marks.Plan(
            progress.actor.id, against, self.goal, self.if_lost, bool(matter), brings,
            bool(against) and self.risk == stakes.GRUDGE, "\n".join(spoils.things), self.swap,
            far.id if far else "", clip(limits.unless_nothing(self.pledge), _LONGEST_STAKE) if against else "",
            self._price if against else 0,
        )  # fmt: skip
        return progress.marking(marks.PLAN.to(plan))


def _way_past_a_rival(progress: Progress) -> Offer | None:
    """A rival's wager can be declined for nothing, so it need not hold up a plan."""
    if progress.matters[0].against != (CHALLENGER,) or CHALLENGER not in progress.site.cast:
        return None
    return next(each for each in offers(progress.state) if each.kind == "give_way")


def _turned_down(run: Run, who: str, why: str) -> Done:
    """What may not go to the dice still gets its answer, from anyone whom no player speaks for."""
    if not who or run.state.characters[who].is_played:
        raise limits.Declined(why)
    run.play(Say(why, unwitnessed=True))
    return Done(Cue(speaker=who, news=(direction("told.turned_down"),)))


def _paid_first(offer: Offer) -> list[int]:
    given = (effect for each in offer.commands if isinstance(each, Give) for effect in each.effects)
    return [each.weights for each in given if each.kind == "gold"]


def _notes(progress: Progress, offer: Offer, terms: Terms, matter: Matter | None, price: int) -> list[str]:
    wanted = terms.stakes.by
    staked = sum(each.weights for each in wanted.effects if each.kind == "gold")
    short = f"{money(staked)} is the most that you can get" if staked else _NO_MONEY
    return [
        *(f"you pay {money(each)}, win or lose, for a bonus" for each in _paid_first(offer)),
        unready_note(progress, matter) if matter else "",
        sore_point(progress, terms.against.members, terms.attribute, matter) * terms.temper,
        grudge_note(progress, offer.commands),
        short * (short not in wanted.words and sum_named(wanted.words) > max([staked, price, *_paid_first(offer)])),
        "no Glory this time" * terms.friendly,
    ]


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
