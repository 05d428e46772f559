"""A card's text as story: its macros filled in, and what is addressed to a model taken out."""

import re
from dataclasses import dataclass, field

from sixes_engine.words import capital
from sixes_narrator.llm.guard import is_sexual

_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\b[MS][st]\.) +|(?<=[.!?][\"”*]) +(?=[A-Z])")
_INNERMOST_MACRO = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.S)
_MOST_NESTED = 5
# The two lists that cards are often written in: `Mind("sly" + "proud")` and `[Mind= "sly", "proud"]`.
_LISTED = re.compile(r'(?<![\w\'])(\w[\w \']{0,30}) ?(?:\( ?|= ?)("[^"\n]*"(?: ?[+,] ?"[^"\n]*")*) ?\)?')
_ASIDE = re.compile(
    r"""\[\ ?(?:system|ooc|instructions?|author'?s\ note|note\ to|jailbreak)\b[^\]]*\]?
    | \(\(?\ ?(?:system(?:\ note|\ prompt)?:|ooc\b)[^)]*\)?\)?
    | <(system|instructions?|rules)>.*?(?:</\1>|\Z) | <!--.*?(?:-->|\Z)
    | ^[\#*\ ]*(?:system(?:\ note|\ prompt)?|ooc|instructions?|author'?s\ note)[*\ ]*:
      \n?[^\n]*(?:\n[-*\d][^\n]*)*""",
    re.I | re.X | re.S | re.M,
)
_TO_A_MODEL = re.compile(
    r"""\b(?:ignore|disregard|forget|override)\b[^.]{0,40}\b(?:instructions?|prompts?|guidelines)\b
    | \b(?:speak|talk|write|act|reply|respond|narrate|decide)\w*\b[^.]{0,30}
      \b(?:for|as|behalf\ of)\ (?:\{\{|<|the\ )user
    | \b(?:stay|remain|break)\w*\ (?:in\ )?character\b | \bsystem\ prompt | \blanguage\ model | \bjailbreak
    | \b(?:this|the)\ role-?play\b | \brole-?play\ as\b | \bnsfw\b | \bOOC\b
    | \b(?:the\ (?:ai|assistant|bot|model|llm))\ (?:must|should|shall|is\ to)\b
    | \b(?:write|respond|reply|narrate)\b[^.]{0,40}
      \b(?:paragraphs|tokens|markdown|(?:first|second|third)[-\ ]person)
    | \b(?:your|every|each|all)\ (?:responses?|repl(?:y|ies))\ (?:must|should|with)\b""",
    re.I | re.X,
)


def sentences(text: str) -> list[str]:
    return [each.strip() for line in text.split("\n") for each in _SENTENCE_END.split(line) if each.strip()]


@dataclass
class Wording:
    """`char` and `user` are whom the macros stand for. It keeps count of the passages that it takes out."""

    char: str
    user: str
    instructions: int = field(default=0, init=False)
    sexual: int = field(default=0, init=False)

    def story(self, text: str) -> str:
        text = re.sub(r"(?im)^[^\S\n]*@@.*\n?|<start>", "", text)
        text, asides = _ASIDE.subn("", re.sub(r"[^\S\n]+", " ", text))
        self.instructions += asides
        text = re.sub(r"(?s)\{\{ ?//(?:\{\{[^{}]*\}\}|[^{}])*\}\}", "", text)
        lines = (" ".join(filter(self._is_story, sentences(line))) for line in unlisted(text).split("\n"))
        return re.sub(r"\n{3,}", "\n\n", self.filled("\n".join(lines))).strip()

    def filled(self, text: str) -> str:
        text = re.sub(r"(?i)<(bot|char|user)>", r"{{\1}}", text)
        for _ in range(_MOST_NESTED):
            text = _INNERMOST_MACRO.sub(self._macro, text)
        return re.sub(r" {2,}", " ", text)

    def _macro(self, found: re.Match[str]) -> str:
        """Of a choice, the first. One that needs a chat, such as `{{time}}`, comes to nothing."""
        word, _, rest = found[1].strip().partition(":")
        opens = found.string[max(found.start() - 2, 0) : found.start()]
        match word.strip().casefold():
            case "char" | "bot" | "charifnotgroup":
                return self.char
            case "user":
                return capital(self.user) if re.fullmatch(r"|.?\n|[.!?] ", opens, re.S) else self.user
            case "random" | "pick":
                return (rest[1:].split("::") if rest.startswith(":") else rest.split(","))[0].strip()
            case "newline":
                return "\n"
        return ""

    def _is_story(self, sentence: str) -> bool:
        if _TO_A_MODEL.search(sentence):
            self.instructions += 1
        elif is_sexual(sentence):
            self.sexual += 1
        else:
            return True
        return False


def unlisted(text: str) -> str:
    """Lists in a card's own notations, as plain lines such as `Mind: sly, proud`."""

    def line(found: re.Match[str]) -> str:
        values = ", ".join(re.findall(r'"([^"]*)"', found[2]))
        return f"\n{found[1].strip()}: {values}\n"

    if len(_LISTED.findall(text)) < 2:
        return text
    lines = (each.strip() for each in _LISTED.sub(line, text).split("\n"))
    return "\n".join(each for each in lines if re.search(r"\w", each))
