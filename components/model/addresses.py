"""What an address says about where the app is."""

import ipaddress
from urllib.parse import urlsplit


def is_local(address: str) -> bool:
    """Whether readers elsewhere cannot reach it."""
    host = urlsplit(address).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local"))
