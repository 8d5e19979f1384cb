"""A proxy on loopback that can stall, as a poor Wi-Fi does: nothing is lost, and nothing gets through."""

import asyncio
import threading
from contextlib import contextmanager, suppress


class Proxy:
    def __init__(self, port, loop):
        self.port, self.loop, self.flowing = port, loop, asyncio.Event()
        self.flowing.set()

    def stall(self):
        self.loop.call_soon_threadsafe(self.flowing.clear)

    def flow(self):
        self.loop.call_soon_threadsafe(self.flowing.set)

    async def carry(self, reader, writer):
        async def pipe(source, target):
            with suppress(OSError):
                while data := await source.read(1 << 16):
                    await self.flowing.wait()
                    target.write(data)
            target.close()

        with suppress(OSError, asyncio.CancelledError):
            their_reader, their_writer = await asyncio.open_connection("127.0.0.1", self.port)
            await asyncio.gather(pipe(reader, their_writer), pipe(their_reader, writer))
        writer.close()


@contextmanager
def proxy_to(url):
    """Yields its own address, and the proxy."""
    listening, state = threading.Event(), {}

    async def run():
        proxy, over = Proxy(int(url.rpartition(":")[2]), asyncio.get_running_loop()), asyncio.Event()
        server = await asyncio.start_server(proxy.carry, "127.0.0.1", 0)
        state.update(proxy=proxy, over=over, port=server.sockets[0].getsockname()[1])
        listening.set()
        await over.wait()
        server.close()

    thread = threading.Thread(target=lambda: asyncio.run(run()))
    thread.start()
    listening.wait()
    try:
        yield f"http://127.0.0.1:{state['port']}", state["proxy"]
    finally:
        state["proxy"].loop.call_soon_threadsafe(state["over"].set)
        thread.join()
