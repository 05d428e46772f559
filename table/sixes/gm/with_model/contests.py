"""The step that calls a contest: what it is over, and whether it goes to the dice at all."""

from dataclasses import replace

from sixes.adventure.progress import Progress
from sixes.adventure.schema import Matter
from sixes.gm.approaches import APPROACHES, VIOLENT, Attempt
from sixes.gm.english import subjects_in, sum_named
from sixes.gm.matters import can_try, far_matters
from sixes.gm.offer import Offer
from sixes.gm.offers import offers
from sixes.gm.prizes import MOST_GOLD_AN_ACT
from sixes.gm.rivals import CHALLENGER
from sixes.gm.with_model import limits, stakes
from sixes.gm.with_model.against_people import against_someone
from sixes.gm.with_model.against_things import against_a_thing
from sixes.gm.with_model.belongings import is_worked_in
from sixes.gm.with_model.helpless import carried_off, unopposed, unresisted
from sixes.gm.with_model.newcomers import meant, whoever
from sixes.gm.with_model.proposal import LONGEST_STAKE, NO_MONEY, Proposal
from sixes.gm.with_model.step import Cue, Done, costing, play_offer
from sixes.gm.with_model.steps import Talk
from sixes.gm.with_model.written_prizes import grantable, had_elsewhere, is_prize_of
from sixes.play.run import Run
from sixes_engine import Refused
from sixes_engine.commands import Give, Say
from sixes_engine.game.characters import Character
from sixes_engine.game.stakes import Effect
from sixes_engine.words import money
from sixes_prompts.directions import direction

_ENDS_TROUBLE = (stakes.GOAL, stakes.RIDDANCE, stakes.HELPLESS)


class Contest(Proposal, do="contest"):
    def take(self, run: Run) -> Done:
        progress, attempt = Progress(run.state), APPROACHES[self.how]
        if not all(0 < len(each) <= LONGEST_STAKE for each in (self.goal, self.if_lost)):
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

    def was_ruled_blind(self, progress: Progress) -> bool:
        """Not if it names someone here who has no matter that it could be over."""
        if self.ruled_in in ("", progress.state.scene.key) or not progress.site.people:
            return False
        other, parts = meant(progress, self.against), (e for each in progress.open_matters for e in each.against)
        return other is None or other.id in progress.free_ids(parts)

    def _within(self, progress: Progress, matter: Matter, other: Character | None) -> str:
        """The goal, as far as this matter can give it. The teller reads it too, and would throw in the money."""
        besides = self.priced_besides(progress, matter, other).prize.stake.effects
        paid = limits.pays_money(matter) or any(each.kind == "gold" for each in besides)
        return grantable(progress, matter, self.goal) + f" ({NO_MONEY})" * (self.seeks_money and not paid)

    def _offer(self, run: Run, matter: Matter | None, other: Character | None, attempt: Attempt) -> Offer:
        if other is None and (matter or self.is_impersonal or not limits.unless_nothing(self.against)):
            return against_a_thing(self, run, matter, attempt.attributes[0])
        who = other.id if other else whoever(run, self.against)
        return against_someone(self, run, matter, run.state.character(who), attempt)

    def _beyond_their_means(self, progress: Progress, other: Character) -> str:
        """So that nobody sells a thing for a small part of the price that they have set on it."""
        asked, most = sum_named(self.goal) or self.sum_typed, min(other.purse, MOST_GOLD_AN_ACT * progress.site.act)
        too_dear = self.swap and self.prize == stakes.MONEY and asked > 2 * most
        return f"{other.name} can pay no more than {money(most)}, so you keep the {self.swap}." * bool(too_dear)

    def _not_theirs_to_give(self, progress: Progress, other: Character | None) -> str:
        """Winning would not make it so. What is got from a thing, as by forgery, is plainly not the real one."""
        person = other or self.it_is == "a person"
        unwritten = person and not (
            progress.adventure.is_drawn or self.far_matter(progress, other.id if other else "")
        )
        return had_elsewhere(progress, self.goal) if unwritten else ""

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
        if named and other is None and self.is_impersonal and named in far_matters(progress):
            return None  # It is made or done without its keeper, as it could be anywhere else.
        if named and named.against and not progress.free_ids(named.against):
            raise Refused("nobody is left to resist that: take the offer")
        if named and attempt.kind in VIOLENT and not (named.trouble or any(e.kind in VIOLENT for e in named.ways)):
            # Its stakes are those of an argument. With its keeper out of the way, it can be had freely.
            return None
        return named if named and (other is None or named in guarded or named.trouble) else None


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
