"""A learner who uses only what the lesson's page offers, with no JavaScript."""

from lexicon.models import Word
from tests.games.ways.playing import run_of
from tests.games.ways.scriptless import Scriptless
from tests.markup import text
from tests.player import Board
from tests.words import add_words, made_up_words

LEARN = "/es/learn/"
MOST_STEPS = 200


def add_vocabulary(count, grades=("A1",)):
    """So many of each grade, in the order of learning. No two are one slip apart."""
    stems = made_up_words(count * len(grades), 3)
    words = [stem + "a" + stem for stem in stems]
    for number, word in enumerate(words):
        add_words(word, language="es", meaning=f"thing {number}", grade=grades[number // count])
    return words


class Learner(Scriptless):
    def begin(self, start="A1"):
        return self.open(LEARN).fill_in(start=start)

    @property
    def board(self):
        return Board(self.response.text)

    @property
    def drill(self):
        return self.page.find(data_drill=...)[0]["data-drill"]

    @property
    def word(self):
        """The one that is shown or asked for, which a real learner would have to remember."""
        return run_of(self).answers[0].spelling

    def figure(self, name):
        return int(text(self.board.tree.xpath(f"//*[@data-{name}]")[0]))

    def answer(self, is_right=True):
        """Does the step on the board, and leaves its result showing."""
        if self.drill == "meet":
            return self.press(data_action="next")
        if not is_right:
            return self.press(data_action="skip")
        if self.drill in ("pick", "check"):
            choices = {
                text(each).split()[-1]: each.get("value")
                for each in self.board.tree.xpath("//*[@data-choice]")
            }
            return self.press(value=choices[self.word])
        return self.fill_in(guess=self.word)

    def steps(self, knows=lambda word: True):
        """Plays to the end, and yields each step's drill and word before it is done."""
        for _ in range(MOST_STEPS):
            if self.board.phase == "revealed":
                self.press(data_action="next")
            if self.board.phase == "over":
                return
            yield self.drill, (word := self.word)
            self.answer(knows(word))
        raise AssertionError("the sitting does not end")

    def finish(self, knows=lambda word: True):
        return list(self.steps(knows))


def retire(spelling):
    Word.objects.filter(spelling=spelling).update(status="retired")
