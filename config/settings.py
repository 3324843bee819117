from datetime import timedelta
from pathlib import Path

from config import environment
from lexicon.languages import LANGUAGES as WORD_LANGUAGES

environment.require_unix()

BASE_DIR = Path(__file__).resolve().parent.parent
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
PLAYERS_MAKE_LISTS = environment.players_make_lists()
HAS_ROOMS = environment.has_rooms()
SNAPSHOT_DAYS = environment.snapshot_days()
DATA_DIR = environment.data_dir(BASE_DIR)
IS_SECRET_NEW = environment.is_secret_generated() and not (DATA_DIR / environment.SECRET_FILE).exists()
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}

DEBUG = False

INSTALLED_APPS = [
    "config",
    "games",
    "lexicon",
    "games.staff.apps.StaffAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "config.middleware.health.middleware",
    "config.middleware.wrong_settings.middleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "config.middleware.page_policy.middleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "games.players.preferences.middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "config.middleware.refusals.middleware",
    "games.views.me.recognition.middleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "config.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.views.context.site",
            ],
        },
    }
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Django's session holds a staff login and nothing else. Progress has a cookie and tables of its own.
SESSION_COOKIE_NAME = "staff"
SESSION_COOKIE_AGE = 12 * 60 * 60
CSRF_COOKIE_AGE = 400 * 24 * 60 * 60
CSRF_FAILURE_VIEW = "config.middleware.wrong_settings.csrf_failure"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

IS_HTTPS = PUBLIC_URL.startswith("https:")
ALLOWED_HOSTS = environment.allowed_hosts(PUBLIC_URL)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = IS_HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if IS_HTTPS else 0
# These ask for includeSubDomains and preload, which would bind a school's other sites to https too.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Over plain HTTP browsers ignore this header, and complain of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if IS_HTTPS else None
# For staff, who upload and paste whole word lists. config.middleware.refusals holds everyone else to less.
DATA_UPLOAD_MAX_MEMORY_SIZE = 12 * 1024 * 1024
# The editor of a full list has eight for each entry.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 4100

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
PASSWORD_HASHERS = ["config.hashers.LowPriorityHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = "games.staff.logins.failure_limit"
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "staff/locked_out.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "config.logs.DiscreetFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Django's own handlers would mail whole requests to ADMINS.
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        # Its warnings quote the browser's headers.
        "axes": {"level": "ERROR"},
    },
}

LANGUAGE_CODE = "en"
LANGUAGES = [(code, language.name) for code, language in WORD_LANGUAGES.items()]
FORMAT_MODULE_PATH = "config.formats"
TIME_ZONE = "UTC"

WHITENOISE_ALLOW_ALL_ORIGINS = False
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.operations.static_files.Storage"},
}
