"""A role is one name for Django's staff status, superuser status and ready-made groups."""

from django.contrib.auth.models import Group, User
from django.db import DEFAULT_DB_ALIAS, models
from django.utils.translation import gettext_lazy as _

from games.admin.roles import create_roles


class Role(models.TextChoices):
    TEACHER = "teacher", _("Teacher")
    CURATOR = "curator", _("Curator")
    ADMINISTRATOR = "administrator", _("Administrator")


# The wider role first, for someone who is in both groups.
GROUPS = {Role.CURATOR: "Curators", Role.TEACHER: "Teachers"}


def role_of(person: User) -> Role | None:
    if not person.is_staff:
        return None
    if person.is_superuser:
        return Role.ADMINISTRATOR
    names = {group.name for group in person.groups.all()}
    return next((role for role, name in GROUPS.items() if name in names), None)


def give_role(person: User, role: Role) -> None:
    """Groups and permissions of the site's own making stay as they are."""
    person.is_staff = True
    person.is_superuser = role == Role.ADMINISTRATOR
    person.save()
    person.groups.remove(*Group.objects.filter(name__in=GROUPS.values()))
    if role in GROUPS:
        person.groups.add(_group(GROUPS[role]))


def _group(name: str) -> Group:
    # It may have been deleted or renamed.
    if not Group.objects.filter(name=name).exists():
        create_roles(DEFAULT_DB_ALIAS)
    return Group.objects.get(name=name)
