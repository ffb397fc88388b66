"""A stream spells each picture by the lines that it shares with the one before."""

from dungeonlog_client._shapes import Json, Picture


class PictureDecoder:
    """For one connection, all of whose pictures it must be given in order."""

    def __init__(self) -> None:
        self._last: list[str] = []

    def decode(self, sent: Json) -> Picture:
        lines: list[str] = []
        for line in sent["lines"]:
            lines += [line] if isinstance(line, str) else self._last[slice(*line)]
        self._last = lines
        return Picture(
            facts=sent["facts"], svg="\n".join(lines), illustration=sent.get("illustration")
        )
