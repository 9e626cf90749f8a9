"""Where other devices can reach the table."""

import ipaddress
import re
import socket
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from plotroom.kernel.errors import InputError, quote

# The likeliest for a home's or a club's Wi-Fi come first.
_NETWORKS = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"(?i)virtual|vpn|vmware|wireguard|tailscale|zerotier|tunnel"
    r"|^(bridge|br-|docker|ppp|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)"
)
_HOST = r"[a-z0-9_.-]+|\[[0-9a-f:]+\]"


class Site(NamedTuple):
    origin: str  # with which seats' links begin
    about: str


@dataclass
class Reach:
    port: int
    is_on_lan: bool = False
    address: str | None = None  # this machine, as the host has named it
    url: str | None = None  # of a tunnel or a proxy
    picked: str | None = None

    def sites(self) -> list[Site]:
        """The likeliest first. They are read afresh, since a laptop may change its network."""
        sites = [Site(self.url, "Your tunnel or proxy")] if self.url else []
        if self.is_on_lan:
            named = {self.address: "The address that you gave"} if self.address else {}
            hosts = named | {ip: about for ip, about in lan_addresses().items() if ip not in named}
            sites += (Site(f"http://{host}:{self.port}", about) for host, about in hosts.items())
        return sites

    def site(self) -> str | None:
        """The one in seats' links: the host's pick while that exists, or else the likeliest."""
        origins = [site.origin for site in self.sites()]
        return self.picked if self.picked in origins else next(iter(origins), None)

    def answers_to(self, name: str) -> bool:
        """Whether a host name, in lower case, means this machine itself."""
        if self.is_on_lan:
            own = socket.gethostname().lower()
            return name in ("localhost", self.address, own, f"{own.partition('.')[0]}.local")
        return name == "localhost"


def lan_addresses() -> dict[str, str]:
    """Each with its adapter's name, the likeliest first. Nothing is sent anywhere."""
    found = {
        ipaddress.IPv4Address(each.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    }

    def unlikeliness(address: ipaddress.IPv4Address) -> tuple[bool, ...]:
        is_router = address.packed[-1] == 1  # as a machine is to its own virtual machines
        elsewhere = (address not in network for network in _NETWORKS)
        return bool(_VIRTUAL.search(found[address])), is_router, *elsewhere

    usable = (a for a in found if not (a.is_loopback or a.is_link_local or a.is_unspecified))
    return {str(address): found[address] for address in sorted(usable, key=unlikeliness)}


def read_address(address: str) -> str:
    if not re.fullmatch(_HOST, address.lower()):
        raise InputError(
            f"--address: expected a name or an IP address alone, not {quote(address)}. "
            "For a tunnel or a proxy, give --url."
        )
    return address.lower()


def read_url(url: str) -> str:
    """As a browser spells it in the `Origin` header."""
    try:
        parts = urlsplit(url.strip().lower())
        origin = f"{parts.scheme}://{parts.netloc.encode('idna').decode().removesuffix(':443')}"
        is_bare = parts.port != 0 and not (parts.path.strip("/") or parts.query or parts.fragment)
    except ValueError:
        origin, is_bare = "", False
    if not (is_bare and re.fullmatch(rf"https://({_HOST})(:[1-9][0-9]*)?", origin)):
        raise InputError(f"--url: expected https://NAME or https://NAME:PORT, not {quote(url)}.")
    return origin
