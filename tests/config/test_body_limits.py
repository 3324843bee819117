import pytest

MEGABYTE = 1024 * 1024
ADMIN_FORM = "/admin/auth/group/add/"
pytestmark = pytest.mark.django_db


def post(client, path, megabytes):
    return client.post(path, {"name": "a", "pasted": "a" * int(megabytes * MEGABYTE)}).status_code


@pytest.mark.parametrize("path", ["/admin/login/", "/settings/"])
def test_a_stranger_may_send_two_megabytes(client, path):
    client.cookies["staff"] = "made-up"
    assert post(client, path, 1.9) < 400
    assert post(client, path, 2.1) == 413


def test_staff_may_send_twelve_but_only_to_the_admin(admin_client):
    assert post(admin_client, ADMIN_FORM, 11.9) == 302
    assert post(admin_client, ADMIN_FORM, 12.1) == 413
    assert post(admin_client, "/settings/", 2.1) == 413
