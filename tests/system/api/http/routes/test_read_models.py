"""The read models over HTTP, and their commands."""

from tests.api.http.routes.test_read_models import look
from tests.support.server import Server, ok, refused


def test_while_redis_is_down_play_goes_on_and_the_read_models_come_back(tmp_path, own_redis):
    with Server(tmp_path / "data", "--redis", own_redis.url) as server:
        game = server.create()
        own_redis.stop()

        game.finish()
        down = server.http.get("/v1/stats/showdown")
        assert 'dungeonlog_projection_lag{projection="stats"} NaN' in server.metrics()
        own_redis.start()

        refused(down, 503, "projection_unavailable")
        assert down.headers["retry-after"]
        assert ok(look(server, "/v1/stats/showdown"))["games"] == 1
