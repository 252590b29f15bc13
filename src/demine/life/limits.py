"""How large a pattern may be. The limits hold it to some 25 MB, and a generation to about a second."""

from demine.rules.errors import DemineError

MAX_POPULATION = 5_000_000
MAX_RUNS = 4_200_000
"""In RLE. A full wrapping plane of the largest size has fewer cells than this."""
MAX_LINES = 1_000_000
MAX_TILES = 32_768
MAX_REACH = 1_000_000_000
MAX_TORUS_SIDE = 2048
MAX_STEPS = 10**12

POPULATION = f"{MAX_POPULATION:,} live cells"
RUNS = f"{MAX_RUNS:,} runs of live or dead cells"
LINES = f"{MAX_LINES:,} lines"
TILES = f"{MAX_TILES:,} occupied squares of 64x64 cells"
REACH = f"{MAX_REACH:,} cells from the origin"


class TooBig(DemineError):
    """A pattern is past one of the limits, or would be after some generation."""

    def __init__(self, limit: str, after_generation: int | None = None) -> None:
        self.limit = limit
        super().__init__(
            f"The pattern is past the limit of {limit}."
            if after_generation is None
            else f"After generation {after_generation:,} the pattern grows past the limit of {limit}."
        )
