from django.urls import URLPattern, URLResolver, include, path, register_converter

from games.codes import LENGTH, LONG_LENGTH, SIGNS
from games.views.rooms import host, joining, live, member, opening, report


class CodeConverter:
    regex = f"[{SIGNS}]{{{LENGTH},{LONG_LENGTH}}}"

    def to_python(self, code: str) -> str:
        return code

    def to_url(self, code: str) -> str:
        return code


register_converter(CodeConverter, "room")

hosts: list[URLPattern] = [
    path("", host.screen, name="host"),
    path("scores/", live.scores, name="scores"),
    path("stream/", live.screen_stream, name="screen-stream"),
    path("next/", opening.next_heat, name="next"),
    path("end/<int:number>/", host.end, name="end"),
    path("report/<int:number>/", report.report, name="report"),
    path("report/<int:number>/csv/", report.spreadsheet, name="spreadsheet"),
    path("report/<int:number>/again/", report.teach_again, name="teach-again"),
    path("members/", host.manage, name="manage"),
    path("members/clear/", host.clear, name="clear"),
    path("members/<int:number>/", host.member, name="edit-member"),
    path("members/<int:number>/remove/", host.remove, name="remove"),
    path("delete/", host.delete, name="delete"),
    path("link/<slug:token>/", joining.become_host, name="become-host"),
]

room: list[URLPattern | URLResolver] = [
    path("", member.page, name="member"),
    path("pulse/", live.status, name="status"),
    path("stream/", live.phone_stream, name="phone-stream"),
    path("summary/", member.race_summary, name="summary"),
    path("<int:number>/<game:game>/", member.homework, name="homework"),
    path("<int:number>/<game:game>/summary/", member.homework_summary, name="homework-summary"),
    path("leave/", member.leave, name="leave"),
    path("host/", include(hosts)),
]

app_name = "rooms"
urlpatterns = [
    path("rooms/<room:code>/", include(room)),
    path("join/", joining.enter_code, name="code"),
    path("join/<str:typed>/", joining.join, name="join"),
    path("<language:language>/rooms/new/", opening.new, name="new"),
]
