"""A table on this machine's loopback address, and ways to sit at it."""

import base64
import contextlib
import contextvars
import html
import re
import threading

import httpx

from plotroom.web.server import Server

MARKUP = "<img src=x onerror=alert(1)>"


class Club:
    """`host` is a client with the host's cookie. `guest` has none."""

    def __init__(self, folder, server, host, guest):
        self.folder, self.server, self.host, self.guest = folder, server, host, guest
        self.site = str(host.base_url).rstrip("/")

    def start(self, scenario, players=("human", "human"), dice=()):
        """Begin a game, and return its seats' links by role."""
        before = set(self.folder.glob("*.plotroom"))
        seating = {"players": list(players), "dice": list(dice)}
        self.host.post("/start", params={"name": scenario}, json=seating).raise_for_status()
        [save] = set(self.folder.glob("*.plotroom")) - before
        return self.seats(save.name)

    def seats(self, save):
        page = self.host.get("/game", params={"name": save}).raise_for_status().text
        return {role: link for link, role in re.findall(r'href="(\S+)" data-role="(\S+)"', page)}

    def state(self, seat):
        return self.guest.get(f"{seat}/state").raise_for_status().json()

    def send(self, seat, value="", verb="answer", **more):
        given = {"stamp": self.state(seat)["stamp"], "verb": verb, "value": value} | more
        return self.guest.post(f"{seat}/input", json=given)


@contextlib.contextmanager
def open_club(folder, port=0, **options):
    server = Server(folder, port, **options)
    thread = threading.Thread(
        target=contextvars.copy_context().run, args=[server.serve_until_stopped]
    )
    thread.start()
    options = {"base_url": server.link.partition("/host")[0], "trust_env": False, "timeout": 300}
    try:
        with httpx.Client(**options) as host, httpx.Client(**options) as guest:
            host.get(server.link)
            yield Club(folder, server, host, guest)
    finally:
        server.should_exit = True
        thread.join()


def upload(name, text, encoding="utf-8"):
    return {"name": name, "content": base64.b64encode(text.encode(encoding)).decode()}


def answers_in(state):
    """Those that the prompt lists."""
    prompt = state["html"].partition('<section class="board"')[0]
    return list(map(html.unescape, re.findall(r'data-answer="([^"]*)"', prompt)))


def duel(name="Cruiser", side="Blue", title="A duel"):
    unit = f"[[side.unit]]\nname = '{name}'\ncount = 2\nattack = 6\ndefense = 4\n"
    return (
        f"game = 'squadrons'\ntitle = '{title}'\n"
        f"[[side]]\nname = '{side}'\n{unit}[[side]]\nname = 'Red'\n{unit}"
    )
