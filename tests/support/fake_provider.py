"""An OpenAI-compatible server on loopback, with scripted behaviours. Its replies are written for tests.

    with FakeProvider(well_behaved(delay=0.5)) as provider:
        settings = provider.settings()        # or provider.environment() for a subprocess

Each request takes the next behaviour, and the last one serves all that follow. A behaviour is a function
of the `Exchange`. A GET is answered from `pages`, and kept in `lookups`.
"""

import json
import random
import re
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from sixes.gm.with_model.ruling import STEPS
from sixes.gm.with_model.trial import LINES
from sixes_narrator.llm import Settings
from sixes_narrator.llm.trial import QUESTIONS

MODEL = "fake-bard"

_WORDS = (
    "almanac barrel candle dagger eel ferry goose harbour inkwell jetty kettle lantern mackerel notary oar parsnip"
    " quill rudder saddle turnip usher vinegar walnut yardarm anchor bellows compass drover fiddle gangplank"
)


def ruling(*steps, look_up=""):
    """The reply for these steps, which are given by their names."""

    def worded(step):
        keys = {key: value for key, value in step.items() if key not in ("offer", "how")}
        return {"means": "...", **keys, "do": STEPS[step["do"]].menu or step.get("offer") or step["how"]}

    return {
        "plainly": "...",
        "deeds": "several" if steps[1:] else "one",
        "steps": [*map(worded, steps)],
        "look_up": look_up,
    }


def contest(against, goal="to have my way", **changes):
    """A ruling's step."""
    return {
        "do": "contest", "goal": goal, "against": against, "it_is": "a person", "how": "deceit",
        "over": "something else", "prize": "just the goal", "what": "", "swap": "nothing",
        "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair",
        "if_lost": "to be left alone", "risk": "just the setback", "unseen": False, **changes,
    }  # fmt: skip


_TRIAL_STEPS = {
    "talk": {"do": "talk", "to": "Captain Ilvane", "their_part": "", "passes_on": "", "unseen": False},
    "contest": contest("Jasper Tarn"),
    "offer": {"do": "offer", "offer": "Rest"},
    "answer": {"do": "answer"},
    "narrate": {"do": "narrate", "unseen": False},
}


class Exchange(BaseHTTPRequestHandler):
    """One request. `body` is its JSON, and `gone` is set once the client has hung up on a stream."""

    def do_GET(self):
        self.body = {}
        self._serve()

    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self._serve()

    def _serve(self):
        self.gone = threading.Event()
        behaviour = self.server.provider.take(self)
        try:
            behaviour(self)
        except OSError:
            self.gone.set()

    def log_message(self, *args):
        pass

    @property
    def prompt(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def asks_for(self):
        """The fields of the reply, each with its blank or its choices, as the prompt gives them."""
        shape = self.prompt.rpartition("JSON alone: ")[2]
        fields = re.findall(r'"([^"]+)": ((?:"(?:[^"\\]|\\.)*"|true|false| \| )+)', shape)
        return {name: [json.loads(each) for each in blank.split(" | ")] for name, blank in fields}

    @property
    def task(self):
        """Which of the game master's requests this is, if any: a Ruling, Telling, Mending, Summary or Outline."""
        schema = self.body.get("response_format", {}).get("json_schema", {}).get("schema", {})
        return schema.get("title")

    @property
    def typed(self):
        return re.findall(r"(?:The player types|, typed|, just now): (.*)", self.prompt)[-1]

    @property
    def speaker(self):
        """Whose turn is asked for, if anyone's."""
        return (
            next(reversed(re.findall(r"^You are (.+?)\. ", self.prompt, re.M)), None)
            if "action" in self.asks_for
            else None
        )

    def pause(self, seconds):
        """Wait, and say whether the server is still running."""
        return not self.server.provider.closing.wait(seconds)

    def send_json(self, status, value, headers=()):
        data = json.dumps(value).encode()
        self.send_response(status)
        for name, text in {
            "Content-Type": "application/json",
            "Content-Length": len(data),
            **dict(headers),
        }.items():
            self.send_header(name, str(text))
        self.end_headers()
        self.wfile.write(data)

    def start_stream(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()

    def send_event(self, **fields):
        event = {"id": "fake", "object": "chat.completion.chunk", "created": 0, "model": MODEL, **fields}
        self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())

    def send_delta(self, finish=None, **delta):
        self.send_event(choices=[{"index": 0, "delta": {"role": "assistant", **delta}, "finish_reason": finish}])


class FakeProvider:
    def __init__(self, *behaviours):
        self.behaviours = list(behaviours) or [well_behaved()]
        self.requests, self.lookups = [], []
        self.pages = {"/v1/models": {"object": "list", "data": [{"id": MODEL}, {"id": "fake-apprentice"}]}}
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Exchange)
        self._server.provider = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def take(self, exchange):
        with self._lock:
            if exchange.command == "GET":
                self.lookups.append(exchange)
                page = self.pages.get(exchange.path.partition("?")[0], fails(404))
                return page if callable(page) else lambda exchange: exchange.send_json(200, page)
            self.requests.append(exchange)
            return self.behaviours.pop(0) if len(self.behaviours) > 1 else self.behaviours[0]

    def settings(self, **changes):
        return Settings(**{"base_url": self.url, "model": MODEL, **changes})

    def environment(self):
        return {"OPENAI_BASE_URL": self.url, "SIXES_MODEL": MODEL}


