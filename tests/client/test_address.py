import pytest

from iceflow_client import Address, AddressError


@pytest.mark.parametrize(
    ("text", "url", "table"),
    [
        ("igloo", "ws://igloo:8765/ws", None),
        (" igloo.local:9000 ", "ws://igloo.local:9000/ws", None),
        ("::1", "ws://[::1]:8765/ws", None),
        ("[::1]:9000", "ws://[::1]:9000/ws", None),
        ("http://igloo:8765/?table=BCFGH&watch", "ws://igloo:8765/ws", "BCFGH"),
        ("igloo:9000/?table=BCFGH", "ws://igloo:9000/ws", "BCFGH"),
        ("http://igloo:8765/?table=BCFGH).", "ws://igloo:8765/ws", "BCFGH"),
        ("igloo:9000/?table=BCFGH。", "ws://igloo:9000/ws", "BCFGH"),
        ("igloo:9000.", "ws://igloo:9000/ws", None),
        ("https://games.test/ice/", "wss://games.test/ice/ws", None),
        ("https://games.test/ice/tables/BCFGH/record.json", "wss://games.test/ice/ws", "BCFGH"),
        ("ws://igloo:8765/ws", "ws://igloo:8765/ws", None),
    ],
)
def test_an_address_is_a_host_a_port_or_any_link(text, url, table):
    address = Address.parse(text)
    assert (address.socket_url, address.table) == (url, table)


@pytest.mark.parametrize(
    "text", ["", "igloo:port", "igloo:99999", "ftp://igloo", "a b", "[::1", "a..b"]
)
def test_anything_else_is_told_what_an_address_is(text):
    with pytest.raises(AddressError, match="host:port or a link"):
        Address.parse(text)
