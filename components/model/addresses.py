"""What an address says about where the app is."""

import ipaddress
import re
from urllib.parse import urlsplit


def is_local(address: str) -> bool:
    """Whether readers elsewhere cannot reach it."""
    host = ""
    try:
        host = urlsplit(address).hostname or ""
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local"))


def split(pasted: str) -> tuple[str, str]:
    """The app's address, if there is one, and the query, from a whole link or a bare query."""
    pasted = re.sub(r"""^[<"'“‘`](.*)[>"'”’`]$""", r"\1", pasted.strip())
    if re.match(r"\w+=", pasted):
        return "", pasted
    front, mark, query = pasted.partition("#")[0].partition("?")
    if address := re.fullmatch(r"(https?://[^\s/]+(?:/\S*?)??)/?(?:figure\.\w+)?", front, re.I):
        return f"{address[1].removesuffix('/')}/", query
    return "", query if mark else front
