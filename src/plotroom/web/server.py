"""Running the web table."""

import contextlib
import errno
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn

from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.garbage import sweep_seldom
from plotroom.kernel.native import can_compile
from plotroom.scenarios.scenario import FilePath
from plotroom.web.app import create_app
from plotroom.web.folder import Folder
from plotroom.web.keys import Keys
from plotroom.web.reach import Reach, lan_addresses, read_address, read_url
from plotroom.web.room import Room
from plotroom.web.studies import Studies

PORT = 8642

# Windows' usual event loop closes its listener for good if a connection is reset as it comes in.
_LOOP = "asyncio:SelectorEventLoop"

# Longer than a proxy keeps a connection, or it may send a request on one that is just closing.
_IDLE_SECONDS = 120


class Server(uvicorn.Server):
    """Listens from the moment that it is made. `link` admits the host."""

    def __init__(
        self,
        folder: FilePath,
        port: int,
        lan: bool = False,
        address: str | None = None,
        url: str | None = None,
    ) -> None:
        require_between("port", port, 0, 65535)
        if address and not lan:
            raise InputError("--address: other devices can reach the table only with --lan.")
        if lan and not (address or lan_addresses()):
            raise InputError(
                "--lan: this machine is on no local network. Join one, or give --address."
            )
        reach = Reach(port, lan, address and read_address(address), url and read_url(url))
        home = Folder(Path(folder))
        keys = Keys(home.path)
        self._socket = _listen(port, lan)
        reach.port = self._socket.getsockname()[1]
        studies = Studies(keys.drawer / "jobs")
        self.room = Room(home, keys, studies, reach, self._open_to_lan, is_plain=not can_compile())
        self.link = f"http://127.0.0.1:{reach.port}/host/{keys.host}"
        config = uvicorn.Config(
            create_app(self.room),
            loop=_LOOP,
            lifespan="off",
            log_level="warning",
            ws="none",
            proxy_headers=False,
            timeout_keep_alive=_IDLE_SECONDS,
        )
        super().__init__(config)

    def serve_until_stopped(self) -> None:
        try:
            with contextlib.suppress(KeyboardInterrupt):
                self.run([self._socket])
        finally:
            self._socket.close()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        self.room.studies.close()
        self.room.rehearsals.close()
        self.room.games.close()

    async def _open_to_lan(self) -> None:
        """Listen afresh, on every network. The connections that are open go on."""
        reach = self.room.reach
        for listener in self.servers:
            listener.close()
        try:
            self._socket, reach.is_on_lan = _listen(reach.port, lan=True), True
        except InputError:
            self._socket = _listen(reach.port, lan=False)
            raise
        finally:
            await self.startup([self._socket])


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "it is in use. Is the table already open, in another window?"
        else:
            cause = f"{str(error.strerror).partition(' (')[0].rstrip('.')}."
        raise InputError(f"Cannot listen on port {port}: {cause} Try --port.") from None
    # Accepted connections inherit this. Without it, each reply waits 40 ms for its own tail.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def serve(
    folder: FilePath = ".",
    *,
    port: int = PORT,
    lan: bool = False,
    address: str | None = None,
    url: str | None = None,
    ready: Callable[[str], object] = print,
) -> None:
    """Serve a folder's scenarios and saved games until Ctrl-C. `ready` is given the host's link.

    Only this machine can connect, unless `lan` is set. Seats' links then use `address`, or else
    this machine's own on the local network. `url` is that of an HTTPS tunnel or proxy to the port.
    """
    server = Server(folder, port, lan, address, url)
    sweep_seldom()
    ready(server.link)
    server.serve_until_stopped()
