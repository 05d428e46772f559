"""Plain `sixes`: opening the table."""

import socket
from argparse import Namespace

from sixes_engine.refusal import Refused, check_range
from sixes_ui.cli import launch


def serve(options: Namespace) -> None:
    port = launch.free_port() if options.port is None else options.port
    check_range("The port", port, 1, 65535)
    try:
        socket.create_server((launch.ADDRESS, port)).close()
    except OSError:
        raise Refused(f"Port {port} is in use or not allowed. Leave out --port to use a free one.") from None
    launch.serve(port, not options.no_browser)
