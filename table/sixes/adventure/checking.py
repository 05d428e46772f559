"""Finding the dead ends in an adventure before anyone plays into one."""

from collections.abc import Iterable, Mapping

from sixes.adventure.schema import Adventure, Need, Outcome, Site, Topic
from sixes.imports.nodes import Node


def check_routes(adventure: Adventure, nodes: Mapping[str, Node]) -> None:
    """Every scene and ending can be reached, with the flags that it needs, and an ending from every scene."""
    flags: set[str] = set()
    reached = {adventure.start, adventure.cell, adventure.late}
    while True:
        sites = [adventure.scenes[each] for each in reached if each in adventure.scenes]
        gained = {flag for site in sites for flag in _gains(adventure, site, flags)}
        found = {target for site in sites for target in _onward(site, flags)}
        if gained <= flags and found <= reached:
            break
        flags, reached = flags | gained, reached | found
    for name, node in nodes.items():
        if name not in reached:
            raise node.problem(f"Nothing that a player can do leads to {name}. Add an exit, or ease its needs.")
    finishing = set(adventure.endings)
    while more := {name for name, site in adventure.scenes.items() if _onward(site, flags) & finishing} - finishing:
        finishing |= more
    for name in adventure.scenes.keys() - finishing:
        raise nodes[name].problem(f"{name} is a dead end: no ending can be reached from it. Give it an exit.")


def _possible(needs: Iterable[Need], flags: set[str]) -> bool:
    return all(need.name in flags for need in needs if need.test == "has" and not need.negated)


def _outcomes(site: Site, flags: set[str]) -> list[Outcome]:
    matters = [m for m in site.matters if _possible(m.needs, flags)]
    return [outcome for matter in matters for outcome in (matter.win, matter.lose, matter.give_way) if outcome]


def _onward(site: Site, flags: set[str]) -> set[str]:
    exits = {way_out.to for way_out in site.exits if _possible(way_out.needs, flags)}
    return exits | {outcome.go for outcome in _outcomes(site, flags) if outcome.go}


def _gains(adventure: Adventure, site: Site, flags: set[str]) -> set[str]:
    topics: list[Topic] = [
        *filter(None, [site.look]),
        *(t for who in site.people for t in adventure.people[who].knows),
    ]
    told = {flag for topic in topics if _possible(topic.needs, flags) for flag in topic.sets}
    won = {
        flag for each in _outcomes(site, flags) for flag in (*each.sets, *(effect.key for effect in each.effects))
    }
    paid = {effect.key for matter in site.matters for way in matter.ways for effect in way.price}
    return told | won | paid
