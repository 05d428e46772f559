"""What the adventure itself provides in one move, by which `verify` tells the solo GM's work from a favour.

It is read from the adventure that the game keeps, and not by running the solo GM again, so that a game from one
release can be judged by another.
"""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import Any

from sixes.adventure import marks
from sixes.adventure.mark_types import Declared
from sixes.adventure.progress import Progress, is_solo
from sixes.adventure.schema import Matter, Site
from sixes.gm.attempts import MOST_FOR_A_BRIBE, handicap
from sixes.gm.matters import unready
from sixes.gm.prizes import MOST_GOLD_AN_ACT
from sixes.gm.with_model import limits
from sixes.gm.with_model.bands import RESISTANCES
from sixes.gm.with_model.newcomers import PURSE_AN_ACT
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import Muster, PlaceObstacle
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Party, Terms
from sixes_engine.game.stakes import Effect, Fact
from sixes_engine.rules.captivity.captives import ransom_for
from sixes_engine.words import folded


class Allowance:
    """For the move from `before` to `after`. Outside an adventure it allows nothing."""

    def __init__(self, before: State, after: State) -> None:
        self.in_adventure = is_solo(after)
        self._before, self._after = before, after

    @cached_property
    def _changed(self) -> set[str]:
        """The names of the marks that the move set or cleared."""
        old, new = self._before.marks, self._after.marks
        return {name for name, _ in old.items() ^ new.items()} if self.in_adventure and old is not new else set()

    def _marked(self, *wanted: Declared[Any]) -> bool:
        return any(each.owns(self._after, name) for name in self._changed for each in wanted)

    @cached_property
    def _sites(self) -> list[Site]:
        states = (self._before, self._after) if self.in_adventure else ()
        return list({id(site): site for site in (Progress(each).site for each in states if is_solo(each))}.values())

    @property
    def _matters(self) -> list[Matter]:
        return [matter for site in self._sites for matter in site.matters]

    @property
    def _moved_on(self) -> bool:
        return self._marked(marks.ARRIVALS, marks.ENDED, marks.RUN)

    @cached_property
    def _unspent(self) -> list[Effect]:
        """The prizes of matters that were settled or have just been set, and the scene's wares."""
        if not self.in_adventure:
            return []
        due = [each for each in self._matters if self._moved_on or self._marked(marks.RESULT[each.id])]
        effects = [effect for matter in due for effect in matter.win.effects]
        effects += [Effect("gold", weights=matter.fee) for matter in due if matter.fee]
        effects += [Effect("item", ware) for site in self._sites for ware in site.wares if self._trades(site, ware)]
        effects += self._on_the_helpless
        return effects + [Effect("gold", weights=limits.MOST_FOR_A_SALE)] * self._parted_with

    @property
    def _on_the_helpless(self) -> list[Effect]:
        """What can be taken with no dice from those who are asleep or tied up."""
        if not is_solo(self._before):
            return []
        helpless = list(filter(Progress(self._before).is_helpless, self._before.scene.present))
        gear = [Effect("item", each) for who in helpless for each in self._before.characters[who].gear]
        most = Effect("gold", weights=MOST_GOLD_AN_ACT * self._sites[0].act)
        return gear + [Effect("captive")] * len(helpless) + [most] * self._marked(marks.ROBBED_ON)

    @cached_property
    def _parted_with(self) -> int:
        """How many things have left the players' hands, at a table where a model may sell or alter one."""
        if not (is_solo(self._before) and marks.TYPED_TURNS.read(self._after)):
            return 0
        players = Progress(self._before).players
        return sum((Counter(each.gear) - Counter(self._after.characters[each.id].gear)).total() for each in players)

    def _trades(self, site: Site, ware: str) -> bool:
        """Whether the ware was paid for, or put up as a stake."""
        before = Progress(self._before).players if is_solo(self._before) else ()
        paid = sum(each.purse - self._after.characters[each.id].purse for each in before)
        return 2 * paid >= site.wares[ware] or self._after.tries is not self._before.tries

    def spend(self, gift: Effect) -> bool:
        """Whether the adventure has this to hand over. Each thing is there to be handed over once."""
        if gift.kind == "freedom":
            let_go = self._marked(marks.RESULT, marks.TIMES_RANSOMED, marks.FOLLOWERS)
            return self._moved_on or let_go or self._promised
        if gift.kind == "item" and (self._marked(marks.IMPOUNDED) or self._is_given_back(gift.text)):
            return True
        plan = marks.PLAN_WON.read(self._before) if self._marked(marks.PLAN_WON) and is_solo(self._before) else None
        if plan and gift.text in plan.things and any(gift.text in site.wares for site in self._sites):
            return True
        invented = self._marked(marks.RATIONED["trifles"], marks.PLAN_WON, marks.TYPED_TURNS) or self._parted_with
        if invented and gift.kind == "item" and limits.is_only_words(Progress(self._after), gift.text):
            return True
        for place, effect in enumerate(self._unspent):
            same = gift.kind not in ("item", "gold") or folded(effect.text) == folded(gift.text)
            if effect.kind == gift.kind and gift.weights <= effect.weights and same:
                del self._unspent[place]
                return True
        return False

    def _is_given_back(self, thing: str) -> bool:
        if not self._marked(marks.GIVEN):
            return False
        before, after = (marks.GIVEN.every(each) for each in (self._before, self._after))
        return any(things.count(thing) > after.get(who, []).count(thing) for who, things in before.items())

    @property
    def _promised(self) -> bool:
        """A captive may be let out on their word."""
        return self.in_adventure and len(self._after.facts) > len(self._before.facts)

    def brings_on(self, character: Character) -> bool:
        cast = (
            who
            for family in (marks.PLAYED_BY, marks.FOIL)
            for _, who in family.every(self._after).items() - family.every(self._before).items()
        )
        joins = character.id in cast or self._marked(marks.COMPANY_GRADE[character.id])
        if self._marked(marks.RESIDENTS) and not (character.glory or character.gear):
            joins = joins or character.purse <= PURSE_AN_ACT * max(site.act for site in self._sites)
        return self.in_adventure and not character.is_pc and joins

    @property
    def lets_go(self) -> bool:
        return self._moved_on or (self._marked(marks.RESULT) and any(each.getaway for each in self._matters))

    def rests(self, who: tuple[str, ...]) -> bool:
        offstage = bool(who) and not any(self._after.characters[each].is_played for each in who)
        return offstage or self._marked(marks.RESTS, marks.RUN)

    def records(self, state: State, fact: Fact) -> bool:
        """What a matter or an attack leaves behind, and the closing of what is settled or has lapsed."""
        if fact.kind == "partner":
            return self.in_adventure and (fact.status == "closed" or self._marked(marks.PLAN))
        if (old := state.facts.get(fact.id)) is None:
            if not self.in_adventure or fact.kind != "debt":
                return self.in_adventure and fact.kind == "grudge"
            players_own = state.characters[fact.who or ""].is_played
            return self._marked(marks.RESULT) if players_own else self.spend(Effect("gold", weights=fact.weights))
        settled = any(each.thread == fact.id and self._marked(marks.RESULT[each.id]) for each in self._matters)
        lapsed = self._moved_on and fact.status == "closed" and fact.kind not in ("debt", "promise")
        return replace(old, status=fact.status) == fact and (settled or lapsed)

    def calls_for(self, terms: Terms) -> bool:
        """A matter, a typed plan, a way out of a cell or a rival's turn."""
        in_cell = any(site.obstacles for site in self._sites)
        return in_cell or self._marked(marks.DOING, marks.RESULT, marks.CONTESTED, marks.ERRANDS, marks.PLAN)

    def gives_bonus(self, state: State, terms: Terms, who: str) -> bool:
        """An opponent's against an unlikely or unready plan, or a player's for a bribe or an easy plan."""
        if not self.in_adventure:
            return False
        if state.characters[who].is_played:
            paid = self._before.characters.get(who, state.characters[who]).purse > state.characters[who].purse
            planned = self._marked(marks.PLAN)
            for_words = planned and terms.friendly and not terms.stakes.by.effects
            return for_words or ((paid or planned) and terms.bonus[who] <= MOST_FOR_A_BRIBE)
        side = terms.by if who in terms.by.members else terms.against
        people, progress = map(state.character, side.members), Progress(state)
        handicaps = [handicap(progress, each, way) for each in people for way in ADDITIONAL]
        halves = (each // 2 for each in handicaps if self._marked(marks.PLAN))
        extra = sum(unready(progress, each) for each in progress.matters if each.id == progress.mark(marks.DOING))
        return terms.bonus[who] - extra in (0, *handicaps, *halves)

    def stakes(self, prize: Effect, giver: Party) -> bool:
        """A matter's own prize, or what can be had of a person by a typed plan."""
        if not self.in_adventure:
            return False
        small = prize.weights <= MOST_GOLD_AN_ACT * self._sites[-1].act
        return (bool(giver.members) and small) or any(
            (each.kind, each.weights) == (prize.kind, prize.weights)
            for matter in self._matters
            for each in matter.win.effects
        )

    def offers_fee(self, weights: int) -> bool:
        return any(matter.fee == weights for matter in self._matters)

    def asks_ransom(self, state: State, captive: str, weights: int) -> bool:
        held = state.characters[captive].condition.captivity
        dearer = self.in_adventure and state.characters[captive].is_played and weights > ransom_for(state, captive)
        return dearer or (held is not None and weights == held.ransom)

    def places(self, command: PlaceObstacle | Muster) -> bool:
        if isinstance(command, Muster):
            armies = (army for matter in self._matters for army in (matter.ours, matter.theirs) if army)
            return any(replace(command, members=()) == army.muster for army in armies)
        written = [*(each for site in self._sites for each in site.obstacles), *(m.obstacle for m in self._matters)]
        planned = self._marked(marks.PLAN) and command.resistance in RESISTANCES.values()
        return planned or replace(command, holds=()) in written
