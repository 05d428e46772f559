"""The scene that these tests tell."""

from dataclasses import replace

from sixes_narrator.brief import Actor, Beat, Brief, Line

WARDEN = Actor("warden", "the bridge warden", "by", "he", "hai", "greed", manner="stolid")
TALITHEA = Actor("talithea", "Talithea", "against", "she", "mund", "pride", manner="haughty")
BRIEF = Brief(
    kind="conflict",
    cast=(WARDEN, TALITHEA),
    beats=(
        Beat("open", "warden", "talithea", "conflict", "pride"),
        Beat("press", "talithea", "warden", "conflict", "pride", "strong"),
        Beat("press", "warden", "talithea", "conflict", "pride", "flat"),
        Beat("finish", "talithea", "warden", "conflict", "pride", "strong"),
        Beat("end", "warden", "talithea", "conflict", "pride"),
    ),
    winner="against",
    ending="beaten",
    verdict="Talithea prevails in Pride.",
    wants=("to search the wagon", "to cross without paying"),
    place="a toll bridge",
)
LINES = (
    '"Wagons are searched," says the warden. "It is the same for everybody."',
    'Talithea regards him from the saddle. "My grandfather built this bridge."',
    '"There is a notice," he says, and looks round for it.',
    '"Then read it to me. Begin with the name at the bottom."',
    "He gets as far as the crest. The bar goes up, rather higher than a horse requires.",
)
DRAFT = tuple(Line(text, "storyteller", (f"source-{n}",)) for n, text in enumerate(LINES))


def numbered(lines=LINES, start=1):
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, start))


def with_beat(index, brief=BRIEF, **changes):
    beats = list(brief.beats)
    beats[index] = replace(beats[index], **changes)
    return replace(brief, beats=tuple(beats))
