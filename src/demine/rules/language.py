"""Where a gettext catalogue plugs in. Every sentence that a player reads passes through here."""


def _(message: str) -> str:
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return singular if count == 1 else plural


def N_(message: str) -> str:  # noqa: N802
    """Marks a template for the extractor, where it is stored now and translated later."""
    return message
