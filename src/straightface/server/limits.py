"""The server's limits. Each is set above what a school or a full audience behind one address brings."""

from typing import NamedTuple

MESSAGE_BYTES = 32 * 1024  # also of any request body but a deck
BODY_SECONDS = 60
IDLE_CONNECTION_SECONDS = 75  # without a request
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 10  # of silence before a ping; a socket that has not answered in half as long again is dropped
SOCKETS = 30_000
SOCKETS_AN_ADDRESS = 3_000
ROOMS_IN_MEMORY = 10_000
QUEUED_IN_A_ROOM = 1_000
UPLOADS_AT_ONCE = 32
DOWNLOADS_AT_ONCE = 64  # more than all of a group's decks
SMALL_DECK_BYTES = 250_000
LARGE_FILES_AT_ONCE = 3  # uploads and downloads of larger decks that are in memory; the others wait
STORED_DECK_BYTES = 20_000_000  # more than any text file unfolds to
SIFTINGS_QUEUED = 32  # rooms that wait for an answer about large decks
SEEN_A_GROUP = 250_000  # cards that a deal takes into account
DECKS_A_GROUP = 40
KEYS_A_GROUP = 100
PRINTED_ENTRIES = 2_000
MODEL_REST_SECONDS = 120  # for which a model is not asked, once a table has waited for it in vain

DAY = 24 * 60 * 60
IDLE_ROOM_SECONDS = 60  # in memory, with nobody connected
EMPTY_ROOM_SECONDS = DAY  # on disk, if no person sits in it
ROOM_SECONDS = 30 * DAY  # on disk, after the last visit
GROUP_SECONDS = 400 * DAY  # an unused deck, and the memory of a seen card


class Rate(NamedTuple):
    burst: int
    per_second: float


MESSAGES = Rate(100, 25)  # a socket
OVERRUN = Rate(100, 5)  # a socket: the messages refused for speed, past which it is closed
QUERIES = Rate(40, 2)  # a socket: the messages that read the database or deal
REACTIONS = Rate(4, 0.5)  # a device
REACTIONS_IN_A_ROOM = Rate(12, 4)
MODEL_MOVES_IN_A_ROOM = Rate(30, 0.5)  # past it, the built-in bot moves
MODEL_MOVES = Rate(120, 1)  # the server
HEALTH_TRIALS = Rate(10, 1)  # the server
HELLOS = Rate(3_000, 100)  # an address, like all below
NEW_ROOMS = Rate(300, 0.1)
WRONG_GUESSES = Rate(120, 0.5)  # at codes and passwords
WRONG_SERVER_KEYS = Rate(20, 1 / 30)
UPLOADS = Rate(60, 0.1)  # also previews, new decks, copies, prints and new keys
EDITS = Rate(300, 1)  # of a deck's row
FROM_THE_RESERVE = Rate(30, 1 / 3600)  # new rooms, and small decks, in the last tenth of their quota
CHORES = Rate(600, 10)  # QR codes, `about`, and all other requests about decks
