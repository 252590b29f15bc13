"""What the server answers: the page's files, its WebSocket, and its identity."""

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, Router, WebSocketRoute

from demine.hosts.joining import with_joined_pages
from demine.hosts.local.connections import Connections
from demine.hosts.local.identity import IDENTITY_PATH
from demine.hosts.page import page_files
from demine.hosts.serving.files import PAGE_HEADERS, files_route


def routes(connections: Connections, identity: str) -> Router:
    async def tell_identity(request: Request) -> Response:
        return PlainTextResponse(identity, headers=PAGE_HEADERS)

    return Router(
        [
            WebSocketRoute("/socket", connections.serve),
            Route(IDENTITY_PATH, tell_identity),
            files_route(with_joined_pages(page_files("server")), PAGE_HEADERS),
        ]
    )
