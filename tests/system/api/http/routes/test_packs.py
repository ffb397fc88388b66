import pytest

from tests.api.http.routes.test_packs import create, store
from tests.support.apps import App
from tests.support.server import refused


@pytest.fixture
def app(server):
    return App(server)


@pytest.mark.parametrize("cards", [[1], [0] * 12, "many"])
def test_a_faulty_pack_is_not_stored(server, app, cards):
    answer = store(server, app.key, {"id": "bad", "cards": cards})
    unknown = create(server, app.key, "bad")

    refused(answer, 400, "invalid_content")
    assert "at `$.cards" in answer.json()["detail"]
    refused(unknown, 400, "invalid_content")
    assert "stored no pack 'bad'" in unknown.json()["detail"]
