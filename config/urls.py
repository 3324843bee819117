from django.contrib import admin
from django.urls import include, path

from config import error_pages, first_administrator

urlpatterns = [
    path("setup/<slug:token>/", first_administrator.create, name="first-administrator"),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
]
handler500 = error_pages.server_error
