"""Running the web table."""

import contextlib
import ipaddress
import socket
from collections.abc import Callable
from pathlib import Path

import ifaddr
import uvicorn

from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.garbage import sweep_seldom
from plotroom.scenarios.scenario import FilePath
from plotroom.web.app import create_app
from plotroom.web.folder import Folder
from plotroom.web.keys import Keys
from plotroom.web.room import Room
from plotroom.web.studies import Studies

PORT = 8642

# The likeliest for a home's or a club's Wi-Fi come first.
_NETWORKS = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Server(uvicorn.Server):
    """Listens from the moment that it is made. `link` admits the host."""

    def __init__(self, folder: FilePath, port: int, lan: bool, address: str | None) -> None:
        require_between("port", port, 0, 65535)
        if address and not lan:
            raise InputError("--address: other devices can reach the table only with --lan.")
        home = Folder(Path(folder))
        keys = Keys(home.path)
        self.room = Room(home, keys, Studies(keys.drawer / "jobs"))
        address = (address or lan_address()) if lan else None
        try:
            self._socket = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
        except OSError as error:
            cause = str(error.strerror).partition(" (")[0]
            raise InputError(f"Cannot listen on port {port}: {cause}. Try --port.") from None
        # Accepted connections inherit this. Without it, each reply waits 40 ms for its own tail.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        port = self._socket.getsockname()[1]
        self.room.lan_address = address and f"http://{address}:{port}"
        self.link = f"http://127.0.0.1:{port}/host/{self.room.keys.host}"
        app = create_app(self.room, [address] if address else [])
        super().__init__(uvicorn.Config(app, log_level="warning", ws="none", proxy_headers=False))

    def serve_until_stopped(self) -> None:
        with self._socket, contextlib.suppress(KeyboardInterrupt):
            self.run([self._socket])


def serve(
    folder: FilePath = ".",
    *,
    port: int = PORT,
    lan: bool = False,
    address: str | None = None,
    ready: Callable[[str], object] = print,
) -> None:
    """Serve a folder's scenarios and saved games until Ctrl-C. `ready` is given the host's link.

    Only this machine can connect, unless `lan` is set. Seats' links then use `address`, or else
    this machine's own on the local network.
    """
    server = Server(folder, port, lan, address)
    sweep_seldom()
    ready(server.link)
    server.serve_until_stopped()


def lan_address() -> str:
    """Read from the network adapters. Nothing is sent anywhere."""
    adapters = ifaddr.get_adapters()
    own = [str(each.ip) for adapter in adapters for each in adapter.ips if each.is_IPv4]
    for network in _NETWORKS:
        for address in own:
            if ipaddress.ip_address(address) in network:
                return address
    raise InputError("--lan: this machine is on no local network. Join one, or give --address.")
