"""What is at stake in a scene: its matters, their ways and their outcomes."""

from typing import Annotated, get_args

from sixes.adventure.schema import Matter, Outcome, Way
from sixes.adventure.written.exchanges import Spoken, WrittenExchange
from sixes.adventure.written.keys import FILLED, Lines, Money, Section, distinct, first, key
from sixes.adventure.written.names import Destination, Flags, Needs, People, read_flag, read_person
from sixes.adventure.written.opposition import WrittenArmy, WrittenObstacle
from sixes.imports.written import MANY, MONEY, Flag, Line, Reads, Text, word
from sixes_engine.attributes import ADDITIONAL, FORCE, Attribute
from sixes_engine.game.contest import Kind
from sixes_engine.game.stakes import Effect, EffectKind

_ATTRIBUTE = word(ADDITIONAL, "attribute")
# Which attributes a way may have depends on its kind, so the word is checked once that is known.
_ANY_ATTRIBUTE = Reads(lambda node, _: node.line(), _ATTRIBUTE.schema)
_FOUGHT_IN = {"conflict": ADDITIONAL, "capture": FORCE, "escape": FORCE, "assassination": FORCE}


class WrittenFact(Section):
    shorthand = "text"

    text: Line = key("The passage, secret or promise, in words.")
    key: Annotated[str, first(read_flag)] = key("Its name in conditions.", "")

    def stored(self, kind: EffectKind) -> Effect:
        return Effect(kind, self.text, key=self.key)


_Facts = Annotated[tuple[WrittenFact, ...], FILLED]


class WrittenWay(Section):
    do: Line = key("The label of its button.")
    kind: Annotated[Kind, word(get_args(Kind), "kind of contest")] = key(
        "The contest, if not a conflict.", "conflict"
    )
    attribute: Annotated[str, _ANY_ATTRIBUTE] = key("What it is fought in. With no kind either, no dice.", "")
    defend: Flag = key("Whether the opponents open the contest.", False)
    pay: Annotated[tuple[Money, ...], MANY] = key("With no dice, the money that it costs.", ())
    give: Lines = key("With no dice, the items that it costs.", ())
    promise: _Facts = key("With no dice, the promises that it costs.", ())
    owe: Money = key("With no dice, the debt that it leaves.", 0)
    text: Text = key("With no dice, what is read before the text of the win.", "")
    sets: Flags = key("With no dice, the flags that taking it sets.", ())
    needs: Needs = key("The conditions under which it is offered.", ())
    exchanges: Annotated[tuple[WrittenExchange, ...], MANY] = key("With dice, the lines in which it is told.", ())

    def stored(self) -> Way:
        if not self.attribute and not self.has("kind"):
            if self.exchanges:
                raise self.problem(
                    "An exchange belongs to a way with dice. Give this one an attribute.", "exchanges"
                )
            price = [Effect("gold", weights=weights) for weights in self.pay]
            price += [Effect("item", item) for item in self.give]
            price += [each.stored("promise") for each in self.promise]
            return Way(
                self.do, None, price=tuple(price), owe=self.owe, text=self.text, needs=self.needs, sets=self.sets
            )
        for name in ("pay", "give", "promise", "owe", "text", "sets"):
            if name in self.model_fields_set:
                mend = "Remove it, or the kind and attribute."
                raise self.problem(f"{name} belongs to a way with no dice. {mend}", name)
        choices, what = _FOUGHT_IN.get(self.kind, ()), f"{self.kind} attribute"
        attribute = self.required("attribute").word(choices, what) if choices or self.attribute else None
        if self.defend and self.kind in ("escape", "assassination"):
            raise self.problem(f"Only the player can open this {self.kind}. Remove defend.", "defend")
        exchanges = tuple(each.stored() for each in self.exchanges)
        return Way(self.do, self.kind, attribute, self.defend, needs=self.needs, exchanges=exchanges)


class _Outcome(Section):
    shorthand = "text"

    text: Text = key("What is read.", "")
    gold: Annotated[int | None, MONEY] = key("Money for whoever won. What the loser lacks becomes a debt.", None)
    item: Lines = key("Items for whoever won.", ())
    passage: _Facts = key("Leave to pass, for whoever won.", ())
    secret: _Facts = key("Secrets for whoever won.", ())
    promise: _Facts = key("Promises to whoever won.", ())

    def _stored(self, fate: EffectKind | None, sets: tuple[str, ...], go: str) -> Outcome:
        effects = [Effect("item", item) for item in self.item]
        effects += [each.stored("passage") for each in self.passage]
        effects += [each.stored("secret") for each in self.secret]
        effects += [each.stored("promise") for each in self.promise]
        effects += [] if self.gold is None else [Effect("gold", weights=self.gold)]
        effects += [Effect(fate)] if fate else []
        return Outcome(self.text, tuple(effects), sets, go)


