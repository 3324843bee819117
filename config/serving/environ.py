"""Turns the head of an ASGI request into what a WSGI application expects."""

from typing import Any
from wsgiref.types import WSGIEnvironment

# Single sign-on can leave a school's domain with many kilobytes of cookies.
LARGEST_HEAD = 32 * 1024
LONGEST_CONTENT_TYPE = 300


def head_size(scope: dict[str, Any]) -> int:
    headers = sum(len(name) + len(value) for name, value in scope["headers"])
    return len(scope["raw_path"]) + len(scope["query_string"]) + headers


def environ_of(scope: dict[str, Any]) -> WSGIEnvironment:
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "wsgi.url_scheme": scope["scheme"],
    }
    for raw_name, raw_value in scope["headers"]:
        name, value = raw_name.decode("latin-1"), raw_value.decode("latin-1")
        # X_Forwarded_For would otherwise pass for the X-Forwarded-For that a proxy vouches for.
        if "_" not in name:
            key = name.upper().replace("-", "_")
            key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
            separator = "; " if name == "cookie" else ","
            environ[key] = f"{environ[key]}{separator}{value}" if key in environ else value
    if ";" in environ.get("CONTENT_TYPE", ""):
        environ["CONTENT_TYPE"] = _without_charset(environ["CONTENT_TYPE"][:LONGEST_CONTENT_TYPE])
    return environ


def _without_charset(content_type: str) -> str:
    """Every form here is UTF-8, and Django fails on a request that names a codec such as "hex"."""
    kind, *parameters = content_type.split(";")
    return ";".join([kind, *(each for each in parameters if each.strip().lower().startswith("boundary="))])