def says(text, *, finish="stop", delay=0.0, usage=None, size=7):
    """Stream `text` in small chunks, pausing after each line's first. `finish=None` cuts the stream."""

    def behave(exchange):
        exchange.start_stream()
        for line in text.splitlines(keepends=True):
            for start in range(0, len(line), size):
                exchange.send_delta(content=line[start : start + size])
                if start == 0 and delay and not exchange.pause(delay):
                    return
        if finish:
            exchange.send_delta(finish)
            if usage:
                counts = {
                    "prompt_tokens": usage[0],
                    "completion_tokens": usage[1],
                    "total_tokens": sum(usage),
                }
                exchange.send_event(choices=[], usage=counts)
            exchange.wfile.write(b"data: [DONE]\n\n")

    return behave


def answers(**fields):
    """Answer as `well_behaved` does, but with these values for any fields of their names."""
    return well_behaved(0, fields)


def well_behaved(delay=0.0, fields=()):
    """Answer any of the product's prompts validly and never twice alike, taking `delay` seconds over a turn."""

    def behave(exchange):
        reply = valid_reply(exchange) | {
            name: value for name, value in dict(fields).items() if name in exchange.asks_for
        }
        says(json.dumps(reply), delay=delay if exchange.speaker else 0)(exchange)

    return behave


def valid_reply(exchange):
    if exchange.asks_for.keys() == QUESTIONS.keys():
        return QUESTIONS
    chance = random.Random(f"{exchange.prompt} {len(exchange.server.provider.requests)}")

    def value(name, choices):
        words = chance.sample(_WORDS.split(), 7)
        if name not in ("action", "i_say", "intent") and choices != ["..."]:
            return choices[0 if name == "choice" else -1]  # The last is "no", "none" or "not clear".
        return (
            f"{exchange.speaker} lifts the {words[0]} off the {words[1]}."
            if name == "action"
            else f"Mind the {' '.join(words)}."
        )

    if exchange.task == "Ruling":
        kind = LINES.get(exchange.typed, "narrate")
        return ruling(_TRIAL_STEPS[kind])
    if exchange.task == "Telling":
        prose = f"Mind the {' '.join(chance.sample(_WORDS.split(), 9))}."
        return {
            "story": prose,
            "says": prose,
            "does": "",
            "new_people": [],
            "told": [],
            "records": [],
        } | dict.fromkeys(re.findall(r'"((?:clash|mended)_\d)":', exchange.prompt), "")
    if exchange.task == "Mending":
        return dict.fromkeys(exchange.asks_for, "nothing")
    if exchange.task == "Summary":
        return {"summary": f"There was much talk of {' '.join(chance.sample(_WORDS.split(), 5))}."}
    return {name: value(name, choices) for name, choices in exchange.asks_for.items()}


def held(gate, behaviour=None):
    """Answer, but only once `gate` is set."""
    return lambda exchange: gate.wait(120) and (behaviour or well_behaved())(exchange)


def fails(status, code=None, message="Scripted failure.", headers=()):
    error = {"error": {"message": message, "type": code, "code": code}}
    return lambda exchange: exchange.send_json(status, error, headers)


def hangs(*, keep_alive=False):
    """Never answer. With `keep_alive`, send the comments that defeat a read timeout."""

    def behave(exchange):
        if keep_alive:
            exchange.start_stream()
        while exchange.pause(0.02):
            if keep_alive:
                exchange.wfile.write(b": keep-alive\n\n")

    return behave


def refuses():
    def behave(exchange):
        exchange.start_stream()
        exchange.send_delta(refusal="I cannot help with that.")
        exchange.send_delta("stop")

    return behave


def no_choices():
    def behave(exchange):
        exchange.start_stream()
        exchange.send_event(choices=[])
        with suppress(OSError):
            exchange.wfile.write(b"data: [DONE]\n\n")

    return behave
