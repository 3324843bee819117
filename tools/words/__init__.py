"""Builds the dictionaries and proposes answers. The running site needs none of this.

An answer is a common base form that an ordinary adult knows. A plural or a conjugation is one only if a
learner meets it as a word of its own (Eltern, gafas, could). Days, months, feasts, languages and feminine
nouns for people are in. `make words` never changes the answers: someone reads the candidates and adds them.

A meaning is translated from the word itself, not by way of English. It is also a hint and a prompt, so a
description replaces a translation that looks like the word ("vivienda, hogar" for casa). That translation
goes in the column `translation`.

Blocking is by keys, so a rude word that shares its keys with an everyday one is at most never an answer.
"""
