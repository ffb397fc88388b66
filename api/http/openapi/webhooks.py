"""What the server posts to a webhook."""

from dungeonlog.api.http.openapi.normalising import REFERENCE, Json
from dungeonlog.api.http.operations import JSON
from dungeonlog.core.store.feed.entries import FeedEntry

_HEADERS = {
    "webhook-id": "The same on every try of this entry.",
    "webhook-timestamp": "When this try was signed, in seconds since 1970.",
    "webhook-signature": "`v1,` and the HMAC-SHA256 of id, timestamp and body, in base 64. "
    "After a change of secret there is one for each, with spaces between them.",
}


def describe_webhooks() -> Json:
    text = {"type": "string"}
    post = {
        "operationId": "receive_feed_entry",
        "tags": ["server"],
        "summary": "A change to one of your games.",
        "description": "Each entry of your feed is posted at least once and in order, signed "
        "with the webhook's secret as the Standard Webhooks specification says.",
        "security": [],
        "parameters": [
            {"name": name, "in": "header", "description": why, "required": True, "schema": text}
            for name, why in _HEADERS.items()
        ],
        "requestBody": {
            "required": True,
            "content": {JSON: {"schema": {"$ref": REFERENCE + FeedEntry.__name__}}},
        },
        "responses": {
            "2XX": {
                "description": "Received. After any other answer it comes again, "
                "no sooner than `Retry-After` asks."
            },
            "410": {"description": "Suspends the webhook, until it is resumed."},
        },
    }
    return {"feed_entry": {"post": post}}
