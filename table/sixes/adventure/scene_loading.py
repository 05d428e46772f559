"""Reading an adventure's scenes: their exits and matters, their ways and outcomes, and conditions."""

from dataclasses import dataclass, field, replace
from typing import get_args

from sixes.adventure.schema import Army, Exit, Matter, Need, Outcome, Site, Topic, Way
from sixes.imports.amounts import read_money
from sixes.imports.nodes import Fields, Node, keyed
from sixes_engine import State, decide
from sixes_engine.attributes import ADDITIONAL, FORCE
from sixes_engine.commands import Muster, PlaceObstacle
from sixes_engine.game.contest import Kind
from sixes_engine.game.stakes import Effect, EffectKind
from sixes_engine.game.things import Train
from sixes_engine.refusal import MOST_TROOPS, suggestion
from sixes_engine.tables.book import BOOK
from sixes_prompts.storyteller_lines import places

_TOLD: tuple[EffectKind, ...] = ("item", "passage", "secret", "promise")


@dataclass
class Names:
    """What an adventure's parts may refer to. Flags can be set anywhere, so they are checked at the end."""

    people: list[str]
    places: list[str]
    matters: list[str]
    flags_set: set[str] = field(default_factory=set)
    flags_needed: dict[str, Node] = field(default_factory=dict)

    def some_people(self, nodes: list[Node]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.word(self.people, "person") for node in nodes))

    def place(self, node: Node) -> str:
        return node.word(self.places, "scene or ending")

    def flags(self, nodes: list[Node]) -> tuple[str, ...]:
        flags = tuple(keyed(node.line()) for node in nodes)
        self.flags_set.update(flags)
        return flags

    def needs(self, fields: Fields) -> tuple[Need, ...]:
        return tuple(map(self._need, fields.items("needs")))

    def _need(self, node: Node) -> Need:
        first, _, rest = node.line().partition(" ")
        after = replace(node, value=rest)
        match first.casefold():
            case "not" if rest and not rest.casefold().startswith("not "):
                return replace(self._need(after), negated=True)
            case "item" if rest:
                return Need("item", rest)
            case "gold" if rest:
                return Need("gold", weights=read_money(after))
            case "won" | "lost" | "done" as test if rest:
                return Need(test, after.word(self.matters, "matter"))
            case "dead" if rest:
                return Need("dead", after.word(self.people, "person"))
            case "hunted" if not rest:
                return Need("hunted")
        flag = keyed(rest if first.casefold() == "has" and rest else node.line())
        self.flags_needed.setdefault(flag, node)
        return Need("has", flag)

    def check_flags(self) -> None:
        for flag, node in self.flags_needed.items():
            if flag not in self.flags_set:
                raise node.problem(
                    f"Nothing sets {flag}, or has it as its key. {suggestion(flag, sorted(self.flags_set))}"
                )

    def topic(self, node: Node) -> Topic:
        if not node.is_mapping:
            return Topic(node.text())
        fields = node.fields("text", "about", "needs", "sets")
        about = tuple(item.line() for item in fields.items("about"))
        return Topic(fields["text"].text(), about, self.needs(fields), self.flags(fields.items("sets")))


def read_site(site_id: str, node: Node, names: Names) -> Site:
    fields = node.fields(
        "place",
        "setting",
        "act",
        "text",
        "again",
        "look",
        "people",
        "matters",
        "exits",
        "wares",
        "rest",
        "obstacles",
    )
    site = Site(
        site_id,
        fields["place"].line(),
        fields["text"].text(),
        setting=fields["setting"].word(places(), "setting") if "setting" in fields else "",
        act=fields.number("act", 1, 1, 5),
        again=fields.text("again"),
        look=names.topic(fields["look"]) if "look" in fields else None,
        people=names.some_people(fields.items("people")),
        matters=tuple(read_matter(key.line(), value, names) for key, value in fields.entries("matters")),
        exits=tuple(_exit(item, names) for item in fields.items("exits")),
        wares={key.line(): read_money(price) for key, price in fields.entries("wares")},
        rest=fields["rest"].word(("rough", "inn", "safe"), "kind of rest") if "rest" in fields else "rough",
        obstacles=tuple(map(read_obstacle, fields.items("obstacles"))),
    )
    if site.obstacles and not site.people:
        raise node.problem("A cell needs a guard. Name one first among its people.")
    for matter in site.matters:
        if absent := [who for who in (*matter.against, *matter.allies) if who not in site.people]:
            raise node.problem(f"The matter {matter.id} needs {absent[0]}. Add them to the scene's people.")
    return site


def _exit(node: Node, names: Names) -> Exit:
    fields = node.fields("to", "do", "needs", "text")
    return Exit(names.place(fields["to"]), fields["do"].line(), names.needs(fields), fields.text("text"))


