"""The language-model narrator. Importing it is cheap: LangChain is loaded by the first request."""

from sixes_narrator.model.asking import Choice, ask, choose
from sixes_narrator.model.auditions import Audition, audition, remembered_grade
from sixes_narrator.model.calls import Call, Message, ModelFailure
from sixes_narrator.model.check import unfit
from sixes_narrator.model.client import list_models, warm_up
from sixes_narrator.model.files import SettingsError
from sixes_narrator.model.settings import (
    LATITUDES,
    LENGTHS,
    STYLES,
    Settings,
    forget_key,
    load_settings,
    save_settings,
    with_known_key,
)
from sixes_narrator.model.telling import Telling, tell

__all__ = [
    "LATITUDES",
    "LENGTHS",
    "STYLES",
    "Audition",
    "Call",
    "Choice",
    "Message",
    "ModelFailure",
    "Settings",
    "SettingsError",
    "Telling",
    "ask",
    "audition",
    "choose",
    "forget_key",
    "list_models",
    "load_settings",
    "remembered_grade",
    "save_settings",
    "tell",
    "unfit",
    "warm_up",
    "with_known_key",
]
