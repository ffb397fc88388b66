import pytest

from tests.projections.conftest import site

__all__ = ["site"]


@pytest.fixture
def redis(own_redis):
    return own_redis.url
