from django.apps import AppConfig
from django.db.models import IntegerField

from config.database.long_numbers import InStorable


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        IntegerField.register_lookup(InStorable)
