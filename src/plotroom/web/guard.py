"""What every request must pass before it is routed, and the headers of every response."""

import ipaddress
import re
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from plotroom.kernel.files import LARGEST_FILE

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
    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self._app = app
        self._names = {"localhost", *map(str.lower, names)}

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
        host = headers.get("host", "")
        if not self._is_ours(host):
            return 421, "This table answers only at the address that it printed."
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "This table takes no requests from other sites."
        if "transfer-encoding" in headers:
            return 411, "A request must state its length."
        if int(headers.get("content-length", 0)) > LARGEST_REQUEST:
            return 413, f"That is too large. A file may be up to {LARGEST_FILE // 2**20} MB."
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at this machine, but it cannot own an address."""
        name = re.sub(r":\d+$", "", host).strip("[]").lower()
        try:
            return ipaddress.ip_address(name) is not None
        except ValueError:
            return name in self._names
