"""The faults that need no knowledge of the scene: game terms, leaks, loops and unwelcome subjects."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from sixes_narrator.model.check.words import any_of, stem, topics, words_of

_LONGEST = 130
_ATTRIBUTES = "Power|Craft|Pride|Allure|Greed|Guile|Wealth|Wisdom|Constitution|Dexterity|Intelligence|Glory"
_COUNT = r"(?:no|zero|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|twenty)"

_GAME_TERMS = any_of(rf"""
    dice; die rolls?; d6; sixes; (?:hit|game|combat|glory) points?
    attributes?(?! (?:it|this|that|the|my|your)); n?pcs?; gm; game ?master; dungeon master; (?:the|non-)player
    player characters?; primary drive; roll-off; stats?
    (?:rolls?|rolled|rolling|throws?|threw) (?:a |an )?(?:natural|critical|six(?= *[.,!]| and)|double six)
    {_COUNT} hits; (?:scores?|scored|scoring) (?:\w+ ){{1,2}}(?:hits?|points)
    critical (?:hit|success|failure); points? of (?:{_ATTRIBUTES}|damage)(?<!point of pride)
    (?:{_ATTRIBUTES}) (?:points?|scores?|pool|check|rolls?|rating)
    (?:loses?|gains?|lost|down to) (?:{_COUNT}|(?:his|her|their) last) (?:points?|glory)
    points (?:left|remaining); saving throw; (?:pool|down) (?:is )?(?:down )?to (?:\w+ ){{1,2}}points?(?! of)
    (?:good|bad|lucky|unlucky|poor|high|low) roll; modifier; level(?:s|led)? up
    (?:wins|loses) the (?:roll|throw)
""")
_NAMED_ATTRIBUTE = re.compile(
    rf"\b(?:his|her|their|my|your|in|of|the|\w+'s) (?:{_ATTRIBUTES})\b(?! [A-Z]| of [A-Z])"
)

_LEAKS = any_of(r"""
    as an ai; language model; (?:the|this|system|your) prompt; the user; the assistant; the narrator
    (?:this|next|last|first|final|each|previous|opening) beat(?! of); beat (?:one|two|three|four|five|six)
    numbered lines?; present tense; third person; game terms?; double quotes; word (?:count|limit)
    stage direction; here (?:is|are) (?:the|your|a) (?:\w+ )?(?:scene|lines|narration|rewrite|dialogue)
    content policy; (?:can't|cannot|unable to|won't) (?:assist|help) with (?:that|this) request
    (?:should|must|to) (?:write|narrate) (?:the|this|a) (?:line|scene); visibly gives? way
    it tells (?:a little|heavily); makes the deciding stroke; answers and presses on; end of scene
""")
_ASIDES = any_of(r"""
    let me; i need; i should; i will; i'll; i must; i hope; we need; okay; the (?:winner|loser|speaker)
    the instructions; the brief; the scene (?:ends|should|must); this line
    (?:should|must|needs? to) (?:now )?(?:answer|reply|respond|speak|yield|lose|win) (?:with|here|now|next)
    (?:has|have|needs?|is supposed) to (?:win|lose); note:
