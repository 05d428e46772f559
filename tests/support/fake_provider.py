"""An OpenAI-compatible server on loopback, with scripted behaviours. Its replies are written for tests.

    with FakeProvider(well_behaved(delay=0.5)) as provider:
        settings = provider.settings()        # or provider.environment() for a subprocess

Each request takes the next behaviour, and the last one serves all that follow. A behaviour is a function
of the `Exchange`.
"""

import json
import re
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from sixes_narrator.model import Settings
from sixes_narrator.model.auditions import QUESTIONS

MODEL = "fake-bard"

_TURNS = (
    '{} shoves a stool out of the way. "Let us understand one another."',
    '{} plants both boots. "I understood you some time ago, and did not care for it."',
    '"Then you will like the rest even less," says {}, seizing the moment by the collar.',
    "{} pushes forward, with the air of someone who has read the almanac.",
    '{} swings round. "My aunt tried that once. We do not speak of her."',
    '"Mind the gulls," says {}, and hauls the matter back to where it began.',
    "A bell rings somewhere, and {} charges on regardless of the hour.",
    '{} lunges for the advantage. "Was that all?"',
    "Dust rises as {} drives at the weakest spot.",
    '"Once more, and slowly," says {}, with a tug at one cuff.',
    "Rain begins, which does not stop {} from hammering away.",
    "With elbows well out, {} tries the other flank.",
)
_LAST = "{} has no answer left, and the lamplighter goes by."
_REMARKS = ("The gulls are my witnesses.", "Mark it in your almanac.", "What a morning this is.")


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
        self.requests = []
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
            self.requests.append(exchange)
            return self.behaviours.pop(0) if len(self.behaviours) > 1 else self.behaviours[0]

    def settings(self, **changes):
        """Settings for this server. The latitude is free, so that no audition comes first."""
        return Settings(**{"base_url": self.url, "model": MODEL, "latitude": "free", **changes})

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


def well_behaved(delay=0.0):
    """Answer any of the product's prompts validly, taking `delay` seconds over each line of a scene."""

    def behave(exchange):
        if exchange.command == "GET":
            exchange.send_json(200, {"object": "list", "data": [{"id": MODEL}, {"id": "fake-apprentice"}]})
        else:
            slow = "Beats:" in exchange.prompt or "Plain words:" in exchange.prompt
            says(valid_reply(exchange.prompt), delay=delay if slow else 0)(exchange)

    return behave


def valid_reply(prompt):
    if "Beats:" in prompt:
        beats = re.findall(r"^(\d+)\. (.+?), to .+?: (.*)$", prompt.rpartition("Beats:")[2], re.MULTILINE)
        count = max(map(int, re.findall(r"^\(?(\d+)[. ]", prompt.rpartition("Beats:")[2], re.MULTILINE)))
        lines = []
        for number, name, direction in beats:
            ends = int(number) == count and "deciding" not in direction
            line = (_LAST if ends else _TURNS[(int(number) - 1) % len(_TURNS)]).format(name)
            lines.append(f"{number}. {line[0].upper()}{line[1:]}")
        return "\n".join(lines)
    if "Plain words:" in prompt:
        words = prompt.rpartition("Plain words: ")[2]
        return f'"{words} {_REMARKS[2 if words.startswith("Very well") else len(words) % 2]}"'
    if QUESTIONS[0][0] in prompt:
        return "\n".join(f"{number}. {name}" for number, (_, name) in enumerate(QUESTIONS, 1))
    if "Options:" in prompt:
        return '1. "It is what my mother would have done."'
    return "The tide is out, and the harbour smells of it."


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
