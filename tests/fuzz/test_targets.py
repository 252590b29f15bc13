import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demine.app.protocol import FEATURES, REQUESTS
from demine.app.routing import import_handlers
from tests.fuzz import club_conversations, conversations
from tests.fuzz.json_edits import ODD_VALUES, edited
from tests.fuzz.targets import TARGETS

PLACES = st.integers(0, 2**16)
INSERTS = st.binary(max_size=4) | st.text('0123456789-.,:$!#xobFH \n"', max_size=10).map(str.encode)
VALUES = st.sampled_from(ODD_VALUES) | st.integers(-1, 9) | st.text(max_size=8)


@st.composite
def damaged(draw, target):
    data = draw(st.sampled_from(target.samples))
    for _ in range(draw(st.integers(1, 3))):
        if target.is_json:
            data = edited(data, draw(PLACES), draw(VALUES))
        else:
            start = draw(PLACES) % (len(data) + 1)
            data = data[:start] + draw(INSERTS) + data[start + draw(st.integers(0, 4)) :]
    return data


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_is_usable_or_refused(name):
    target = TARGETS[name]

    @settings(max_examples={"protocol": 60, "pixels": 60, "club": 25}.get(name, 200))
    @given(damaged(target))
    def check(data):
        target.accepts(data)

    check()


@pytest.mark.parametrize("name", TARGETS)
def test_the_samples_are_sound(name):
    assert all(map(TARGETS[name].accepts, TARGETS[name].samples))


def test_the_conversations_use_every_message_and_none_is_refused():
    held = [
        (each.hold, messages)
        for each in (conversations, club_conversations)
        for messages in each.CONVERSATIONS
    ]
    kinds = {message["type"] for _, messages in held for message in messages}
    for feature in FEATURES:
        import_handlers(feature)
    assert kinds == REQUESTS.keys()
    for hold, messages in held:
        assert [reply for reply in hold(messages) if reply.get("cause") == "refused"] == []
