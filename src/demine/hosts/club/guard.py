"""Keeps other web sites from acting for a player, and decides which address a request came from."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from demine.hosts.serving.address import as_address, host_name, is_loopback
from demine.rules import DemineError
from demine.rules.errors import excerpt

_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Reach:
    """How players reach the club."""

    host: str
    """What it listens on."""
    public_origin: str | None = None
    proxies: tuple[str, ...] = ()
    """The networks whose forwarded headers are believed."""


def checked_origin(url: str) -> str:
    """As a browser writes it in an Origin header."""
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        name = ""
    is_address = re.fullmatch(r"[\w.:-]+", name) and port != 0 and parts.scheme in _USUAL_PORTS
    if not is_address or parts.path.strip("/") or parts.query or "@" in parts.netloc:
        raise DemineError("--public-url must be like https://club.example.org, with no path after the name.")
    authority = f"[{name}]" if ":" in name else name
    is_usual = port in (None, _USUAL_PORTS[parts.scheme])
    return f"{parts.scheme}://{authority}" if is_usual else f"{parts.scheme}://{authority}:{port}"


def checked_proxy(typed: str) -> str:
    try:
        return str(ip_network(typed.strip(), strict=False))
    except ValueError:
        raise DemineError(
            "--trusted-proxy must be an address or a network, such as 10.0.0.0/8, not {typed}.",
            typed=excerpt(typed),
        ) from None


def guarded(app: ASGIApp, reach: Reach) -> ASGIApp:
    guard = _Guard(app, reach)
    return ProxyHeadersMiddleware(guard, list(reach.proxies)) if reach.proxies else guard  # type: ignore


def client_address(request: HTTPConnection) -> str:
    """What limits count by. One IPv6 customer has a whole /64 to choose from."""
    address = as_address(request.client.host if request.client else "")
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


def is_behind_tls(request: HTTPConnection, reach: Reach) -> bool:
    origin = request.headers.get("origin") or reach.public_origin or ""
    return request.scope["scheme"] == "https" or origin.startswith("https:")


class _Guard:
    """The Host header reveals a site that points its own name at the club, and Origin one that calls it."""

    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self._app = app
        self._public_origin = reach.public_origin
        self._names = {reach.host.lower(), urlsplit(reach.public_origin or "").hostname}
        if not is_loopback(reach.host):
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(HTTPConnection(scope))
        if refusal is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await JSONResponse({"error": refusal}, 403)(scope, receive, send)

    def _refusal(self, request: HTTPConnection) -> str | None:
        name = host_name(request.headers.get("host", ""))
        # No site can pose as a bare address.
        if not (name in self._names or is_loopback(name) or as_address(name)):
            return (
                "This club does not answer to that host name. Whoever runs it can name it with --public-url."
            )
        if request.scope.get("method") in ("GET", "HEAD") or self._is_from_our_page(request):
            return None
        return "Only the club's own page may do that."

    def _is_from_our_page(self, request: HTTPConnection) -> bool:
        origin = request.headers.get("origin")
        if origin is None:
            # A browser always sends one here, so this is a script, which has no player's cookie to misuse.
            return request.headers.get("sec-fetch-site") in (None, "same-origin")
        if origin == self._public_origin:
            return True
        authority = request.headers["host"]
        is_secure = request.scope["scheme"] in ("https", "wss")
        if self._public_origin == f"https://{authority}":
            return False
        return origin == f"{'https' if is_secure else 'http'}://{authority}"
