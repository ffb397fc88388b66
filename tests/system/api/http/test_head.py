from tests.support.server import Server
from tests.support.wire import connect, head, open_streams


def test_head_sends_no_body_and_a_stream_ends_at_once_and_gives_up_its_place(tmp_path):
    with Server(tmp_path / "data", "--max-streams", "1") as server:
        stream = head("HEAD", server.create().path + "/stream")
        with connect(server, stream * 2 + head("HEAD", "/", "Connection: close")) as peer:
            *answers, rest = b"".join(iter(lambda: peer.recv(2**16), b"")).split(b"\r\n\r\n")

        assert [answer[:12] for answer in answers] == [b"HTTP/1.1 200"] * 3
        assert b"content-type: text/event-stream" in answers[0]
        assert rest == b""
        assert open_streams(server) == 0
