from contextlib import closing
from io import BytesIO
from threading import Condition


class Gate:
    """Stands before Django, and lets requests in only while a test runs.

    A closing page sends a last move, which on PostgreSQL would deadlock with the emptying of the tables.
    """

    def __init__(self, application):
        self.application = application
        self.is_open, self.inside = False, 0
        self.changed = Condition()

    def __call__(self, environ, start_response):
        with self.changed:
            if not self.is_open:
                start_response("503 Service Unavailable", [("Content-Length", "0")])
                return BytesIO()
            self.inside += 1
        try:
            with closing(self.application(environ, start_response)) as response:
                return BytesIO(b"".join(response))
        finally:
            with self.changed:
                self.inside -= 1
                self.changed.notify_all()

    def __enter__(self):
        self.is_open = True

    def __exit__(self, *fault):
        with self.changed:
            self.is_open = False
            assert self.changed.wait_for(lambda: not self.inside, timeout=60)
