from django.contrib import admin
from django.urls import include, path

from config.middleware import error_pages, wrong_settings
from config.operations import first_administrator
from config.staff import passwords

urlpatterns = [
    path("setup/<slug:token>/", first_administrator.create, name="first-administrator"),
    path("password/<slug:token>/", passwords.choose, name="choose-password"),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
]
handler400 = wrong_settings.bad_request
handler500 = error_pages.server_error
