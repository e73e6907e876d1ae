"""Why a server refuses a request, apart from the rules of the game, which the engine names."""

from enum import unique

from iceflow_protocol.errors import Reason


@unique
class Refusal(Reason):
    MALFORMED = "That message cannot be read: {problem}."
    TOO_DEEP = "A message may be nested {limit} levels deep at most."
    TOO_FAST = "A connection may send {limit} messages a second at most."
    TOO_MANY_CONNECTIONS = "This server is full: it takes {limit} connections at most."
    TOO_MANY_TABLES = "This server is full: it holds {limit} open tables at most."
    HELLO_FIRST = "The first message must be hello, within {seconds} seconds."
    HELLO_AGAIN = "This connection has said hello already."
    CLIENT_TOO_OLD = "The server speaks protocol {server} and you {client}: update your client."
    SERVER_TOO_OLD = "The server speaks protocol {server} and you {client}: update the server."
    BAD_TOKEN = "A token is a random text of {least} to {most} characters."
    ID_REUSED = "That id was used for a different intent. Give each intent an id of its own."
    BAD_NAME = "A name has 1 to {limit} characters, none of them a control character."
    BAD_SEAT_COUNT = "A table has 2 to 4 seats, not {seats}."
    NO_SUCH_TABLE = "There is no table {table} on this server."
    NO_SUCH_SEAT = "This table's seats are numbered 0 to {last}."
    NO_SUCH_LEVEL = "There is no bot level {level}; this server has {levels}."
    TABLE_FULL = "Every seat at this table is taken. You can still watch."
    SEAT_TAKEN = "{name} has that seat already."
    SEATS_EMPTY = "The game starts when every seat is taken."
    NOT_OWNER = "Only whoever made this table can do that."
    NOT_SEATED = "You have no seat at this table, so you can only watch."
    NOT_STARTED = "This game has not started yet."
    ALREADY_STARTED = "This game has started already. You can still watch."
    FINISHED = "This game is over."
    NOT_YOUR_DECISION = "It is {name}'s decision, not yours."
    STALE = "The game has moved on: you saw revision {seen}, and it is now {revision}."
    DAMAGED = "Table {table} is damaged and cannot be played: {problem}"
    NOT_STORED = "The server could not save that, so it did not happen: {problem}."
    INTERNAL = "The server failed while doing that. Its log has the details."
