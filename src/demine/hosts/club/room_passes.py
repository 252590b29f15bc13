"""At a club that needs an invitation, a room's link carries a pass, which stands in for the invitation code.

Eight digits could be guessed, and the invitation code would last for ever in any photo of a QR code.
"""

import hmac
import re

from demine.storage.club.database import Database
from demine.storage.club.rankings import SqlRankings
from demine.storage.club.rooms import StoredRooms

_IS_PASS = re.compile(r"([0-9]{8})-[0-9a-f]{20}").fullmatch


def room_pass(database: Database, invitation: str, code: str) -> str:
    """Signed with the club's secret, so that it cannot be used to try out invitation codes."""
    secret, text = SqlRankings(database).daily_secret(), f"pass {code} {invitation}"
    return f"{code}-{hmac.digest(secret.encode(), text.encode(errors='replace'), 'sha256')[:10].hex()}"


def is_good_pass(database: Database, invitation: str, offered: str, now: int) -> bool:
    """It is good while somebody is in its room."""
    found = _IS_PASS(offered)
    room = StoredRooms(database).room(found[1]) if found else None
    if room is None or all(member.is_away(now) for member in room.inside):
        return False
    return hmac.compare_digest(offered, room_pass(database, invitation, room.code))
