from tests.player import Board


def play(player, url, *moves):
    form = Board(player.get(url).text).form(*moves)
    return Board(player.post(url, form, {"HX-Request": "true"}).text)
