import os
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from config.preparation import data_dir_lock, prepare_database
from config.serving.addresses import free_address, http_url
from config.serving.workers import run_workers
from config.static_files import collect_if_changed


class Command(BaseCommand):
    help = "Prepares whatever is missing, then serves the site."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        try:
            address = free_address(host, port)
        except OSError as fault:
            raise CommandError(f"Cannot listen on --host {host} --port {port}: {fault.strerror}.") from None
        prepare_database()
        with data_dir_lock():
            collect_if_changed()
        self.stdout.write(f"TinyGames is at {http_url(host, port)}/")
        self.stdout.flush()
        run_workers(address, port, workers)
