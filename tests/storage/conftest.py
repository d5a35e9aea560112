import pytest

from storage.factory import open_database


@pytest.fixture
async def database(location):
    opened = await open_database(location)
    yield opened
    await opened.close()
