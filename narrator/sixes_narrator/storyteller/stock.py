"""Which pools of stock lines suit a beat, best first."""

from sixes_engine.rules.captivity.obstacles import SEA
from sixes_narrator.brief.shapes import Beat, Brief


def turn_keys(brief: Brief, place: int, plain: bool, resisting: bool, before_a_ploy: bool) -> list[str]:
    """`plain` lines invent no particulars. Someone who is `resisting` is having a plan tried on them."""
    beat = brief.beats[place]
    force = "finish" if beat.act == "finish" else "strong" if beat.impact == "strong" else "weak"
    if beasts := _with_a_beast(brief, beat):
        return [f"{beasts}.{force}"]
    if beat.act in ("temper", "brawl"):
        return [f"conflict.{beat.act}"]
    if beat.act in ("draw", "leave", "wave"):
        return [f"{'conflict' if beat.kind == 'conflict' else 'combat'}.{beat.act}"]
    if beat.kind != "conflict":
        role = _role(brief, beat)
        drugging = (role, beat.attribute) == ("capture", "craft") and not plain
        roles = ["capture.craft", role] if drugging else [role]
        parts = {"open": ["open", beat.impact], "finish": ["finish"]}.get(beat.act, [beat.impact])
        return [f"{each}.{part}" for part in parts for each in roles]
    if plain:
        brawling = _has_come_to_blows(brief, beat)
        return [f"plain.{'brawl' if brawling else ('against.' * resisting) + beat.attribute}.{force}"]
    sallies = [f"sally.{beat.attribute}.{each}" for each in ("weak", "strong")][:: 1 if force == "weak" else -1]
    if place == 1 and before_a_ploy and beat.attribute != "power":
        return ["conflict.reply", *sallies]
    return ["conflict.open"] if beat.act == "open" else sallies


def ending_key(brief: Brief, beat: Beat) -> str:
    how = brief.ending
    if how in ("abandoned", "interrupted"):
        return f"escape.end.{how}"
    if beat.kind in ("escape", "battle"):
        return f"{_role(brief, beat).partition('.')[0]}.end.beaten"
    if beasts := _with_a_beast(brief, beat):
        return f"{beasts.rpartition('.')[0]}.end.{how if how in ('dead', 'fled', 'captured') else 'beaten'}"
    if how == "conceded":
        return f"{'combat' if beat.kind in ('combat', 'capture') else 'conflict'}.end.conceded"
    return f"{beat.kind}.end.{how}"


def _has_come_to_blows(brief: Brief, beat: Beat) -> bool:
    """A conflict that was in Power from the first may be only a threat, unless it is a retaliation."""
    return beat.attribute == "power" and (brief.began[1] != "power" or brief.history == "retaliation")


def _with_a_beast(brief: Brief, beat: Beat) -> str:
    """The family of pools for a beast's turn, or for a turn against one."""
    me, you = brief.actor(beat.speaker), brief.actor(beat.listener)
    if me.thing or you.thing or "beast" not in (me.people, you.people):
        return ""
    fighting = beat.kind != "conflict" or _has_come_to_blows(brief, beat)
    return f"beast.{'own' if me.people == 'beast' else 'facing'}.{'fight' if fighting else 'quarrel'}"


def _role(brief: Brief, beat: Beat) -> str:
    """The family of pools for this speaker's part in a contest that is not an argument."""
    speaker, listener = brief.actor(beat.speaker), brief.actor(beat.listener)
    if beat.kind == "escape" and (speaker if speaker.thing else listener).name == f"the {SEA}":
        return "sea" if speaker.thing else "swim"
    if brief.history == "breach":
        return "breach"
    roles = {
        "capture": ("capture", "quarry"),
        "escape": (f"escape.{beat.attribute}", "obstacle"),
        "assassination": ("assassination", "target"),
    }
    return roles.get(beat.kind, (beat.kind, beat.kind))[speaker.side == "against"]
