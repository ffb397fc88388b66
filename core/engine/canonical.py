"""The one JSON form that is hashed."""

from msgspec.json import Encoder

canonical = Encoder(order="sorted").encode
"""RFC 8785, for values with no float, no integer from 2^53 and no key beyond the BMP."""
