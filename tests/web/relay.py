"""A relay on loopback between a browser and the table: a network that can fail, or a TLS proxy."""

import asyncio
import contextlib
import re
import threading


class Relay:
    """With `tls`, it speaks HTTPS to the browser. With `host`, it rewrites that header."""

    def __init__(self, tls=None, host=None):
        self.target = None  # the table's port
        self.is_silent = False
        self._tls, self._host = tls, host
        self._is_listening = threading.Event()
        self._tasks = []  # or one that is waiting on a dead connection is collected

    def __enter__(self):
        self._thread = threading.Thread(target=asyncio.run, args=[self._run()])
        self._thread.start()
        self._is_listening.wait()
        return self

    def __exit__(self, *exception):
        self._loop.call_soon_threadsafe(self._is_over.set)
        self._thread.join()

    async def _run(self):
        self._loop, self._is_over = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0, ssl=self._tls)
        self.port = server.sockets[0].getsockname()[1]
        self._is_listening.set()
        await self._is_over.wait()
        server.close()

    async def _connect(self, browser, to_browser):
        self._tasks.append(asyncio.current_task())
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.ExitStack() as ends:
            ends.callback(to_browser.transport.abort)
            table, to_table = await asyncio.open_connection("127.0.0.1", self.target)
            ends.callback(to_table.transport.abort)
            await asyncio.gather(self._pump(browser, to_table), self._pump(table, to_browser))

    async def _pump(self, reader, writer):
        """A connection that has lost anything stays dead, and does not say so."""
        is_dead = False
        while data := await reader.read(2**16):
            if not (is_dead := is_dead or self.is_silent):
                writer.write(self._rewritten(data))
        if not (is_dead or self.is_silent):
            writer.close()

    def _rewritten(self, data):
        return (
            re.sub(rb"(?i)\r\nhost: [^\r]*", b"\r\nHost: " + self._host, data)
            if self._host
            else data
        )
