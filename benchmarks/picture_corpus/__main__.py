"""Makes the pictures that `benchmarks.pictures` reads: `python -m benchmarks.picture_corpus FOLDER`.

It needs Chromium, a C compiler, and from Debian: sgt-puzzles xdemineur gnome-mines kmines librsvg2-common
xvfb xdotool openbox dbus x11-xserver-utils.
"""

import sys
from itertools import chain
from pathlib import Path

from benchmarks.picture_corpus import debian, given, own
from benchmarks.picture_corpus.shots import save

HELD_OUT = ("gnome-mines", "kmines")
"""Nothing may be tuned on these, so that they show how the recogniser meets a skin that is new to it."""


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for shot in chain(given.shots(), own.shots(), debian.shots()):
        save(shot, Path(sys.argv[1]) / ("held-out" if shot.skin in HELD_OUT else "tuning"))
        print(shot.skin, shot.name, flush=True)


if __name__ == "__main__":
    main()