class WrittenWin(_Outcome):
    freedom: Flag = key("Whether it frees a captive player.", False)
    sets: Flags = key("The flags that winning sets.", ())
    go: Destination = key("The scene or ending that follows.", "")

    def stored(self) -> Outcome:
        return self._stored("freedom" if self.freedom else None, self.sets, self.go)


class WrittenLoss(_Outcome):
    captive: Flag = key("Whether the player is taken captive.", False)
    sets: Flags = key("The flags that losing sets.", ())
    go: Destination = key("The scene or ending that follows. There is then no second try.", "")

    def stored(self) -> Outcome:
        return self._stored("captive" if self.captive else None, self.sets, self.go)


class WrittenMatter(Section):
    want: Line = key("The player's stake, in a few words.")
    risk: Line = key("The other side's stake, in a few words.", "")
    against: People = key("The opponents, from the scene's people. The first leads.", ())
    allies: People = key("People of the scene who pool their points with the player.", ())
    fits: Annotated[tuple[Annotated[Attribute, _ATTRIBUTE], ...], MANY] = key(
        "More attributes that make sense.", ()
    )
    ways: Annotated[tuple[WrittenWay, ...], MANY] = key("The ways of settling it that are offered.")
    win: WrittenWin = key("The outcome of winning, by any way.")
    lose: WrittenLoss = key("The outcome of losing.")
    give_way: WrittenLoss | None = key("The outcome of giving way or fleeing, if not that of losing.", None)
    trouble: Flag = key("Whether it must be dealt with before anything else.", False)
    needs: Needs = key("The conditions under which it is there at all.", ())
    obstacle: WrittenObstacle | None = key("What an escape is from.", None)
    ours: WrittenArmy | None = key("The player's force in a battle or bombardment.", None)
    theirs: WrittenArmy | None = key("The other force in a battle or bombardment.", None)
    fee: Money = key("What an assassination pays.", 0)
    patron: Annotated[str, first(read_person)] = key("Who pays the fee.", "")
    getaway: Flag = key("Whether winning gets a hunted assassin away.", False)
    eased_by: Needs = key("Conditions, each of which gives the opponents a bonus until it holds.", ())
    anywhere: Flag = key("Whether a player with a model can win it in any scene, and from someone else.", False)
    temper: Flag = key("True for a sore point, which can come to blows, and false if it never can.", True)
    over: Spoken = key('What a brawl or a retaliation is still about, such as "the toll".', "")
    stands: Annotated[tuple[Spoken, ...], MANY] = key("Lines in which the opponent says what they want.", ())

    def stored(self, matter_id: str) -> Matter:
        ways = tuple(map(self._way, self.ways))
        offered = [way.attribute for way in ways if way.attribute and way.kind == "conflict"]
        matter = Matter(
            matter_id,
            self.want,
            ways,
            self.win.stored(),
            self.lose.stored(),
            risk=self.risk,
            against=distinct(self.against),
            allies=distinct(self.allies),
            fits=distinct([*offered, *self.fits]),
            trouble=self.trouble,
            give_way=self.give_way.stored() if self.give_way else None,
            needs=self.needs,
            obstacle=self.obstacle.stored() if self.obstacle else None,
            ours=self.ours.stored() if self.ours else None,
            theirs=self.theirs.stored() if self.theirs else None,
            fee=self.fee,
            patron=self.patron,
            getaway=self.getaway,
            temper=self.temper,
            eased_by=self.eased_by,
            sore=self.has("temper") and self.temper,
            over=self.over,
            stands=self.stands,
            anywhere=self.anywhere,
        )
        if self.anywhere and (matter.is_tied_to_its_scene or any(e.kind != "passage" for e in matter.win.effects)):
            limits = "It may win a passage and set flags, and have no trouble, obstacle, forces, fee or go."
            raise self.problem(f"This matter cannot be won anywhere else. {limits}", "anywhere")
        return matter

    def _way(self, written: WrittenWay) -> Way:
        way = written.stored()
        if way.kind == "escape" and not self.obstacle:
            raise written.problem("An escape needs the matter to have an obstacle.")
        if way.kind in ("battle", "bombardment") and not (self.ours and self.theirs):
            raise written.problem(f"A {way.kind} needs the matter to have both forces, ours and theirs.")
        if way.kind in ("conflict", "combat", "capture", "assassination") and not self.against:
            raise written.problem("Say whom the matter is against.")
        return way
