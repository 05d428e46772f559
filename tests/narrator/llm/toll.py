"""The scene that these tests tell."""

from dataclasses import replace

from sixes_narrator.brief.shapes import Actor, Beat, Brief

WARDEN = Actor("warden", "the bridge warden", "by", "he", "hai", "greed", manner="stolid")
TALITHEA = Actor(
    "talithea", "Talithea", "against", "she", "mund", "pride", manner="haughty", plan="Cite grandfather"
)
BRIEF = Brief(
    kind="conflict",
    cast=(WARDEN, TALITHEA),
    beats=(
        Beat("open", "warden", "talithea", "conflict", "pride"),
        Beat("press", "talithea", "warden", "conflict", "pride", "strong"),
        Beat("press", "warden", "talithea", "conflict", "pride", "flat", again=True),
        Beat("finish", "talithea", "warden", "conflict", "pride", "strong", again=True),
        Beat("end", "warden", "talithea", "conflict", "pride", again=True),
    ),
    winner="against",
    ending="beaten",
    wants=("to search the wagon", "to cross without paying"),
    began=("conflict", "pride"),
    place="a toll bridge",
)
OPENING = replace(BRIEF, beats=BRIEF.beats[:1])


def with_beat(index, brief=BRIEF, **changes):
    beats = list(brief.beats)
    beats[index] = replace(beats[index], **changes)
    return replace(brief, beats=tuple(beats))
