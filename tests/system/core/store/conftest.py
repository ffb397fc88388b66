import pytest


@pytest.fixture
def url(postgres):
    return postgres.new_database()
