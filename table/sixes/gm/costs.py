"""All that an offer can cost the player, in words."""

from collections.abc import Iterable

from sixes_engine.game.characters import Character
from sixes_engine.game.contest import SideName, Terms, other
from sixes_engine.game.stakes import Effect
from sixes_engine.words import listed, money
from sixes_narrator.brief.stakes import effect_words


def loss_words(player: Character, effects: Iterable[Effect]) -> str:
    return listed(_loss(player, each) for each in effects)


def _loss(player: Character, effect: Effect) -> str:
    match effect.kind:
        case "captive":
            return "your freedom, with all your money and gear"
        case "item":
            return f"your {effect.text}"
        case "gold" if effect.weights > player.purse:
            return f"{money(effect.weights)}, {'partly ' * bool(player.purse)}as a debt"
    return effect_words(effect)


def at_stake(player: Character, terms: Terms, side: SideName) -> str:
    """What a contest is for, and what losing it would take."""
    lost = terms.stake(other(side)).effects
    if (terms.kind, side) == ("capture", "against") and Effect("captive") not in lost:
        lost = (*lost, Effect("captive"))
    risk = f"at the risk of {loss_words(player, lost)}" if lost else ""
    return ", ".join(filter(None, [terms.stake(side).words, risk]))
