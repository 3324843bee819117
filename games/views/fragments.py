from django.http import HttpResponse


class Fragment(HttpResponse):
    """The reply to a move. It joins a page, whose security headers then hold for it."""

    xframe_options_exempt = True
