"""What every request must pass before it is routed, and the headers of every response."""

import ipaddress
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from plotroom.kernel.files import LARGEST_FILE
from plotroom.web.reach import Reach

LARGEST_REQUEST = 2 * LARGEST_FILE  # a file in base64, and the form that it comes with

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """It trusts no header that a proxy adds, since any other client could add it too."""

    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self._app = app
        self._reach = reach

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http" and (refusal := self._refusal(scope)):
            app = JSONResponse({"error": refusal[1]}, refusal[0])
        await app(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host, url = headers.get("host", "").lower(), self._reach.url
        is_direct = self._is_ours(_name_in(host))
        if not (is_direct or (url and _name_in(host) == _name_in(url.removeprefix("https://")))):
            return 421, "This table answers only at the address that it printed."
        if headers.get("origin") not in (None, url, f"http://{host}" if is_direct else None):
            return 403, "This table takes no requests from other sites."
        if "transfer-encoding" in headers:
            return 411, "A request must state its length."
        if int(headers.get("content-length", 0)) > LARGEST_REQUEST:
            return 413, f"That is too large. A file may be up to {LARGEST_FILE // 2**20} MB."
        return None

    def _is_ours(self, name: str) -> bool:
        """Another site can point its own name at this machine, but it cannot own an address."""
        try:
            return ipaddress.ip_address(name) is not None
        except ValueError:
            return self._reach.answers_to(name)


def _name_in(host: str) -> str:
    return re.sub(r":\d+$", "", host).strip("[]")
