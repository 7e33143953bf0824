"""A checksum on stored data that could be worked out again, and is believed only while it is intact."""

import json
from binascii import crc32

from engine.game import Json


def sealed(data: Json, source: object) -> Json:
    """``source`` is the JSON that the data was worked out from."""
    return data | {"seal": crc32(json.dumps([data, source], sort_keys=True).encode())}


def is_sealed(data: object, source: object) -> bool:
    """Whether neither the data nor its source has changed since."""
    return isinstance(data, dict) and data == sealed(
        {key: data[key] for key in data if key != "seal"}, source
    )
