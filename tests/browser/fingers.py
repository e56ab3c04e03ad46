"""A finger on a phone's glass, which lands on whatever is there."""

import time
from contextlib import contextmanager


def spot(target, across=0.3):
    """Left of the middle, since the next card of a hand covers the right."""
    box = target.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


@contextmanager
def carrying(page, start, end):
    """A drag, which is let go when the block ends."""
    glass = page.context.new_cdp_session(page)

    def touch(kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", start)
    touch("touchMove", (start[0], start[1] - 30))
    touch("touchMove", end)
    yield
    touch("touchEnd")
    glass.detach()


def drag(page, start, end):
    with carrying(page, start, end):
        pass


def flick(page, start, end):
    """A drag of 50 ms that is let go at full speed, however slow the machine."""
    glass, began = page.context.new_cdp_session(page), time.time()
    for step, kind in enumerate(["touchStart", *["touchMove"] * 5, "touchEnd"]):
        x, y = (a + (b - a) * step / 5 for a, b in zip(start, end, strict=True))
        points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
        touch = {"type": kind, "touchPoints": points, "timestamp": began + step * 0.01}
        glass.send("Input.dispatchTouchEvent", touch)
    glass.detach()


@contextmanager
def double_tap(target):
    """The block runs between the taps. The page's clock stands still, however slow the machine."""
    page = target.page
    target.tap(trial=True)
    # An earlier tap's timers are real ones, which the stopped clock could neither hold nor clear.
    page.evaluate("new Promise((done) => setTimeout(done, 600))")
    where = spot(target, 0.5)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.touchscreen.tap(*where)
    yield
    page.touchscreen.tap(*where)
    page.clock.resume()
