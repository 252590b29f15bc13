"""Serves a static site's files on this machine, to try them before they are published."""

from collections.abc import Mapping
from contextlib import suppress

import uvicorn
from starlette.routing import Router

from demine.hosts.serving import address
from demine.hosts.serving.files import files_route


def preview(files: Mapping[str, bytes]) -> None:
    """Serves until the program is interrupted."""
    try:
        # The same port each time, since a browser keeps a history for each.
        listener = address.listen(address.LOOPBACK, address.PREVIEW_PORT)
    except address.PortTaken:
        listener = address.listen(address.LOOPBACK, 0)
    config = uvicorn.Config(
        Router([files_route(files)]), lifespan="off", log_level="warning", timeout_graceful_shutdown=1
    )
    with listener, suppress(KeyboardInterrupt):
        url = address.url_for(address.LOOPBACK, listener.getsockname()[1])
        print(f"Try it at {url} and press Ctrl+C to stop.", flush=True)
        uvicorn.Server(config).run([listener])
