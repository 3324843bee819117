import asyncio
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from threading import Event

from config.serving.relay import Relay


def test_a_reply_does_not_wait_for_a_request_behind_it_that_is_held_up():
    both_are_queued, may_finish = Event(), Event()

    def application(environ, start_response):
        environ["turn"].wait()
        start_response("200 OK", [])
        return BytesIO()

    async def ask_twice():
        relay = Relay(application)
        first, second = (
            asyncio.create_task(relay.answer({"turn": each})) for each in (both_are_queued, may_finish)
        )
        await asyncio.sleep(0)
        both_are_queued.set()
        assert ((await asyncio.wait_for(first, 60)).status, second.done()) == (200, False)
        may_finish.set()
        assert (await second).status == 200

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, ask_twice()).result()
