"""The database's tables, as the steps that make them."""

# Entry n takes a database from version n to n + 1. Add to the end; never edit a released entry.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        status TEXT NOT NULL,
        header TEXT NOT NULL,
        created_at REAL NOT NULL,
        changed_at REAL NOT NULL
    );
    CREATE INDEX tables_by_status ON tables (status, number);
    CREATE TABLE steps (
        code TEXT NOT NULL REFERENCES tables (code),
        n INTEGER NOT NULL,
        step TEXT NOT NULL,
        seat INTEGER,
        PRIMARY KEY (code, n)
    ) WITHOUT ROWID;
    CREATE TABLE receipts (
        code TEXT NOT NULL REFERENCES tables (code),
        key BLOB NOT NULL,
        digest BLOB NOT NULL,
        creates INTEGER NOT NULL,
        PRIMARY KEY (code, key)
    ) WITHOUT ROWID;
    CREATE UNIQUE INDEX creations ON receipts (key) WHERE creates;
    """,
    """
    CREATE TABLE chat (
        code TEXT NOT NULL REFERENCES tables (code),
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        colour INTEGER,
        holder TEXT NOT NULL,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
    """,
    # Headers come to say all that their game is played by. What they left out is written in here.
    """
    CREATE TABLE boards (digest TEXT PRIMARY KEY, board TEXT NOT NULL);
    CREATE TABLE time_used (
        code TEXT PRIMARY KEY REFERENCES tables (code),
        milliseconds INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE probe (number INTEGER PRIMARY KEY, filler BLOB NOT NULL);
    UPDATE tables SET header = json_insert(
        header,
        '$.options.starter', 'chosen',
        '$.options.clock', json('null'),
        '$.options.fair_start', json('false'),
        '$.options.hints', json('false'),
        '$.rucksacks', json(
            CASE json_array_length(header, '$.seats')
                || iif(json_extract(header, '$.options.fair_start'), ' fair', '')
            WHEN '2' THEN '[[1,1],[1,1]]'
            WHEN '3' THEN '[[1,1],[1,1],[1,1]]'
            WHEN '4' THEN '[[1,1],[1,1],[1,1],[1,1]]'
            WHEN '2 fair' THEN '[[1,1],[2,1]]'
            WHEN '3 fair' THEN '[[1,1],[2,1],[2,1]]'
            WHEN '4 fair' THEN '[[1,1],[2,1],[1,2],[1,2]]'
            END
        )
    ) WHERE typeof(header) = 'text' AND json_valid(header);
    """,
    # Players, and an index of who sat where. Earlier games go into it under their names, unrated.
    """
    CREATE TABLE players (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT,
        level TEXT UNIQUE,
        pin TEXT,
        banned INTEGER NOT NULL DEFAULT 0,
        heir INTEGER,
        mu REAL,
        sigma REAL,
        games INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE devices (
        digest TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players (number)
    );
    CREATE TABLE puzzles_solved (
        player INTEGER NOT NULL REFERENCES players (number),
        puzzle TEXT NOT NULL,
        PRIMARY KEY (player, puzzle)
    ) WITHOUT ROWID;
    CREATE TABLE puzzle_days (
        player INTEGER NOT NULL REFERENCES players (number),
        day TEXT NOT NULL,
        PRIMARY KEY (player, day)
    ) WITHOUT ROWID;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE entries (
        code TEXT PRIMARY KEY,
        board TEXT NOT NULL,
        kind TEXT NOT NULL,
        copied INTEGER NOT NULL,
        sequence INTEGER UNIQUE,
        ended TEXT,
        month TEXT,
        reason TEXT,
        winner INTEGER
    ) WITHOUT ROWID;
    CREATE INDEX entries_by_month ON entries (month, sequence);
    CREATE INDEX entries_by_board ON entries (board, sequence);
    CREATE INDEX copies ON entries (copied) WHERE copied > 0;
    CREATE TABLE sitters (
        code TEXT NOT NULL,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        label TEXT NOT NULL COLLATE NOCASE,
        colour INTEGER NOT NULL,
        player INTEGER,
        level TEXT,
        place INTEGER,
        rated INTEGER NOT NULL DEFAULT 0,
        mu REAL,
        PRIMARY KEY (code, seat)
    ) WITHOUT ROWID;
    CREATE INDEX sitters_by_player ON sitters (player, name, place);
    CREATE INDEX sitters_by_label ON sitters (label);
    CREATE INDEX chat_by_holder ON chat (holder);

    CREATE TEMPORARY VIEW sound AS
    SELECT * FROM tables
    WHERE CASE WHEN json_valid(header) THEN json_type(header, '$.seats') = 'array' END;
    UPDATE tables SET header = json_insert(
        header,
        '$.ended', strftime('%Y-%m-%dT%H:%M:%S+00:00', changed_at, 'unixepoch'),
        '$.imported', json(iif(EXISTS (
            SELECT 1 FROM json_tree(header, '$.seats') WHERE key IN ('holder', 'level')
        ), 'false', 'true'))
    ) WHERE status = 'finished' AND number IN (SELECT number FROM sound);
    INSERT INTO entries
    SELECT
        code,
        ifnull(json_extract(header, '$.board'), ''),
        CASE
            WHEN json_extract(header, '$.imported') THEN 'import'
            WHEN EXISTS (
                SELECT 1 FROM json_each(header, '$.seats')
                WHERE type = 'object' AND json_extract(value, '$.bot') IS NOT 1
            ) THEN 'people'
            ELSE 'bots'
        END,
        iif(json_extract(header, '$.imported'), ifnull(json_extract(header, '$.revision'), 0), 0),
        iif(status = 'finished', row_number() OVER (ORDER BY changed_at, number), NULL),
        json_extract(header, '$.ended'),
        iif(status = 'finished', strftime('%Y-%m', changed_at, 'unixepoch', 'localtime'), NULL),
        json_extract(header, '$.result.reason'),
        json_extract(header, '$.result.winner')
    FROM sound;
    INSERT OR IGNORE INTO sitters (code, seat, name, label, colour, level, place)
    SELECT
        code,
        seat.key,
        json_extract(seat.value, '$.name'),
        ifnull(json_extract(seat.value, '$.level'), json_extract(seat.value, '$.name')),
        (ifnull(json_extract(header, '$.first_colour'), 0) + seat.key)
            % json_array_length(header, '$.seats'),
        json_extract(seat.value, '$.level'),
        iif(json_extract(header, '$.result.winner') = seat.key, 1, NULL)
    FROM sound, json_each(header, '$.seats') AS seat WHERE seat.type = 'object';
    DROP VIEW sound;
    """,
    """
    CREATE TABLE events (
        number INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        status TEXT NOT NULL,
        entrants INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        changed_at REAL NOT NULL,
        milliseconds_left INTEGER,
        event TEXT NOT NULL,
        board TEXT NOT NULL
    );
    CREATE INDEX events_by_status ON events (status, changed_at);
    CREATE TABLE event_receipts (
        key BLOB NOT NULL UNIQUE,
        digest BLOB NOT NULL,
        code TEXT NOT NULL
    );
    CREATE INDEX event_receipts_by_code ON event_receipts (code);
    """,
    """
    CREATE TABLE journal (
        number INTEGER PRIMARY KEY,
        code TEXT NOT NULL,
        n INTEGER NOT NULL,
        step TEXT NOT NULL,
        seat INTEGER,
        revision INTEGER NOT NULL,
        clocks TEXT NOT NULL,
        at REAL NOT NULL,
        key BLOB,
        digest BLOB
    );
    CREATE TRIGGER clocks_charged AFTER INSERT ON journal WHEN new.clocks != '[]' BEGIN
        DELETE FROM time_used WHERE code = new.code;
    END;

    CREATE INDEX devices_by_player ON devices (player);
    ALTER TABLE players ADD COLUMN barred_name TEXT;
    CREATE TABLE claims (
        code TEXT PRIMARY KEY,
        player INTEGER NOT NULL,
        device TEXT NOT NULL,
        address TEXT NOT NULL,
        until REAL NOT NULL,
        denied INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE jobs (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        player INTEGER,
        total INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE club_receipts (number INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE);
    CREATE TABLE puzzles_shown (
        player INTEGER NOT NULL REFERENCES players (number),
        puzzle TEXT NOT NULL,
        time TEXT NOT NULL,
        PRIMARY KEY (player, puzzle)
    ) WITHOUT ROWID;
    ALTER TABLE devices ADD COLUMN label TEXT;
    ALTER TABLE devices ADD COLUMN added REAL;
    ALTER TABLE devices ADD COLUMN seen REAL;
    """,
    # What each player has chosen to wear, and what was worn. A colour once had only one figure.
    # And the boards that the host keeps.
    """
    ALTER TABLE players ADD COLUMN colour INTEGER;
    ALTER TABLE players ADD COLUMN figure INTEGER;
    ALTER TABLE sitters ADD COLUMN figure INTEGER;
    CREATE TABLE kept_boards (key TEXT PRIMARY KEY, title TEXT NOT NULL, board TEXT NOT NULL);
    """,
)
