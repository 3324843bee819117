from django.contrib.auth.models import Group, User
from django.contrib.messages import get_messages
from django.test import Client

from lexicon.models import Word, WordList
from tests.words import add_words

PASSWORD = "a long test password"
WORDS = "/admin/lexicon/word/"
LISTS = "/admin/lexicon/wordlist/"
IMPORTS = "/admin/lexicon/wordimport/"
DAILIES = "/admin/games/dailypuzzle/"


def member_of(group, name):
    user = User.objects.create_user(name, password=PASSWORD, is_staff=True)
    user.groups.set(Group.objects.filter(name=group))
    return user


def signed_in(group, name):
    client = Client()
    client.user = member_of(group, name)
    client.force_login(client.user, "django.contrib.auth.backends.ModelBackend")
    return client


def add_list(owner, title, *spellings, language="en"):
    word_list = WordList.objects.create(owner=owner, title=title, slug=title.lower(), language=language)
    add_words(*spellings, language=language, word_list=word_list)
    return word_list


def statuses(**filters):
    return dict(Word.objects.filter(**filters).values_list("spelling", "status"))


def said(response):
    return " ".join(map(str, get_messages(response.wsgi_request)))
