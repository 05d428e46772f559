"""One line taken apart: what is spoken, what is narrated, and who does what in the narration."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sixes_narrator.brief import Actor, Brief
from sixes_narrator.model.check.names import Names
from sixes_narrator.model.check.words import any_of

_SPEECH = re.compile(r"\"([^\"]*)(?:\"|$)|(?<!\w)'(?=\w)(.+?[.,!?—])'(?!\w)")
SPOKEN = "¶"
_JOINTS = "and|but|then|while|until|when|as|so|before|after|because|though|if|unless|who|(?<!concedes )that"
_CLAUSE = re.compile(rf"([.!?;:,—–{SPOKEN}]|\b(?:{_JOINTS})\b)", re.IGNORECASE)
_LEAD = re.compile(r"\s*(?:(?:\w+ly|at last|at length|in the end|now|even|only|still|yet|soon|it is)\s+)*", re.I)
_OTHER_SUBJECT = re.compile(r"(?:the|a|an|it|some\w*|no\w+|every\w+|one|two|several|there|this|something)\b", re.I)
_UNREAL = any_of(r"""
    not; never; no; nobody; neither; nor; \w+n't; cannot; nearly; almost; all but; without; half; would; could
    might; may; should; will; must; to; seems?; appears?; pretend\w*; feign\w*; rather than; instead of
    considers?; thinks? of; far from; hardly; scarcely; of; for; about
""")
_UNMEANT = any_of(r"""
    if; unless; until; when; before; suppose; think; thought; say; said; not; never; \w+n't; cannot; whether
    expect; imagine; hope; or; either; once; day; tell; nor; wish
""")
_CONDITION = any_of("if; when; unless; once; only; nothing; but; no")


@dataclass(frozen=True)
class Deed:
    """A phrase found in the narration. `who` is None when nobody in the cast is its subject."""

    who: Actor | None
    phrase: str
    before: str
    after: str


class Passage:
    def __init__(self, brief: Brief, index: int, text: str) -> None:
        self.brief, self.index = brief, index
        self.text = text.translate({ord("“"): '"', ord("”"): '"', ord("’"): "'", ord("‘"): "'"})
        self.beat = brief.beats[index]
        self.speaker = brief.actor(self.beat.speaker)
        self.listener = brief.actor(self.beat.listener)
        # Where two share a name, as ships often do, it is taken to mean the speaker.
        self.names = Names(sorted(brief.cast, key=lambda actor: actor != self.speaker))
        self.speeches = [match[1] or match[2] or "" for match in _SPEECH.finditer(self.text)]
        self.narration = _SPEECH.sub(lambda m: SPOKEN + ("" if m[0][-2:-1] == "," else "."), self.text)
        self.closing = self.beat.act in ("finish", "end")

    @cached_property
    def given(self) -> str:
        """What the table itself has said of this scene, which a line is free to mention."""
        cards = (f"{a.name} {a.wants} {a.grudges} {' '.join(a.ploys)}" for a in self.brief.cast)
        return " ".join([self.at_stake, self.brief.place, *cards])

    @cached_property
    def at_stake(self) -> str:
        return " ".join([self.brief.stakes, *self.brief.wants, *self.brief.outcomes])

    @cached_property
    def granted(self) -> str:
        """The words for what really came of the contest."""
        brief = self.brief
        won = brief.wants[brief.winner == "against"] if brief.winner else ""
        return " ".join([won or ("" if any(brief.wants) else brief.stakes), brief.verdict, *brief.outcomes])

    def won(self, actor: Actor) -> bool:
        return actor.side == self.brief.winner

    def by_pronoun(self, pronoun: str, last: Actor | None) -> Actor | None:
        """Who "he", "she" or "they" is: the last subject if it fits, or else one of the beat's two."""
        fitting = (a for a in (last, self.speaker, self.listener) if a and a.pronouns == pronoun and not a.thing)
        return next(fitting, None)

    @cached_property
    def clauses(self) -> list[tuple[Actor | None, str, str]]:
        """The narration as (subject, the word that leads in, clause). A clause with no subject inherits one."""
        found: list[tuple[Actor | None, str, str]] = []
        subject: Actor | None = self.speaker
        person, mentioned = self.speaker, None
        parts = ["", *_CLAUSE.split(self.narration)]
        for joint, clause in zip(parts[::2], parts[1::2], strict=True):
            start = _LEAD.sub("", clause, count=1)
            pronoun = re.match(r"(he|she|they)\b|(his|her)\b", start, re.IGNORECASE)
            if named := self.names.leading(start):
                subject = person = named[0]
            elif joint.lower() == "who":
                subject = mentioned
            elif pronoun:
                word = {"his": "he", "her": "she"}.get(pronoun[0].lower(), pronoun[0].lower())
                subject = self.by_pronoun(word, person)
            elif _OTHER_SUBJECT.match(start):
                subject = None
            elif joint in ("", ".", "!", "?") and start:
                subject = None if start[:1].isupper() else person
            mentioned = next(reversed(self.names.within(clause)), mentioned if not start else None)
            found.append((subject, joint.lower(), clause))
        return found

    def deeds(self, pattern: re.Pattern[str]) -> Iterator[Deed]:
        """What the narration says really happens: nothing denied, supposed or merely intended."""
        for who, joint, clause in self.clauses:
            for match in pattern.finditer(clause):
                before = clause[: match.start()]
                near = " ".join(before.split()[-3:])
                if joint not in ("if", "unless", "though", "that") and not _UNREAL.search(near):
                    yield Deed(who, match[0], before, clause[match.end() :])

    def acts(self, pattern: re.Pattern[str]) -> Iterator[tuple[Actor, Deed]]:
        """The deeds of the cast themselves, and not of their voices, hats or patience."""
        for deed in self.deeds(pattern):
            owned = re.search(r"(?:'s|\b(?:his|her|their))\s+(?:[\w-]+\s+){1,2}$", deed.before, re.IGNORECASE)
            if deed.who and not owned:
                yield deed.who, deed

    def declares(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """What the speaker says outright: nothing asked, denied or made conditional."""
        for speech in self.speeches:
            for sentence in re.findall(r"[^.!?]+[.!?]*", speech):
                match = pattern.search(sentence)
                if not match or sentence.endswith("?") or _UNMEANT.search(sentence[: match.start()]):
                    continue
                if not _CONDITION.search(sentence[match.end() :]):
                    yield match
