"""The requests about rooms."""

import demine.app.protocol.rooms  # noqa: F401
