"""The strict check on a guided model's speech. Here the burden is reversed: what is not shown safe fails."""

import re

from sixes_narrator.model.check.words import any_of, stem, topics, words_of
from sixes_narrator.model.wishes import Wish

_LONGEST = 34
_NEGATION = any_of(r"not; no; never; \w+n't; cannot; nor; none; nothing; without; refuse")
_HEDGE = any_of("""
    if; unless; but; or; perhaps; maybe; provided; except; only; instead; though; however; until
""")
_I_WILL = r"\b(?:i|we)(?: \w+ly)?(?:'ll|'m| (?:will|shall|must|am|do|mean|intend|want|wish|demand|insist|need))\b"
_YOU_WILL = r"\byou(?:'ll| will| shall| must| may| can| to| would| are to| are free to| are going to)\b"
_INSIST = r"\b(?:insist|demand|ask) (?:that )?you $"
_INTENT = any_of(r"(?:i|we)(?:'ll| will| shall| am going to|'m going to)(?! not)")
_COMMAND = (
    r"^(?:(?:oh|enough|so be it|very well|well|fine|now|then|just|please|kindly|go on|go ahead|and|all right)\W+)*$"
)
_HAVE = r"\b(?:(?:i|we)\b.* (?:want|need|require|demand|have|take)|(?:give|tell|pay|hand|show|bring) (?:me|us))\b"
_HAVE_GRANTED = r"\b(?:you(?:'ll| shall| will| may| can) (?:have|take|get)|^(?:\w+,? ){0,3}(?:take|have))\b"
# Words by which a remark would settle, offer or take back something, or say who somebody is.
_BINDING = topics("""
    promise swear vow owe gift reward pay price gold silver coin money deal agree exchange return kill die
    dead death sorry apologise apologize thank yield surrender win won lose lost help give offer share free
    leave stay join marry love darling man woman lady lord king queen sir madam boy girl fellow lad lass
    father mother wife husband
""")
_PERSONS = {"i": "me", "me": "me", "my": "my", "you": "you", "your": "your"}


def strays(speech: str, wish: Wish, other_want: str, examples: str) -> str | None:
    """Why `speech` is not simply the wish, said in a voice and with a harmless remark; None if it is.

    `examples` is the prompt's own sample speech, which small models like to copy.
    """
    first, *remarks = re.split(r"(?<=[.!?])\s+", speech)
    while remarks and len(words_of(first)) <= 3 and not topics(first) & topics(wish.phrase):
        first = f"{first} {remarks.pop(0)}"
    if len(words_of(speech)) > _LONGEST + len(words_of(wish.phrase)) // 2 or speech[-1:] not in tuple(".!?"):
        return "it is not one short speech"
    if words_of(speech) == words_of(wish.words):
        return "it only copies the plain words"
    if _copies(speech, examples, wish.words):
        return "it copies an example"
    if set(re.findall(r"(?<=[\w,] )(?!I\b)[A-Z]\w+", speech)) - set(re.findall(r"\w+", wish.phrase)):
        return "it brings in a name"
    if fault := _changes(first, wish):
        return fault
    added = topics(speech) - topics(wish.words)
    if topics(wish.phrase) & topics("gold silver"):
        added -= topics("coin")
    remark = " ".join(remarks)
    if added & (_BINDING | topics(other_want)) or topics(remark) & topics(wish.phrase):
        return "its remark touches what is at stake"
    if _INTENT.search(speech[speech.casefold().rfind(words_of(wish.phrase)[-1]) :]):
        return "its remark promises something more"
    if wish.granted and (
        _HEDGE.search(remark) or re.search(r"(?i)\b(?:i|you) (?:will|shall) (?:not|never)|won't", remark)
    ):
        return "it takes back what it grants"
    return None


def _changes(sentence: str, wish: Wish) -> str | None:
    """The sentence must hold the wish's words in order, with the same doer, persons and sense."""
    fault = "it changes the meaning"
    sentence = sentence.casefold()
    said = [stem(word) for word in words_of(sentence)]
    wanted = [stem(word) for word in words_of(wish.phrase) if word in _PERSONS or topics(word)]
    remaining = iter(said)
    if not all(word in remaining for word in wanted) or sentence.endswith("?"):
        return fault
    for marker in (_NEGATION, _HEDGE):
        if len(marker.findall(sentence)) != len(marker.findall(wish.phrase)):
            return fault
    if len(topics(sentence) - topics(wish.words)) > 4:
        return fault
    if wish.kind == "have":
        return None if re.search(_HAVE_GRANTED if wish.granted else _HAVE, sentence) else fault
    verb = re.search(rf"\b{re.escape(words_of(wish.phrase)[0])}\b", sentence)
    if not verb:
        return fault
    lead = sentence[: verb.start()]
    doers = re.findall(r"\b(?:i|we|you)\b", lead)
    if (wish.kind == "do") != wish.granted:
        return None if re.search(_I_WILL, lead) and doers[-1] != "you" else fault
    return (
        None
        if re.search(_COMMAND, lead) or (re.search(rf"{_YOU_WILL}|{_INSIST}", lead) and doers[-1] == "you")
        else fault
    )


def _copies(speech: str, examples: str, given: str) -> bool:
    def runs(text: str) -> set[tuple[str, ...]]:
        words = words_of(text)
        return {run for run in zip(words, words[1:], words[2:], words[3:], strict=False) if topics(" ".join(run))}

    return bool(runs(speech) & runs(examples) - runs(given))