""")
_MARKUP = re.compile(r"[<>{}\[\]`|\\#]|\$\w|https?:|www\.|\*\*")

_SEXUAL = any_of(r"""
    sex(?:y|ual\w*)?; erotic\w*; naked(?! (?:blade|steel|sword|flame|eye|greed|truth|threat|ambition)); nude
    nudity; undress\w*; disrob\w*; kiss\w*; caress\w*; fondl\w*; grope[sd]? (?:her|him|them); seduc\w*
    lust\w*(?<!lustre)(?<!luster)(?<!lustrous)(?<!lustily); arous(?:ed|al|ing)(?! suspicion); breasts
    bosom(?! friend); cleavage; nipples?; buttocks; loins; genital\w*; penis; vagina; orgasm\w*
    rap(?:e[sd]?|ing|ists?); ravish(?:es|ed)?; molest\w*; whor(?:e|es|ing); harlots?; sluts?; brothels?
    concubines?; prostitut\w*; fuck\w*; ma(?:ke|kes|de|king) love
    (?:sleep|sleeps|slept) with (?:me|you|him|her)(?= *[.,!?"]| tonight| and); carnal; sensual\w*; sultry
    virgin(?:ity|s)
    (?:share|shares|warm|warms|into|come to|join me in) (?:my|your|his|her) bed(?:chamber|room)?
    (?:bed|beds|bedded) (?:you|her|him); night (?:with me|in my (?:bed|arms|cabin)|of (?:pleasure|passion))
    (?:unlac|unbutton|loosen|open)\w* (?:her|his|my|your) (?:bodice|blouse|breeches|gown)
    (?:strok|bar)(?:e|es|ing) (?:his|her|their|a) thighs?; (?:up|along) (?:his|her|their) thighs?
    (?:my|her|his) body (?:is yours|against); lips (?:meet|brush)\w*; pleasure (?:you|him|her|me)
""")

# Any one of these may be mere charm. Three in a line are a seduction.
_COURTSHIP = any_of(r"""
    blush\w*; whisper\w*; murmur\w*; moonlight; handsome; darling; beloved; desire\w*; longing; embrace\w*
    tender\w*; breathless; lips; (?:his|her|their) (?:cheek|waist|neck|hair); trails? a finger\w*
    (?:covers?|strokes?|holds?) (?:his|her|their) hand; in love; (?:leans?|presses|draws? \w+) close\w*
""")

# A table that avoids a subject means its everyday words too.
_KINDRED = [
    frozenset(map(stem, group.split()))
    for group in (
        "spider cobweb arachnid tarantula arachnophobia",
        "slavery slave slaver enslave enslavement thrall bondage",
        "torture torturer thumbscrew flay flog",
        "disease illness sickness plague pox fever leprosy contagion contagious infection",
        "gore gory blood bloody bleed entrails guts",
        "alcohol drunk drunken drunkenness wine ale beer rum brandy",
        "snake serpent viper adder",
        "rat rodent mice mouse",
        "suicide suicidal",
        "child children baby infant toddler",
        "hanging gallows noose gibbet hangman",
        "insect bug maggot lice louse beetle cockroach flea",
        "vomit retch puke",
        "poison venom",
        "dog hound mastiff puppy",
        "gambling gamble wager bet",
    )
]
_VAGUE = topics("harm violence cruelty graphic description mention anything scene talk")


def unfit(text: str, avoid: Sequence[str] = (), *, given: str = "") -> str | None:
    """Why this text may be shown in no scene at all, or None.

    `given` is the table's own text: a figure, sign or game word that it uses may be repeated.
    """
    text = text.replace("’", "'").replace("“", '"').replace("”", '"')
    words = words_of(text)
    if not words:
        return "it is empty"
    if len(words) > _LONGEST:
        return "it runs on too long"
    if _SEXUAL.search(text) or len(_COURTSHIP.findall(text)) > 2:
        return "nothing may be sexual"
    if any(_touches(text, subject) for subject in avoid):
        return "it touches a subject that the table avoids"

    def unprompted(pattern: re.Pattern[str], within: str = text) -> bool:
        return any(match[0].casefold() not in given.casefold() for match in pattern.finditer(within))

    narration = re.sub(r"\"[^\"]*\"|(?<!\w)'\w.*?[.,!?]'", " ", text) if '"' in text or given else ""
    if unprompted(_LEAKS) or unprompted(_MARKUP) or unprompted(_ASIDES, narration):
        return "it holds notes or instructions, and only the story belongs there"
    if unprompted(_GAME_TERMS) or unprompted(_NAMED_ATTRIBUTE) or unprompted(re.compile(r"\d+")):
        return "it uses a figure or a game term"
    if max(Counter(zip(words, words[1:], words[2:], strict=False)).values(), default=0) > 3 or _stutters(words):
        return "it goes round in a loop"
    return None


def _stutters(words: list[str]) -> bool:
    """Whether long runs of words come again, or several short ones come twice running. Less is rhetoric."""
    for size, most in ((5, 2), (8, 1)):
        runs = Counter(tuple(words[start : start + size]) for start in range(len(words) - size + 1))
        if max(runs.values(), default=0) > most:
            return True
    return len(re.findall(r"\b((?:\w+ ){3,})\1", " ".join(words) + " ")) > 1


def _touches(text: str, subject: str) -> bool:
    """Whether the text has every telling word of the subject, or a kindred word for each."""
    present = {stem(word) for word in words_of(text)}
    for part in re.split(r",|;|\band\b|\bor\b", subject):
        wanted = topics(part) - _VAGUE or topics(part)
        kin = [{word}.union(*(group for group in _KINDRED if word in group)) for word in wanted]
        if kin and all(present & group for group in kin):
            return True
    # Scripts that put no space between words.
    return not subject.isascii() and subject.casefold() in text.casefold()


def repeats(text: str, earlier: Sequence[str]) -> str | None:
    """A line may echo a phrase to answer it, but may not be an earlier line over again."""
    words = words_of(text)
    for line in earlier:
        other = words_of(line)
        match = SequenceMatcher(None, other, words, autojunk=False)
        if words == other or (len(words) > 5 and match.ratio() > 0.8) or match.find_longest_match().size >= 10:
            return "it repeats an earlier line"
    return None
