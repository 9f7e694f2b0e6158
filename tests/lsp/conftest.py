import pytest

from tools.wire import Wire


@pytest.fixture
def wire():
    wire = Wire()
    yield wire
    wire.stop()
