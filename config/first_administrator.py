"""While the site has no administrator, the link that `serve` prints creates one."""

from django.contrib import admin
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.models import Invitation
from games.admin.logins import keeping_csrf_token


def new_link() -> str | None:
    return None if _has_administrator() else reverse("first-administrator", args=[Invitation.issue()])


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest, token: str) -> HttpResponse:
    if _has_administrator() or not Invitation.is_open(token):
        return render(request, "hosting/link_spent.html", status=404)
    form: UserCreationForm[User] = UserCreationForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(
            request, "hosting/first_administrator.html", {"form": form, "site_header": admin.site.site_header}
        )
    user = form.save(commit=False)
    user.is_staff = user.is_superuser = True
    with transaction.atomic(), keeping_csrf_token(request):
        # Of two requests that overlap, only one finds anything to delete.
        is_first, _ = Invitation.objects.all().delete()
        if is_first:
            user.save()
            login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("admin:index")


def _has_administrator() -> bool:
    return User.objects.filter(is_superuser=True, is_active=True).exists()
