from django.contrib.admin.apps import AdminConfig
from django.db.models.signals import post_migrate


class DeskConfig(AdminConfig):
    """Stands in for `django.contrib.admin`."""

    default_site = "games.admin.site.Desk"

    def ready(self) -> None:
        from games.admin.roles import create_roles

        super().ready()
        post_migrate.connect(create_roles, sender=self)
