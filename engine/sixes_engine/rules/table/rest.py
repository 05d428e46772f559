"""A night's sleep, or a lull."""

from dataclasses import replace

from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.commands import Rest
from sixes_engine.events import Changed, Rested
from sixes_engine.game.state import State
from sixes_engine.rules.captivity.fates import take_captive
from sixes_engine.rules.draft import Draft


def _weary(state: State) -> tuple[str, ...]:
    """Everyone alive, less the NPCs to whom a rest would make no difference: a campaign gathers hundreds."""
    living = (who for who in {*state.index.weary, *state.lessons} if state.characters[who].status != "dead")
    return tuple(sorted(living, key=state.index.joined.__getitem__))


def rest(draft: Draft, command: Rest) -> None:
    resting = tuple(dict.fromkeys(draft.living(who, "Rest").id for who in command.who)) or _weary(draft.state)
    draft.emit(Rested(resting, command.night))
    for who in resting:
        if (held := draft[who].condition.captivity) and held.loose:
            take_captive(draft, who, held.captor)
        character = draft[who]
        gains = {each: character.full[each] - character.points[each] for each in ATTRIBUTES}
        gains["constitution"] = min(gains["constitution"], draft.state.tables.numbers.healing)
        if points := {each: gain for each, gain in gains.items() if gain}:
            draft.emit(Changed(who, "rest", points=points))
        captivity = character.condition.captivity
        if captivity:
            captivity = replace(captivity, nights=captivity.nights + command.night)
        outfit = character.condition.outfit if captivity else "own"
        rested = replace(character.condition, captivity=captivity, outfit=outfit, called=False, watched=False)
        draft.set_condition(who, "rest", rested)
