"""The built-in storyteller, which tells every contest from authored lines and remembers what it has used."""

from sixes_narrator.storyteller.choosing import Repertoire
from sixes_narrator.storyteller.contests import tell
from sixes_narrator.storyteller.moments import moment_line, reaction
from sixes_narrator.storyteller.quarrel import Quarrel

__all__ = ["Quarrel", "Repertoire", "moment_line", "reaction", "tell"]
