"""Language models: one client, and a module for each task. LangChain is not loaded until the first request."""

from sixes_narrator.llm.calls import Call, Message, ModelFailure, Stopped, Strayed
from sixes_narrator.llm.client import Model, warm_up
from sixes_narrator.llm.files import SettingsError
from sixes_narrator.llm.replies import Reply
from sixes_narrator.llm.settings import Settings, forget_key, load_settings, save_settings, with_known_key

__all__ = [
    "Call", "Message", "Model", "ModelFailure", "Reply", "Settings", "SettingsError", "Stopped", "Strayed",
    "forget_key", "load_settings", "save_settings", "warm_up", "with_known_key",
]  # fmt: skip
