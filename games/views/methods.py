from django.views.decorators.http import require_http_methods

# A page that a form led to may be asked for again, by Back or by a reload.
form_or_page = require_http_methods(["GET", "HEAD", "POST"])
