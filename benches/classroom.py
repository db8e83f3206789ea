"""Ten classes of thirty play at once, over loopback, against a server of this script's own."""

import asyncio
import gc
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

from measure import report, seconds, sleightless, table

ROOMS = 10
PUPILS = 30
ROUNDS = 10
# Every pupil of every room answers within the same second, which no real class does.
ANSWERING = 1.0
PATIENCE = 120

Json = dict[str, Any]


class Client:
    """HTTP/1.0, so that nothing is chunked. Like a phone, it connects afresh for each request."""

    def __init__(self, port: int) -> None:
        self.port = port

    async def ask(
        self, line: str, body: str = ""
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=1 << 20)
        head = f"{line} HTTP/1.0\r\nHost: 127.0.0.1:{self.port}\r\nContent-Length: {len(body)}"
        writer.write(f"{head}\r\n\r\n{body}".encode())
        await reader.readuntil(b"\r\n\r\n")
        return reader, writer

    async def post(self, route: str, **request: object) -> Json:
        reader, writer = await self.ask(f"POST /api/v1/class/{route}", json.dumps(request))
        reply = json.loads(await reader.read())
        writer.close()
        if "error" in reply:
            sys.exit(f"{route} was refused: {reply['error']['message']}")
        return reply


class Screen:
    """A phone or a projector, following its stream."""

    def __init__(self, client: Client, stream: str, token: str) -> None:
        self.token = token
        self.round: Json | None = None
        self.changed = asyncio.Condition()
        self.listening = asyncio.create_task(self.listen(client, stream))

    async def listen(self, client: Client, stream: str) -> None:
        reader, writer = await client.ask(f"GET /api/v1/class/{stream}?token={self.token}")
        try:
            async for line in reader:
                if line.startswith(b"data:") and (view := json.loads(line[5:]).get("view")):
                    async with self.changed:
                        self.round = view["round"] or {}
                        self.changed.notify_all()
        finally:
            writer.close()

    async def shows(self, wanted: Callable[[Json], object]) -> float:
        """The moment at which the screen first shows what is wanted."""
        async with self.changed:
            await self.changed.wait_for(lambda: self.round is not None and wanted(self.round))
        return time.perf_counter()


class Load:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.to_phones: list[float] = []
        self.to_projector: list[float] = []
        self.recorded = 0
        self.in_step = asyncio.Event()
        self.seated = 0
        # Kept, so that every stream stays open until the last class has finished.
        self.screens: list[Screen] = []

    async def answer(self, board: Screen, phone: Screen, delay: float) -> None:
        await asyncio.sleep(delay)
        assert phone.round
        number, (share,) = phone.round["number"], phone.round["shares"]
        suit = rank = 0
        for dealt in share["cards"]:
            suit ^= "♦♠♥♣".index(dealt["worth"][0])
            rank += int(dealt["worth"][1])
        place, total = share["share"], f"{'DSHC'[suit]} {rank % 13}"
        started = time.perf_counter()
        _, shown = await asyncio.gather(
            self.client.post("answer", token=phone.token, round=number, share=place, answer=total),
            board.shows(lambda seen: seen["shares"][place]["answer"]),
        )
        self.to_projector.append(shown - started)

    async def order(self, screens: list[Screen], step: str, number: int, stage: str) -> None:
        started = time.perf_counter()

        def arrived(seen: Json) -> bool:
            return (seen.get("number"), seen.get("stage")) == (number, stage)

        _, _, *shown = await asyncio.gather(
            self.client.post("order", token=screens[0].token, order={"do": step}),
            *(screen.shows(arrived) for screen in screens),
        )
        self.to_phones += [moment - started for moment in shown]

    async def teach(self, luck: random.Random) -> None:
        room = await self.client.post("open", decks=4)
        board = Screen(self.client, "board", room["token"])
        phones = []
        for pupil in range(PUPILS):
            seat = await self.client.post("join", code=room["code"], name=f"Pupil {pupil}")
            phones.append(Screen(self.client, "seat", seat["token"]))
            await phones[-1].shows(lambda _: True)
        self.seated += 1
        if self.seated == ROOMS:
            self.in_step.set()
        await self.in_step.wait()

        screens = [board, *phones]
        self.screens += screens
        for number in range(1, ROUNDS + 1):
            await self.order(screens, "deal", number, "counting")
            await asyncio.gather(
                *(self.answer(board, phone, luck.uniform(0, ANSWERING)) for phone in phones)
            )
            await self.order(screens, "add_up", number, "adding")
            await self.order(screens, "turn", number, "turned")
            assert board.round
            if board.round["right"]:
                self.recorded += sum(share["right"] for share in board.round["shares"])


async def play(port: int) -> Load:
    load = Load(Client(port))
    lessons = (load.teach(random.Random(room)) for room in range(ROOMS))
    await asyncio.wait_for(asyncio.gather(*lessons), PATIENCE)
    return load


def worst_percent(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[98]


def main() -> int:
    # Each phone takes a file or two here and in the server, and macOS starts with only 256.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 1024), hard))
    # This script's own pauses would be counted as the server's.
    gc.disable()
    command = sleightless("serve", "--port", 0)
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert server.stdout
    try:
        load = asyncio.run(play(int(server.stdout.readline().strip("/\n").rsplit(":", 1)[1])))
    finally:
        server.terminate()
        *_, usage = os.wait4(server.pid, 0)
        server.returncode = 0
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6

    updates = {
        "An answer reaches the projector": load.to_projector,
        "A deal or a reveal reaches a phone": load.to_phones,
    }
    figures = (statistics.median, worst_percent, max)
    table(
        ["Update", "Count", "Median", "99th percentile", "Worst"],
        [
            [name, len(times), *(seconds(figure(times)) for figure in figures)]
            for name, times in updates.items()
        ],
    )
    cpu = [seconds(usage.ru_utime + usage.ru_stime), seconds(time.process_time())]
    print("\nCPU time: {} for the server, and {} for this script.".format(*cpu))
    sent, slow = ROOMS * PUPILS * ROUNDS, max(map(worst_percent, updates.values()))
    return report(
        [
            ("No answer is lost", f"{load.recorded} of {sent}", load.recorded == sent),
            ("Updates within 200 ms at the 99th percentile", seconds(slow), slow <= 0.2),
            ("Under 100 MB", f"{megabytes:.0f} MB", megabytes < 100),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
