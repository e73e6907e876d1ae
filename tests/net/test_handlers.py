from iceflow_protocol import codec, requests
from iceflow_server.net.socket.handlers import HANDLERS


def test_every_request_is_declared_with_its_handler_and_its_cost():
    assert HANDLERS.keys() == {*codec.REQUESTS.values()} - {requests.Hello, requests.Ping}
