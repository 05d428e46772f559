"""Beats as stage directions, in words that hold no game term for a model to repeat."""

from sixes_narrator.brief import Beat, Brief

_CONTESTS = {
    "conflict": "a quarrel",
    "combat": "a fight with weapons",
    "capture": "an attempt to take someone alive",
    "escape": "an attempt to get past what bars the way",
    "assassination": "an attempt on a life",
    "battle": "a battle between two forces",
    "bombardment": "an exchange of heavy fire",
}
_MEANS = {
    "power": "by bodily force, unarmed",
    "craft": "by skill and contrivance",
    "pride": "by rank, name and bearing",
    "allure": "by charm and presence",
    "greed": "by grasping and hard bargaining",
    "guile": "by lies and trickery",
    "wealth": "by the weight and show of money",
    "wisdom": "by reason and learning",
}
_ACTS = {
    "open": "opens",
    "press": "answers and presses on",
    "temper": "loses their temper, and goes on",
    "brawl": "stops talking and starts a scuffle",
    "draw": "draws a weapon",
    "wave": "steps up in place of beaten comrades",
    "leave": "runs, while the others fight on",
    "finish": "makes the deciding stroke",
}
_FORCES = {"flat": "it falls flat", "weak": "it tells a little", "strong": "it tells heavily"}
_ENDINGS = {
    "beaten": "is beaten, and visibly gives way",
    "conceded": "gives way without a contest",
    "dead": "is killed",
    "fled": "loses heart and runs",
    "yielded": "yields",
    "captured": "is taken alive",
    "escaped": "gets away",
    "sunk": "is sunk",
    "breached": "is breached",
    "boarded": "is boarded",
    "interrupted": "is interrupted, with nothing settled",
    "abandoned": "leaves off, with nothing settled",
}


def contest_of(brief: Brief) -> str:
    return _CONTESTS.get(brief.kind, "a contest")


def direction_of(brief: Brief, beat: Beat) -> str:
    if beat.act == "end":
        survives = brief.ending == "dead" and beat.speaker not in brief.dead
        return _ENDINGS.get("beaten" if survives else brief.ending, _ENDINGS["beaten"])
    if beat.act in ("leave", "draw"):
        return _ACTS[beat.act]
    if brief.actor(beat.speaker).thing and beat.kind == "escape":
        return "holds fast, for good" if beat.act == "finish" else f"resists; {_FORCES[beat.force]}"
    act = f"{_ACTS[beat.act]}, {_means(beat)}"
    return act if beat.act == "finish" else f"{act}; {_FORCES[beat.force]}"


def _means(beat: Beat) -> str:
    if beat.kind == "bombardment":
        return "by shot"
    if beat.kind in ("combat", "battle"):
        return "by force of arms"
    if beat.kind != "conflict" and beat.attribute != "craft":
        return "by force"
    return _MEANS.get(beat.attribute, "as best they can")
