"""A game as a reader meets it: what each viewer may see, laid out as a story, a journal or a recap."""

from sixes.story.recaps import recap

__all__ = ["recap"]
