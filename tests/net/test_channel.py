import socket
from functools import reduce

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from iceflow_client import connect
from iceflow_protocol import limits
from iceflow_protocol.diffs import patch
from iceflow_protocol.replies import Accepted
from iceflow_server import boards
from iceflow_server.net.transport.peer import Peer, frame_of, framed
from iceflow_server.records import read_record, replay
from iceflow_server.table import choices_of
from tests.support.boards import board
from tests.support.servers import ADA, BO, CY, fetch, serve, started_table, wire
from tests.support.streams import random_game_as_heard


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_message_is_framed_as_the_library_would_frame_it(size):
    assert frame_of(bytes(size)) == Frame(Opcode.BINARY, bytes(size)).serialize(mask=False)


@pytest.mark.parametrize(("players", "floes"), [(2, "free"), (3, "own"), (4, "free")])
async def test_snapshot_plus_diffs_equals_a_fresh_snapshot(server, players, floes):
    heard, fresh = await random_game_as_heard(server, players, floes)
    first, *diffs = [message for message in heard if message["type"] in ("snapshot", "diff")]

    assert [diff["seq"] for diff in diffs] == list(range(first["seq"] + 1, diffs[-1]["seq"] + 1))
    for snapshot in fresh:
        patches = [diff["patch"] for diff in diffs if diff["seq"] <= snapshot["seq"]]
        assert reduce(patch, patches, first["view"]) == snapshot["view"]


async def test_choices_go_only_to_the_deciding_seat_in_each_of_its_tabs(server):
    async with wire(server) as ada, wire(server) as bo, wire(server) as tab, wire(server) as cy:
        table = await started_table(ada)
        clients = {ada: ADA, bo: BO, tab: BO, cy: CY}
        for client, token in clients.items():
            await client.ask("watch", table=table, token=token)
        await tab.ask("play", table=table, token=BO, revision=0, step="station J3")
        for client in clients:
            await client.settle()
    offers = [[offer["revision"] for offer in client.all("choices")] for client in clients]
    assert offers == [[1], [0], [0], []]


async def test_the_view_says_who_is_online_and_how_many_watch(server):
    async with wire(server) as raw, connect(server.url, token=ADA) as ada:
        table = await started_table(raw)
        await ada.watch(table)
        async with connect(server.url, token=BO) as bo, connect(server.url) as spectator:
            await bo.watch(table)
            await spectator.watch(table)
            await ada.until(lambda: ada.view.spectators)
            assert ada.view.online == (0, 1)
        await ada.until(lambda: ada.view.online == (0,) and not ada.view.spectators)
        assert ada.view.revision == 0


@pytest.fixture
def peers(monkeypatch):
    """The server's end of each connection, in the order that they came."""
    made = []

    def remembered(connection):
        made.append(Peer(connection))
        return made[-1]

    monkeypatch.setattr("iceflow_server.net.socket.session.Peer", remembered)
    return made


async def test_small_frames_are_not_held_back(server, peers):
    async with wire(server):
        accepted = peers[0]._socket.transport.get_extra_info("socket")
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.fixture
async def stuck(server, peers):
    """A table, a player, a spectator who has stopped reading, and a way to fill its buffer."""
    async with wire(server) as spectator, wire(server) as player:
        table = await started_table(player)
        await spectator.ask("watch", table=table)
        transport = spectator.socket.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
        transport.pause_reading()

        def fill():
            while not peers[0].behind:
                peers[0].send(Accepted("junk" * 16_000))
            return peers[0]

        yield table, player, spectator, fill


async def test_a_spectator_who_falls_behind_skips_diffs_and_gets_one_snapshot(stuck):
    table, player, spectator, fill = stuck
    fill()
    for revision, token in enumerate((BO, ADA)):
        await player.ask("play", table=table, token=token, revision=revision, step="station J3")

    spectator.socket.transport.resume_reading()
    snapshot = await spectator.next("snapshot")
    assert snapshot["view"]["revision"] == 2
    assert not any(diff["steps"] for diff in spectator.all("diff"))


async def test_a_spectator_who_never_reads_is_dropped(stuck, monkeypatch):
    table, player, spectator, fill = stuck
    monkeypatch.setattr(limits, "UNSENT_SECONDS", 0)
    await fill().caught_up()

    spectator.socket.transport.resume_reading()
    with pytest.raises(ConnectionClosed):
        await spectator.next("snapshot")
    answer = await player.ask("play", table=table, token=BO, revision=0, step="station J3")
    assert answer["type"] == "accepted"


async def test_an_update_that_the_kernel_takes_only_in_part_arrives_whole_and_in_order(
    server, peers
):
    async with wire(server, max_size=None) as client:
        texts = ["x" * 8_000_000, "y"]
        Peer.send_update(peers, framed(Accepted(texts[0])))
        peers[0].send(Accepted(texts[1]))
        assert [(await client.answer())["id"] for _ in texts] == texts


async def test_on_a_crowded_board_the_choices_are_listed_aside_and_still_all_come(tmp_path):
    floes = {str(number): ["N"] for number in range(1, 41)}
    crowded = boards.checked(board(name="crowded", floes=floes, setup_floes=30))
    async with (
        serve(tmp_path, shelf=boards.Shelf({"crowded": crowded})) as server,
        connect(server.url) as ada,
        connect(server.url) as bo,
    ):
        code = await ada.create(2, "Ada", board="crowded", quick_start=True, start_when_full=True)
        await bo.join(code, "Bo")
        for player in (ada, ada, bo, bo):
            await player.until(lambda player=player: player.choices)
            position = replay(read_record((await fetch(server, f"/tables/{code}/record.json"))[1]))
            assert position.ice.mask.bit_count() == 30
            assert player.choices == choices_of(position)
            await player.play("end" if position.turn.floe_done else player.choices[0].step)


async def test_a_connection_that_died_silently_is_dropped_and_a_quiet_one_is_not(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 0.5)
    async with serve(tmp_path) as server, wire(server) as quiet, wire(server) as dead:
        table = await started_table(quiet)
        await dead.ask("watch", table=table, token=BO)
        await quiet.ask("watch", table=table, token=ADA)
        dead.socket.transport.pause_reading()
        while (await quiet.next("diff"))["patch"].get("online") != [0]:
            pass
        assert (await quiet.ask("unwatch"))["type"] == "accepted"
