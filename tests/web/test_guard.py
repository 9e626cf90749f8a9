"""Who is let in, and how far."""

import pytest
from support import command
from web.club import duel, open_club, upload

import plotroom
from plotroom.web import editor, home, lab, seats
from plotroom.web.guard import LARGEST_REQUEST


def requests_to(*modules, key="wrong"):
    routes = [route for module in modules for route in module.routes.routes]
    paths = (route.path.format(game="squadrons", number=1, key=key) for route in routes)
    return [(min(route.methods), path) for route, path in zip(routes, paths, strict=True)]


def test_only_static_files_need_no_key(club):
    for method, path in [*requests_to(home, editor, lab, seats), ("GET", "/host/wrong")]:
        assert club.guest.request(method, path).status_code == 403, path
    assert club.guest.get("/static/site.css").status_code == 200
    assert club.host.get("/").status_code == 200


def test_a_seats_key_is_not_the_hosts_nor_the_hosts_a_seats(club):
    key = club.start("squadrons/duel")["referee"].rpartition("/")[2]
    assert club.guest.get(f"/host/{key}").status_code == 403
    assert club.guest.get("/", headers={"cookie": f"{club.server.room.cookie}={key}"}).is_error
    assert club.host.get(f"/seat/{club.server.room.keys.host}").status_code == 403


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "elsewhere.example"}, 421),
        ({"host": "127.0.0.1.elsewhere.example"}, 421),
        ({"origin": "http://elsewhere.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_other_sites_are_refused(club, headers, status):
    sent = club.host.post("/upload", json=upload("duel.toml", duel()), headers=headers)
    assert sent.status_code == status
    assert not list(club.folder.iterdir())


def test_a_request_of_excessive_or_unstated_size_is_refused(club):
    assert club.host.post("/upload", content=bytes(LARGEST_REQUEST + 1)).status_code == 413
    assert club.host.post("/upload", content=iter([b"{}"])).status_code == 411


def test_nothing_from_a_browser_can_name_a_file(club, tmp_path_factory):
    private = tmp_path_factory.mktemp("elsewhere") / "private.toml"
    private.write_text(duel())
    for text in (
        f"library = '{private}'\n{duel()}",
        duel().replace("name = 'Red'", f"name = 'Red'\nships = '{private}'"),
    ):
        refusal = club.host.post("/upload", json=upload("duel.toml", text)).json()["error"]
        assert "cannot name files" in refusal
    for name in (private, f"../{private.parent.name}/{private.name}"):
        refusal = club.host.get("/scenario", params={"name": str(name)}).json()["error"]
        assert "There is no scenario" in refusal


def test_links_outlast_a_restart_until_they_are_replaced(tmp_path):
    with open_club(tmp_path) as club:
        seat = club.start("squadrons/duel")["side-0"]
        before = club.send(seat, "line").json()
    with open_club(tmp_path) as club:
        assert club.state(seat)["version"] == before["version"]
        club.host.post("/game/renew", params={"name": next(tmp_path.iterdir()).name})
        assert club.guest.get(seat).status_code == 403


def test_an_old_link_does_not_open_a_new_game_of_the_same_name(club):
    seat = club.start("squadrons/duel")["referee"]
    [save] = club.folder.iterdir()
    plotroom.start("doubleblind/even", save, referee=True, overwrite=True).close()
    assert club.guest.get(seat).status_code == 403
    assert "Kestrel" in club.state(club.seats(save.name)["referee"])["html"]


def test_a_port_in_use_is_explained(club):
    done = command("serve", club.folder, "--no-browser", "--port", club.host.base_url.port)
    assert done.returncode == 2
    assert "Try --port" in done.stderr
