"""A real Nostr relay on loopback, for the tests and the benchmark: relay.py PORT EVENTS_A_MINUTE"""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def serve(port: int, events_a_minute: int) -> None:
    limit = RateLimit(max_reqs=500, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print("ready", flush=True)
    # Until whoever started it closes its input, or dies.
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(serve(int(sys.argv[1]), int(sys.argv[2])))
