-- A database as schema version 6 wrote it. Every later version must open it: never edit this.
BEGIN TRANSACTION;
CREATE TABLE boards (digest TEXT PRIMARY KEY, board TEXT NOT NULL);
CREATE TABLE chat (
        code TEXT NOT NULL REFERENCES tables (code),
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        colour INTEGER,
        holder TEXT NOT NULL,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
INSERT INTO "chat" VALUES('YJWRW',1,'美玲','Mind the bears!',1,'player 10');
CREATE TABLE claims (
        code TEXT PRIMARY KEY,
        player INTEGER NOT NULL,
        device TEXT NOT NULL,
        address TEXT NOT NULL,
        until REAL NOT NULL,
        denied INTEGER NOT NULL DEFAULT 0
    );
CREATE TABLE club_receipts (number INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE);
CREATE TABLE devices (
        digest TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players (number)
    , label TEXT, added REAL, seen REAL);
INSERT INTO "devices" VALUES('51ea2bc152f5e41d71e2a9f5739a13ade859647c26e1152823e10c18f8b8d7de',9,NULL,1.79828996818337631226e+09,1.79828996818337631226e+09);
INSERT INTO "devices" VALUES('b22c4ec38aaeb1f6ff437cb88dbda483581cc5655c1c20811de62af64a755abf',10,NULL,1.79828996824619340893e+09,1.79828996824619340893e+09);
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
INSERT INTO "entries" VALUES('YJWRW','bering','people',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "entries" VALUES('YRWFJ','bering','people',0,1,'2026-12-26T12:59:28+00:00','2026-12','agreed',NULL);
CREATE TABLE event_receipts (
        key BLOB NOT NULL UNIQUE,
        digest BLOB NOT NULL,
        code TEXT NOT NULL
    );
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
CREATE TABLE jobs (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        player INTEGER,
        total INTEGER NOT NULL DEFAULT 0
    );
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
INSERT INTO "journal" VALUES(1,'YJWRW',2,'station J2',0,2,'[86399904, 86399961]',1.79828996927525949474e+09,X'1BAA3CB25E55862B3031020242ED4313',X'6BD0B852B285B95521B6BA03BB157322');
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
    , barred_name TEXT);
INSERT INTO "players" VALUES(1,'easy','easy',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES(2,'2','2',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES(3,'3','3',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES(4,'normal','normal',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES(5,'5','5',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES(6,'6','6',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES(7,'hard','hard',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES(8,'8','8',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "players" VALUES(9,'Ada',NULL,NULL,0,NULL,25.0,8.06590141354368,1,NULL);
INSERT INTO "players" VALUES(10,'美玲',NULL,NULL,0,NULL,25.0,8.06590141354368,1,NULL);
CREATE TABLE probe (number INTEGER PRIMARY KEY, filler BLOB NOT NULL);
CREATE TABLE puzzle_days (
        player INTEGER NOT NULL REFERENCES players (number),
        day TEXT NOT NULL,
        PRIMARY KEY (player, day)
    ) WITHOUT ROWID;
CREATE TABLE puzzles_shown (
        player INTEGER NOT NULL REFERENCES players (number),
        puzzle TEXT NOT NULL,
        time TEXT NOT NULL,
        PRIMARY KEY (player, puzzle)
    ) WITHOUT ROWID;
CREATE TABLE puzzles_solved (
        player INTEGER NOT NULL REFERENCES players (number),
        puzzle TEXT NOT NULL,
        PRIMARY KEY (player, puzzle)
    ) WITHOUT ROWID;
CREATE TABLE receipts (
        code TEXT NOT NULL REFERENCES tables (code),
        key BLOB NOT NULL,
        digest BLOB NOT NULL,
        creates INTEGER NOT NULL,
        PRIMARY KEY (code, key)
    ) WITHOUT ROWID;
INSERT INTO "receipts" VALUES('YJWRW',X'063DF1EF1F94B17D42D59B3A9120960A',X'8789883B4CFFC1BA36C8FDAC844FDF9B',0);
INSERT INTO "receipts" VALUES('YJWRW',X'39A9167D0F4A432748EE0E636E45AFE3',X'3BE9D751BBA8155EF8F9C3AD880D1405',0);
INSERT INTO "receipts" VALUES('YJWRW',X'CA811635F70437137D403D410BB0F807',X'F2659D6BCB075384676E8A436E6B7FAF',1);
INSERT INTO "receipts" VALUES('YJWRW',X'EFB1414800D64A8D93E3E17087BDE673',X'4BBDA9B205D3C6D52BCF711489115992',0);
INSERT INTO "receipts" VALUES('YRWFJ',X'068E848D9217BC87FCB92E33E683454B',X'01422F8816745C3802BB377CD6D91606',1);
INSERT INTO "receipts" VALUES('YRWFJ',X'33C4D2D50493ABB2E25C88D672D4EE99',X'5F66BA0156B313950DD2827E7A1AEA06',0);
INSERT INTO "receipts" VALUES('YRWFJ',X'660ABDF01C5DDF7343C0265BD9771C7D',X'EB9DFAE4E9246A4590A9B927786BDDB7',0);
INSERT INTO "receipts" VALUES('YRWFJ',X'84FB4F27ACE54159FCAECB268AFCA145',X'E9639843C8734E105CDCBB77F2EEA5D5',0);
INSERT INTO "receipts" VALUES('YRWFJ',X'8808773EF7C75F73964670671EC257EB',X'236E3A4E70079FD11F9221009EB4E88B',0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('host','{"name": "Ice Flow", "password": null, "name_flag": "Ice Flow", "password_flag": null, "usual": {}}');
INSERT INTO "settings" VALUES('id','7e7ebd0160ddf7b7');
INSERT INTO "settings" VALUES('jobs','kept');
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
INSERT INTO "sitters" VALUES('YJWRW',0,'Ada','Ada',0,9,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('YJWRW',1,'美玲','美玲',1,10,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('YRWFJ',0,'Ada','Ada',0,9,NULL,1,1,25.0);
INSERT INTO "sitters" VALUES('YRWFJ',1,'美玲','美玲',1,10,NULL,1,1,25.0);
CREATE TABLE steps (
        code TEXT NOT NULL REFERENCES tables (code),
        n INTEGER NOT NULL,
        step TEXT NOT NULL,
        seat INTEGER,
        PRIMARY KEY (code, n)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('YJWRW',1,'station J1',1);
INSERT INTO "steps" VALUES('YRWFJ',1,'station J1',1);
CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        status TEXT NOT NULL,
        header TEXT NOT NULL,
        created_at REAL NOT NULL,
        changed_at REAL NOT NULL
    );
INSERT INTO "tables" VALUES(1,'YRWFJ','finished','{"rules": 1, "board": "bering", "rucksacks": [[1, 1], [1, 1]], "code": "YRWFJ", "owner": "player 9", "options": {"floes": "free", "quick_start": false, "start_when_full": true, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 1, "board": "bering"}, "seats": [{"name": "Ada", "holder": "player 9", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 9", "bot_turns": 0, "unrated": false}, {"name": "\u7f8e\u73b2", "holder": "player 10", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 10", "bot_turns": 0, "unrated": false}], "status": "finished", "revision": 1, "result": {"reason": "agreed", "winner": null}, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": [1, 1], "ended": "2026-12-26T12:59:28+00:00", "event": null, "last_turn": null, "gathers": false}',1.79828996831686735153e+09,1.79828996884289097788e+09);
INSERT INTO "tables" VALUES(2,'YJWRW','playing','{"rules": 1, "board": "bering", "rucksacks": [[1, 1], [1, 1]], "code": "YJWRW", "owner": "player 9", "options": {"floes": "free", "quick_start": false, "start_when_full": true, "starter": "chosen", "clock": {"seconds": 86400, "increment": 0}, "fair_start": false, "hints": false, "rules": 1, "board": "bering"}, "seats": [{"name": "Ada", "holder": "player 9", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 9", "bot_turns": 0, "unrated": false}, {"name": "\u7f8e\u73b2", "holder": "player 10", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 10", "bot_turns": 0, "unrated": false}], "status": "playing", "revision": 1, "result": null, "first_colour": 0, "clocks": [86399956, 86399961], "paused": false, "chat_count": 1, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": null, "event": null, "last_turn": null, "gathers": false}',1.79828996894668984409e+09,1.79828996921479630473e+09);
CREATE TABLE time_used (
        code TEXT PRIMARY KEY REFERENCES tables (code),
        milliseconds INTEGER NOT NULL
    ) WITHOUT ROWID;
CREATE INDEX tables_by_status ON tables (status, number);
CREATE UNIQUE INDEX creations ON receipts (key) WHERE creates;
CREATE INDEX entries_by_month ON entries (month, sequence);
CREATE INDEX entries_by_board ON entries (board, sequence);
CREATE INDEX copies ON entries (copied) WHERE copied > 0;
CREATE INDEX sitters_by_player ON sitters (player, name, place);
CREATE INDEX sitters_by_label ON sitters (label);
CREATE INDEX chat_by_holder ON chat (holder);
CREATE INDEX events_by_status ON events (status, changed_at);
CREATE INDEX event_receipts_by_code ON event_receipts (code);
CREATE TRIGGER clocks_charged AFTER INSERT ON journal WHEN new.clocks != '[]' BEGIN
        DELETE FROM time_used WHERE code = new.code;
    END;
CREATE INDEX devices_by_player ON devices (player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',10);
COMMIT;
PRAGMA user_version = 6;
