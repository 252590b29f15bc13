"""Real touch events, by the DevTools protocol: Playwright itself can only tap."""

import time


def phone(width=360, height=740):
    return {
        "viewport": {"width": width, "height": height},
        "has_touch": True,
        "is_mobile": True,
        "device_scale_factor": 2,
    }


class Fingers:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def _send(self, kind, points, **more):
        touches = [
            {"x": x, "y": y, "id": number, "radiusX": 11, "radiusY": 11}
            for number, (x, y) in enumerate(points)
        ]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **more})

    def press(self, *points):
        self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points)

    def lift(self):
        self._send("touchEnd", [])

    def tap(self, point):
        self.press(point)
        self.lift()

    def double_tap(self, point):
        """Stamped as quick, however long a busy machine takes to deliver it."""
        now = time.time()
        for step, (kind, points) in enumerate([("touchStart", [point]), ("touchEnd", [])] * 2):
            self._send(kind, points, timestamp=now + step / 1000)

    def slide(self, *strokes, steps=4):
        """Each stroke is one finger's (from, to). The fingers stay down."""
        self.press(*[start for start, _ in strokes])
        for step in range(1, steps + 1):
            share = step / steps
            self.move(*[(x + (to_x - x) * share, y + (to_y - y) * share) for (x, y), (to_x, to_y) in strokes])
