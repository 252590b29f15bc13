import errno
import socket
from unittest.mock import patch

import pytest

from demine import DemineError
from demine.hosts.serving.address import LOOPBACK, PortTaken, listen


@pytest.mark.parametrize(("platform", "is_taken"), [("win32", True), ("linux", False)])
def test_a_forbidden_port_counts_as_taken_on_windows_alone(platform, is_taken):
    forbidden = PermissionError(errno.EACCES, "Forbidden")
    with (
        patch.object(socket.socket, "bind", side_effect=forbidden),
        patch("sys.platform", platform),
        pytest.raises(DemineError) as refusal,
    ):
        listen(LOOPBACK, 19950)
    assert isinstance(refusal.value, PortTaken) == is_taken
