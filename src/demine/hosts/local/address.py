"""Where the server listens, and whether this program is listening there already."""

import errno
import hashlib
import http.client
import os
import socket
import sys
from contextlib import closing
from pathlib import Path

from demine.hosts.local.routes import IDENTITY_PATH
from demine.rules import DemineError
from demine.version import __version__

DEFAULT_PORT = 19950
PREVIEW_PORT = 19951
LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


class PortTaken(DemineError):
    pass


def identity(data_dir: Path) -> str:
    """The same for two runs of one version on one data folder, without giving the folder's name away."""
    return f"demine {__version__} {hashlib.sha256(os.fsencode(data_dir.resolve())).hexdigest()}"


def is_running_at(host: str, port: int, data_dir: Path) -> bool:
    expected = identity(data_dir).encode()
    try:
        with closing(http.client.HTTPConnection(host, port, timeout=1)) as connection:
            connection.request("GET", IDENTITY_PATH)
            return connection.getresponse().read(len(expected) + 1) == expected
    except (OSError, http.client.HTTPException):
        return False


def listen(host: str, port: int) -> socket.socket:
    """A listening socket; on any free port if `port` is 0."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise PortTaken("Port {port} is in use by another program.", port=port) from error
        # Windows reserves ranges of ports. `create_server` raises the error anew, without its `winerror`.
        if code == errno.EACCES and sys.platform == "win32":
            raise PortTaken("Port {port} is reserved by Windows or by another program.", port=port) from error
        if not code or code < 0:
            raise DemineError(
                "Cannot listen on {host}, port {port}: no such address.", host=host, port=port
            ) from error
        reason = os.strerror(code)
        raise DemineError(
            "Cannot listen on {host}, port {port}: {reason}.", host=host, port=port, reason=reason
        ) from error
    # Without it, the second of two quick answers waits some 40 ms. Accepted sockets inherit it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_for(host: str, port: int) -> str:
    """The address at which another device, or this one, reaches a server listening on `host`."""
    if host in (EVERY_ADDRESS, "::"):
        host = _network_address()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _network_address() -> str:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # Nothing is sent: this only asks which interface leads out. The address is reserved for examples.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        raise DemineError("This computer seems to be on no network. Name its address with --host.") from None
