from django.urls import path

from games.views.me import pages, signing_in

app_name = "me"
urlpatterns = [
    path("", pages.overview, name="overview"),
    path("key/", pages.key, name="key"),
    path("key/make/", pages.make_key, name="make-key"),
    path("key/replace/", pages.replace_key, name="replace-key"),
    path("name/", pages.rename, name="rename"),
    path("devices/", pages.sign_out_device, name="sign-out-device"),
    path("add/", pages.add, name="add"),
    path("sign-in/", signing_in.sign_in, name="sign-in"),
    path("sign-in/<str:typed>/", signing_in.follow_link, name="link"),
    path("sign-out/", signing_in.sign_out, name="sign-out"),
]
