"""Records and stored games name these boards, so a better one must get a new name."""

from hashlib import sha256

from iceflow_server import boards


def test_no_board_that_comes_with_the_game_has_changed():
    texts = {name: boards.load(name).text.encode() for name in boards.names()}
    assert {name: sha256(text).hexdigest()[:12] for name, text in texts.items()} == {
        "anadyr": "212e73c06ab4",
        "beaufort": "36734645ae52",
        "bering": "c3776b6771c5",
        "chukchi": "30534d7bf87f",
        "diomede": "af4f7f9ecd1d",
        "fairway": "4c607a60d685",
        "kotzebue": "77af5a7b6b4b",
        "narrows": "58e20c4d421e",
        "norton": "aa7cd2515c9e",
        "senyavin": "745b6fb16773",
        "wrangel": "457f40bab659",
    }