def read_matter(matter_id: str, node: Node, names: Names) -> Matter:
    fields = node.fields(
        "want", "risk", "against", "allies", "fits", "ways", "win", "lose", "give_way", "trouble", "needs",
        "obstacle", "ours", "theirs", "fee", "patron", "getaway", "temper",
    )  # fmt: skip
    ways = [(item, _way(item, names)) for item in fields["ways"].items()]
    offered = [way.attribute for _, way in ways if way.attribute and way.kind == "conflict"]
    matter = Matter(
        matter_id,
        fields["want"].line(),
        tuple(way for _, way in ways),
        _outcome(fields["win"], names, "freedom"),
        _outcome(fields["lose"], names, "captive"),
        risk=fields.line("risk"),
        against=names.some_people(fields.items("against")),
        allies=names.some_people(fields.items("allies")),
        fits=tuple(
            dict.fromkeys([*offered, *(item.word(ADDITIONAL, "attribute") for item in fields.items("fits"))])
        ),
        trouble=fields.flag("trouble"),
        give_way=_outcome(fields["give_way"], names, "captive") if "give_way" in fields else None,
        needs=names.needs(fields),
        obstacle=read_obstacle(fields["obstacle"]) if "obstacle" in fields else None,
        ours=_host(fields["ours"]) if "ours" in fields else None,
        theirs=_host(fields["theirs"]) if "theirs" in fields else None,
        fee=read_money(fields["fee"]) if "fee" in fields else 0,
        patron="".join(names.some_people(fields.items("patron")[:1])),
        getaway=fields.flag("getaway"),
        temper=fields.flag("temper", True),
    )
    for item, way in ways:
        if way.kind == "escape" and not matter.obstacle:
            raise item.problem("An escape needs the matter to have an obstacle.")
        if way.kind in ("battle", "bombardment") and not (matter.ours and matter.theirs):
            raise item.problem(f"A {way.kind} needs the matter to have both forces, ours and theirs.")
        if way.kind in ("conflict", "combat", "capture", "assassination") and not matter.against:
            raise item.problem("Say whom the matter is against.")
    return matter


def _way(node: Node, names: Names) -> Way:
    fields = node.fields("do", "kind", "attribute", "defend", "pay", "give", "promise", "owe", "text", "needs")
    label, needs = fields["do"].line(), names.needs(fields)
    if "kind" not in fields and "attribute" not in fields:
        price = [Effect("gold", weights=read_money(item)) for item in fields.items("pay")]
        price += [Effect("item", item.line()) for item in fields.items("give")]
        price += [_told("promise", item, names) for item in fields.items("promise")]
        owed = read_money(fields["owe"]) if "owe" in fields else 0
        return Way(label, None, price=tuple(price), owe=owed, text=fields.text("text"), needs=needs)
    for key in ("pay", "give", "promise", "owe", "text"):
        if key in fields:
            raise fields[key].problem(f"{key} belongs to a way with no dice. Remove it, or the kind and attribute.")
    kind: Kind = fields["kind"].word(get_args(Kind), "kind of contest") if "kind" in fields else "conflict"
    choices = {"conflict": ADDITIONAL, "capture": FORCE, "escape": FORCE, "assassination": FORCE}.get(kind, ())
    attribute = fields["attribute"].word(choices, f"{kind} attribute") if choices or "attribute" in fields else None
    if fields.flag("defend") and kind in ("escape", "assassination"):
        raise fields["defend"].problem(f"Only the player can open this {kind}. Remove defend.")
    return Way(label, kind, attribute, fields.flag("defend"), needs=needs)


def _told(kind: EffectKind, node: Node, names: Names) -> Effect:
    if kind == "item" or not node.is_mapping:
        return Effect(kind, node.line())
    fields = node.fields("text", "key")
    return Effect(kind, fields["text"].line(), key="".join(names.flags(fields.items("key")[:1])))


def _outcome(node: Node, names: Names, fate: EffectKind) -> Outcome:
    if not node.is_mapping:
        return Outcome(node.text())
    fields = node.fields("text", "gold", *_TOLD, fate, "sets", "go")
    effects = [_told(kind, item, names) for kind in _TOLD for item in fields.items(kind)]
    effects += [Effect("gold", weights=read_money(fields["gold"]))] if "gold" in fields else []
    effects += [Effect(fate)] if fields.flag(fate) else []
    go = names.place(fields["go"]) if "go" in fields else ""
    return Outcome(fields.text("text"), tuple(effects), names.flags(fields.items("sets")), go)


def read_obstacle(node: Node) -> PlaceObstacle:
    fields = (
        node.fields("name", "resistance", "makers", "heights", "inside")
        if node.is_mapping
        else Fields(node, {"name": node})
    )
    makers = fields["makers"].word(BOOK.peoples, "people") if "makers" in fields else None
    obstacle = PlaceObstacle(
        fields["name"].line(), (), fields.number("resistance", None, 1), fields.number("heights", 1, 1), makers,
        fields.flag("inside"),
    )  # fmt: skip
    with node.blamed():
        decide(State(), obstacle)
    return obstacle


def _host(node: Node) -> Army:
    fields = node.fields("name", "vessel", "people", "size", "points", "armament", "pieces")
    people = fields["people"].word(BOOK.peoples, "people") if "people" in fields else None
    size = fields.number("size", None, 1, MOST_TROOPS)
    muster = Muster(
        fields.line("name"), fields.line("vessel") or None, people, size, None, fields.number("points", None, 1)
    )
    with node.blamed():
        decide(State(), muster)
    if "armament" not in fields:
        return Army(muster)
    pieces = fields.number("pieces", 1, 1, 100)
    return Army(muster, Train(fields["armament"].word(BOOK.armaments, "armament"), pieces, horses=2 * pieces))
