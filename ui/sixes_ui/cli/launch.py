"""Serving the table on this machine alone, and opening a browser on it."""

import socket
import threading
import time
import webbrowser
from pathlib import Path

ADDRESS = "127.0.0.1"
USUAL_PORT = 8666

# Streamlit's own defaults listen on every interface, report usage and show tracebacks. Flags outrank both
# its environment variables and any config file in the user's folders.
FLAGS = {
    "server.address": ADDRESS,
    "server.headless": "true",
    "server.enableCORS": "true",
    "server.enableXsrfProtection": "true",
    "server.enableStaticServing": "false",
    "server.fileWatcherType": "none",
    "server.baseUrlPath": "",
    "server.maxUploadSize": "200",
    "browser.gatherUsageStats": "false",
    "browser.serverAddress": ADDRESS,
    "client.toolbarMode": "minimal",
    "client.showErrorDetails": "none",
    "client.showErrorLinks": "false",
    "runner.magicEnabled": "false",
    "runner.postScriptGC": "false",
    "logger.level": "warning",
    "logger.hideWelcomeMessage": "true",
    "global.developmentMode": "false",
}
HOSTS = (ADDRESS, "localhost")


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((ADDRESS, port)) == 0


def free_port() -> int:
    return next(port for port in range(USUAL_PORT, 65536) if not is_listening(port))


def serve(port: int, open_browser: bool) -> None:
    """Runs until it is interrupted."""
    from streamlit.web import cli

    threading.Thread(target=_greet, args=(port, open_browser), daemon=True).start()
    flags = [f"--{name}={value}" for name, value in {**FLAGS, "server.port": port}.items()]
    flags += [f"--server.allowedHosts={host}" for host in HOSTS]
    cli.main(["run", str(Path(__file__).parents[1] / "app.py"), *flags], prog_name="sixes")


def _greet(port: int, open_browser: bool) -> None:
    while not is_listening(port):
        time.sleep(0.1)
    address = f"http://{ADDRESS}:{port}"
    print(f"The table is at {address}. Press Ctrl+C to close it; every move is already saved.", flush=True)
    if open_browser:
        webbrowser.open(address)
