"""A client for dungeonlog servers. Each game's types are in `dungeonlog_client.types`."""

from dungeonlog_client._generated import AsyncClient, Client, Table
from dungeonlog_client._keep import Keep
from dungeonlog_client._refusal import Refusal
from dungeonlog_client._shapes import Picture, Question, Update, Verdict
from dungeonlog_client._table import AsyncTable
from dungeonlog_client._transport import HttpTransport, Transport
from dungeonlog_client._webhooks import verify_webhook

__all__ = [
    "AsyncClient",
    "AsyncTable",
    "Client",
    "HttpTransport",
    "Keep",
    "Picture",
    "Question",
    "Refusal",
    "Table",
    "Transport",
    "Update",
    "Verdict",
    "verify_webhook",
]
