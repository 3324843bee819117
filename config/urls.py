from django.contrib import admin
from django.urls import include, path

from config import first_administrator, outages

urlpatterns = [
    path("setup/<slug:token>/", first_administrator.create, name="first-administrator"),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
]
handler500 = outages.server_error
