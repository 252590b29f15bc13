"""Why a file could not be written, in words that say what to do."""

import errno

DISK_FULL = "The disk is full. Free some space, and try again."

_CAUSES = {
    errno.ENOSPC: DISK_FULL,
    errno.EDQUOT: "Your share of the disk is full. Free some space, and try again.",
    errno.EFBIG: "The disk is full, or allows no file this large. Free some space, or choose another disk.",
}


def os_cause(error: OSError) -> str:
    return _CAUSES.get(error.errno or 0, f"{error.strerror or error}.")
