"""Which cues of the lexicon a sentence holds, in what is done and in what is said."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sixes.gm.english import word_set
from sixes.gm.typed_actions.keyless.aims import leanings
from sixes.gm.typed_actions.keyless.lexicon import Cue, Phrases, lexicon
from sixes.gm.typed_actions.keyless.sentence import Sentence
from sixes_engine.attributes import Attribute

# What follows one of these is said, and not done: "threaten to stab him" stabs nobody.
REPORTING = word_set("""
    ask tell say claim threaten warn convince persuade promise pretend explain argue shout yell whisper insist
    demand remind suggest announce declare inform assure beg plead mention swear bluff accuse boast
    dare about
""")
_ASSERTING = word_set("tell claim warn inform assure convince persuade announce declare explain")
_BEFORE_A_NOUN = word_set("the a an my this some of our your")
_DENYING = word_set("not never without no than instead")
_CLAUSES = word_set("until while so if when unless before after because")
_QUESTIONING = word_set("who what where when why how which whose")
_COURTESIES = word_set("name about story joke thank sorry goodbye hello news look new lost")
_GREETINGS = word_set("hi morning evening day greetings meet farewell tell")


@dataclass(frozen=True)
class Hit:
    cue: Cue
    start: int
    end: int


def hits_in(cues: Iterable[Cue], words: Sequence[str], before: int) -> list[Hit]:
    """The cues that start before the word at `before`, the strongest first."""
    found = [
        Hit(cue, start, end)
        for cue in cues
        for start, end in cue.phrases.spans(words)
        if (start < before or _resumes(words, start)) and not _is_idle(words, start, cue)
    ]
    return sorted(found, key=lambda hit: (-hit.cue.strength, hit.start))


def _resumes(words: Sequence[str], at: int) -> bool:
    """Whether doing takes up again here, after something said: "tell him to yield, then attack"."""
    joint = words[at - 2] if words[at - 1] == "i" else words[at - 1]
    return joint == "then" or (
        joint == "and" and {"will", "would", "threaten", "warn", "or"}.isdisjoint(words[:at])
    )


def _is_idle(words: Sequence[str], at: int, cue: Cue) -> bool:
    """Whether a verb is denied, is someone else's ("until he talks"), or is no verb ("the sleeping guard")."""
    if cue in lexicon().speech or not at:
        return False
    subject = [word for word in words[:at] if word not in ("is", "are", "will", "not")][-2:]
    if subject[1:] == ["@"] and subject[0] in _CLAUSES:
        return True
    before = [word for word in words[:at] if word not in ("to", "want", "go", "going", "try", "here", "of")]
    return words[at - 1] in _BEFORE_A_NOUN or not _DENYING.isdisjoint(before[-1:])


def is_speech(words: Sequence[str], hits: Sequence[Hit]) -> bool:
    if any(hit.start <= (words[0] in ("i", "we")) for hit in hits) or not words:
        return False
    asking = words[0] in _QUESTIONING and len(words) > 2 and {"i", "now"}.isdisjoint(words[1:3])
    asking &= words[0] != "when" or words[1:2] != ("@",)
    return asking or not {"you", "your"}.isdisjoint(words) or words[:2] in (("let", "me"), ("let", "us"))


def with_speech(sentence: Sentence, hits: list[Hit], said_from: int, spoken: bool) -> list[Hit]:
    """What is said decides, unless something more telling is done."""
    words, best = sentence.words, hits[0].cue if hits else None
    if best and best.strength > 4:
        return hits
    verb = words[said_from - 1] if said_from and not spoken else ""
    after = said_from + (words[said_from : said_from + 1] == ("@",))
    clauses = [words[after : sentence.quoted_from], words[sentence.quoted_from :]]
    if verb == "about" or (verb == "ask" and clauses[0][:1] and clauses[0][0] in {"about", *_QUESTIONING}):
        clauses = clauses[1:]
    found = [hit for clause in clauses for hit in hits_in(lexicon().speech, clause, len(clause))]
    found.sort(key=lambda hit: -hit.cue.strength)
    told = words[after : sentence.quoted_from]
    states = {"that", "i", "we", "@", "there", "my"} & {*told[:1]} or {"is", "are", "am", "has"} & {*told}
    if verb in _ASSERTING and states and _COURTESIES.isdisjoint(told[:4]) and told[0] not in _QUESTIONING:
        # A bare assertion, made to get something, is a line that is being spun.
        found.insert(sum(hit.cue.strength > 5 for hit in found), _unworded("guile", "wisdom"))
    elif told[:1] == ("to",) and verb in ("ask", "tell") and _COURTESIES.union(REPORTING).isdisjoint(told[1:2]):
        found.append(_unworded("pride", "power") if verb == "tell" else _unworded("allure", "wisdom", "guile"))
    if not found and verb not in ("ask", "about") and (not best or best.kind == "talk") and _presses(sentence):
        found.append(_unworded(*dict.fromkeys([*leanings(sentence), "guile", "wisdom"])))
    start = max(said_from - 1, 0) if verb else 0
    return [replace(hit, start=start, end=start) for hit in found] + hits


def _presses(sentence: Sentence) -> bool:
    """Whether talk is after something: it has a purpose, or is a speech that asks nothing and is no courtesy."""
    outside, quoted = sentence.words[: sentence.quoted_from], sentence.words[sentence.quoted_from :]
    if sentence.mentions and not {"so", "until", "unless"}.isdisjoint(outside[2:]):
        return True
    polite = not (_COURTESIES | _GREETINGS).isdisjoint(quoted)
    return len(quoted) > 7 and "?" not in sentence.speech and not polite and not {"you", "your"}.isdisjoint(quoted)


def _unworded(*attributes: Attribute) -> Hit:
    return Hit(Cue("conflict", 4, Phrases(()), attributes), 0, 0)
