"""Where a server listens."""

import errno
import ipaddress
import os
import socket
import sys
from urllib.parse import urlsplit

from demine.rules import DemineError

DEFAULT_PORT = 19950
PREVIEW_PORT = 19951
CLUB_PORT = 19952
LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


class PortTaken(DemineError):
    pass


def is_loopback(host: str) -> bool:
    address = as_address(host)
    return host == "localhost" or (address is not None and address.is_loopback)


def as_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """None for a name."""
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def host_name(authority: str) -> str:
    """A Host header without its port, in lower case. Empty if it is malformed."""
    try:
        return urlsplit(f"//{authority}").hostname or ""
    except ValueError:
        return ""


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
