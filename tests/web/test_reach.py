"""How phones and friends find the table. Whatever the table asks for, it listens on loopback."""

import re
import socket
import ssl
from types import SimpleNamespace

import pytest
import trustme
from playwright.sync_api import expect
from web.club import open_club
from web.relay import Relay

import plotroom
from plotroom.web import reach

TUNNEL = "https://club.example"
WIFI = {"Wi-Fi": "192.168.1.20"}


@pytest.fixture
def adapters(monkeypatch):
    """Addresses by their adapter's name, which a test may change."""
    found = {"lo": "127.0.0.1", "Bluetooth": "169.254.7.7"}

    def listed():
        return [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
            for name, ip in found.items()
        ]

    monkeypatch.setattr(reach.ifaddr, "get_adapters", listed)
    return found


@pytest.fixture(autouse=True)
def listened(monkeypatch):
    """The addresses on which the table has asked to listen."""
    asked, listen = [], socket.create_server

    def listen_on_loopback(address):
        asked.append(address[0])
        return listen(("127.0.0.1", address[1]))

    monkeypatch.setattr(socket, "create_server", listen_on_loopback)
    return asked


def seats_page(club):
    club.start("squadrons/even")
    [save] = club.folder.glob("*.plotroom")
    return f"{club.site}/game?name={save.name}"


@pytest.mark.parametrize(
    "found",
    [
        {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Intel Wi-Fi": "192.168.1.20"},
        {"bridge100": "192.168.64.1", "en0": "10.0.0.8"},
        {"utun4": "10.8.0.6", "en0": "172.20.10.2"},
        {"Ethernet 2": "192.168.137.1", "A college's Wi-Fi": "100.64.3.9"},
    ],
)
def test_the_wifi_comes_before_virtual_machines_and_vpns(adapters, found):
    adapters |= found
    assert list(reach.lan_addresses()) == list(found.values())[::-1]


@pytest.mark.parametrize(("lan", "bound"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_it_listens_on_loopback_and_to_no_name_of_its_own_unless_asked(
    tmp_path, adapters, listened, monkeypatch, lan, bound
):
    adapters |= WIFI
    monkeypatch.setattr(socket, "gethostname", lambda: "Laptop.home")
    with open_club(tmp_path, lan=lan) as club:
        for name in ("laptop.home", "Laptop.local:8642"):
            assert club.host.get("/", headers={"host": name}).status_code == (200 if lan else 421)
        assert club.host.get("/", headers={"host": "other.local"}).status_code == 421
    assert listened == [bound]


def test_the_host_lets_phones_join_and_picks_their_address(club, visit, adapters, listened):
    adapters |= WIFI | {"Ethernet": "10.0.0.8"}
    page, port = visit(club.server.link), club.host.base_url.port
    page.goto(seats_page(club))
    page.get_by_role("button", name="Let phones join").click()
    page.locator("#consent .primary").click()
    link = page.get_by_label("Link for Blue")
    expect(link).to_have_value(re.compile(f"http://192.168.1.20:{port}/seat/"))
    assert listened[-1] == "0.0.0.0"
    assert club.guest.get("/static/site.css").is_success, "by a new connection"
    page.get_by_text("Cannot connect?").click()
    expect(page.get_by_text("firewall")).to_be_visible()
    page.get_by_role("button", name="Use http://10.0.0.8").click()
    expect(link).to_have_value(re.compile("http://10.0.0.8:"))
    adapters["Ethernet"] = adapters["Wi-Fi"] = "172.20.10.2"
    page.reload()
    expect(link).to_have_value(re.compile("http://172.20.10.2:"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lan": True}, "no local network"),
        ({"lan": True, "address": TUNNEL}, "give --url"),
        *(
            ({"url": url}, "expected https://NAME")
            for url in ("http://a", "a", "https://a/b", "https://a:x", "https://u@a", "https://*.a")
        ),
    ],
)
def test_an_address_that_cannot_work_is_refused(tmp_path, adapters, listened, options, message):
    with pytest.raises(plotroom.InputError, match=message):
        plotroom.serve(tmp_path, port=0, **options)
    assert not listened


def test_a_tunnel_adds_only_its_own_host_and_origin(tmp_path):
    with open_club(tmp_path, url="HTTPS://Club.example:443/") as club:
        assert f'value="{TUNNEL}/seat/' in club.host.get(seats_page(club)).text
        for host, origin, status in [
            ("club.example", TUNNEL, 200),
            ("127.0.0.1", TUNNEL, 200),
            ("club.example", "http://club.example", 403),
            ("club.example", f"{TUNNEL}:444", 403),
            ("club.example", "https://other.example", 403),
            ("127.0.0.1", "https://127.0.0.1", 403),
            ("other.club.example", TUNNEL, 421),
        ]:
            headers = {"host": host, "origin": origin, "x-forwarded-host": "club.example"}
            assert club.guest.get("/static/site.css", headers=headers).status_code == status


@pytest.mark.parametrize("host", [None, b"127.0.0.1"], ids=["keeps the host", "rewrites it"])
def test_a_friend_plays_through_a_tls_proxy(tmp_path, visit, host):
    """A browser takes every name under `localhost` for this machine, but the guard does not."""
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("club.localhost").configure_cert(tls)
    with (
        Relay(tls, host) as proxy,
        open_club(tmp_path, url=f"https://club.localhost:{proxy.port}") as club,
    ):
        proxy.target = club.host.base_url.port
        [link, *_] = re.findall(r'value="(https://\S+)"', club.host.get(seats_page(club)).text)
        page = visit(link, ignore_https_errors=True)
        page.locator("[data-doctrine]").click()
        expect(page.locator(".prompt h2")).to_contain_text("Dreadnought 2")
        plotroom.answer(next(tmp_path.glob("*.plotroom")), "line", side="Blue")
        expect(page.locator(".prompt h2")).not_to_contain_text("Dreadnought 2")
        page.close()
