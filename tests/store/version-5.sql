-- A database as schema version 5 wrote it. Every later version must open it: never edit this.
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
CREATE TABLE devices (
        digest TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players (number)
    );
INSERT INTO "devices" VALUES('51ea2bc152f5e41d71e2a9f5739a13ade859647c26e1152823e10c18f8b8d7de',4);
INSERT INTO "devices" VALUES('b22c4ec38aaeb1f6ff437cb88dbda483581cc5655c1c20811de62af64a755abf',5);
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
INSERT INTO "entries" VALUES('JYYQW','diomede','people',0,1,'2026-12-26T07:44:11+00:00','2026-12','last_seat',0);
INSERT INTO "entries" VALUES('RTWFF','diomede','people',0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE event_receipts (
        key BLOB NOT NULL UNIQUE,
        digest BLOB NOT NULL,
        code TEXT NOT NULL
    );
INSERT INTO "event_receipts" VALUES(X'C5622BF6FF27A5489FA1E0AC78110051',X'7B9C63A7E2943606B693DE12F8F2F1B4','LFMRJB');
INSERT INTO "event_receipts" VALUES(X'ECD5F61662AAE648B438D4FDEE82AC63',X'9D33923319856A7DA953A1207CA79E94','LFMRJB');
INSERT INTO "event_receipts" VALUES(X'0A4F4B34EFF76D4D6796CD2CC9469D25',X'D501110F45766EDF9EFDCFA592C1A157','LFMRJB');
INSERT INTO "event_receipts" VALUES(X'EE831C15C18C0DCA9FD10492B9BC1531',X'A5F21F98F03487588D0434E9F86C7DFD','LFMRJB');
INSERT INTO "event_receipts" VALUES(X'8E21C4225250DA0D21A6E8DB67FC00FB',X'25289513933BA7A373721ECE8CC54403','LFMRJB');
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
INSERT INTO "events" VALUES(1,'LFMRJB','Tuesday','playing',2,2,1.7982710512125759124e+09,NULL,'{"code": "LFMRJB", "owner": "88eea9837ab246ebb4fb4ea9409aead4fc04805500a865283808dc4b407ffc1f", "name": "Tuesday", "rounds": 2, "seats": 2, "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "diomede"}, "round_seconds": null, "start_at": null, "final": false, "entrants": [{"number": 0, "name": "", "holder": "player 4", "bot": false, "level": null, "presence": "in"}, {"number": 1, "name": "", "holder": "player 5", "bot": false, "level": null, "presence": "in"}], "checked_in": 2, "played": [{"pairings": [{"table": "JYYQW", "entrants": [0, 1], "over": true, "places": [1, 2], "corrected": false, "stopped": false}], "final": false}, {"pairings": [{"table": "RTWFF", "entrants": [1, 0], "over": false, "places": null, "corrected": false, "stopped": false}], "final": false}], "draft": [], "arranged": false, "ended": null}','{"name":"diomede","columns":"ABCDEFGHIJ","rows":9,"camps":["A3","A4","A7","A8"],"stations":["J2","J3","J4","J6","J7","J8"],"islands":{"E5":"Diomede"},"lanes":{"B":{"source":"B1","arrows":{"S":2}},"C":{"source":"C9","arrows":{"N":1}},"D":{"source":"D1","arrows":{"S":3}},"E":{"source":"E9","arrows":{"N":2}},"F":{"source":"F1","arrows":{"S":2}},"G":{"source":"G9","arrows":{"N":3}},"H":{"source":"H1","arrows":{"S":1}},"I":{"source":"I9","arrows":{"N":2}}},"forks":{"I6":{"N":2,"NW":1},"H3":{"S":1,"SW":2},"G7":{"N":3,"NW":2},"F3":{"S":2,"SW":2},"E7":{"N":2,"NW":1},"E6":{"NW":2,"NE":1},"D3":{"S":3,"SW":1},"C7":{"N":1,"NW":1}},"stock":{"rope":15,"fish":15,"bear":5},"setup_floes":15,"floes":{"1":[],"2":["N"],"3":["N"],"4":["N"],"5":["N","NE"],"6":["N","NE"],"7":["N","NE"],"8":["N","SE"],"9":["N","SE"],"10":["N","SE"],"11":["N","S"],"12":["N","S"],"13":["N","S"],"14":["N","NE","SE"],"15":["N","NE","SE"],"16":["N","SE","SW"],"17":["N","SE","SW"],"18":["N","NE","S"],"19":["N","NE","S"],"20":["N","NE","SW"],"21":["N","NE","SW"],"22":["N","NE","SE","S"],"23":["N","NE","SE","SW"],"24":["N","NE","S","SW"]},"cards":{"1":{"items":{"rope":1}},"2":{"items":{"rope":1,"fish":1}},"3":{"items":{"rope":1,"fish":1}},"4":{"items":{"rope":1,"fish":1}},"5":{"items":{"fish":2}},"6":{"items":{"fish":2}},"7":{"items":{"rope":2}},"8":{"items":{"fish":2,"bear":1}},"9":{"items":{"fish":2,"bear":1}},"10":{"items":{"fish":2,"bear":1}},"11":{"items":{"fish":2,"bear":1}},"12":{"items":{"fish":2,"bear":1}},"13":{"items":{"rope":1,"fish":1,"bear":1}},"14":{"items":{"rope":1,"fish":1,"bear":1}},"15":{"island":"E5","items":{"rope":1}},"16":{"island":"E5","items":{"fish":1}}}}');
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
INSERT INTO "players" VALUES(1,'easy','easy',NULL,0,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(2,'normal','normal',NULL,0,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(3,'hard','hard',NULL,0,NULL,NULL,NULL,0);
INSERT INTO "players" VALUES(4,'Ada',NULL,'16384 a5a6554d4b9f3cca10d1aaf6524c325f e0448dc77d9fb626810e4f384233d88f88065f5bec1f0ee96785788a1836dd52',0,NULL,2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "players" VALUES(5,'美玲',NULL,NULL,0,NULL,2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE probe (number INTEGER PRIMARY KEY, filler BLOB NOT NULL);
CREATE TABLE puzzle_days (
        player INTEGER NOT NULL REFERENCES players (number),
        day TEXT NOT NULL,
        PRIMARY KEY (player, day)
    ) WITHOUT ROWID;
INSERT INTO "puzzle_days" VALUES(4,'2026-12-26');
CREATE TABLE puzzles_solved (
        player INTEGER NOT NULL REFERENCES players (number),
        puzzle TEXT NOT NULL,
        PRIMARY KEY (player, puzzle)
    ) WITHOUT ROWID;
INSERT INTO "puzzles_solved" VALUES(4,'8dd906d6');
CREATE TABLE receipts (
        code TEXT NOT NULL REFERENCES tables (code),
        key BLOB NOT NULL,
        digest BLOB NOT NULL,
        creates INTEGER NOT NULL,
        PRIMARY KEY (code, key)
    ) WITHOUT ROWID;
INSERT INTO "receipts" VALUES('JYYQW',X'0D7E209F294825CFEA72D5A869705B8D',X'D0256646D5A5F23BB315DFBAD1D4F60C',0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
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
INSERT INTO "sitters" VALUES('JYYQW',0,'Ada','Ada',0,4,NULL,1,1,2.76353894931404973087e+01);
INSERT INTO "sitters" VALUES('JYYQW',1,'美玲','美玲',1,5,NULL,2,1,2.23646105068595026912e+01);
INSERT INTO "sitters" VALUES('RTWFF',0,'美玲','美玲',0,5,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('RTWFF',1,'Ada','Ada',1,4,NULL,NULL,0,NULL);
CREATE TABLE steps (
        code TEXT NOT NULL REFERENCES tables (code),
        n INTEGER NOT NULL,
        step TEXT NOT NULL,
        seat INTEGER,
        PRIMARY KEY (code, n)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('JYYQW',1,'station J6',1);
INSERT INTO "steps" VALUES('JYYQW',2,'station J6',0);
INSERT INTO "steps" VALUES('JYYQW',3,'station J7',1);
INSERT INTO "steps" VALUES('JYYQW',4,'station J3',0);
INSERT INTO "steps" VALUES('JYYQW',5,'station J2',1);
INSERT INTO "steps" VALUES('JYYQW',6,'station J7',0);
INSERT INTO "steps" VALUES('JYYQW',7,'floe 1',NULL);
INSERT INTO "steps" VALUES('JYYQW',8,'card 13',NULL);
INSERT INTO "steps" VALUES('JYYQW',9,'place F7 5',1);
INSERT INTO "steps" VALUES('JYYQW',10,'floe 21',NULL);
INSERT INTO "steps" VALUES('JYYQW',11,'card 14',NULL);
INSERT INTO "steps" VALUES('JYYQW',12,'place B2 1',0);
INSERT INTO "steps" VALUES('JYYQW',13,'floe 16',NULL);
INSERT INTO "steps" VALUES('JYYQW',14,'card 5',NULL);
INSERT INTO "steps" VALUES('JYYQW',15,'place D9 3',1);
INSERT INTO "steps" VALUES('JYYQW',16,'floe 22',NULL);
INSERT INTO "steps" VALUES('JYYQW',17,'card 2',NULL);
INSERT INTO "steps" VALUES('JYYQW',18,'place F9 0',0);
INSERT INTO "steps" VALUES('JYYQW',19,'floe 2',NULL);
INSERT INTO "steps" VALUES('JYYQW',20,'card 1',NULL);
INSERT INTO "steps" VALUES('JYYQW',21,'place B6 1',1);
INSERT INTO "steps" VALUES('JYYQW',22,'floe 23',NULL);
INSERT INTO "steps" VALUES('JYYQW',23,'card 3',NULL);
INSERT INTO "steps" VALUES('JYYQW',24,'place H6 3',0);
INSERT INTO "steps" VALUES('JYYQW',25,'floe 9',NULL);
INSERT INTO "steps" VALUES('JYYQW',26,'card 11',NULL);
INSERT INTO "steps" VALUES('JYYQW',27,'place H8 5',1);
INSERT INTO "steps" VALUES('JYYQW',28,'floe 3',NULL);
INSERT INTO "steps" VALUES('JYYQW',29,'card 16',NULL);
INSERT INTO "steps" VALUES('JYYQW',30,'card 8',NULL);
INSERT INTO "steps" VALUES('JYYQW',31,'place I3 3',0);
INSERT INTO "steps" VALUES('JYYQW',32,'floe 20',NULL);
INSERT INTO "steps" VALUES('JYYQW',33,'card 9',NULL);
INSERT INTO "steps" VALUES('JYYQW',34,'place G2 3',1);
INSERT INTO "steps" VALUES('JYYQW',35,'floe 7',NULL);
INSERT INTO "steps" VALUES('JYYQW',36,'card 7',NULL);
INSERT INTO "steps" VALUES('JYYQW',37,'place D4 5',0);
INSERT INTO "steps" VALUES('JYYQW',38,'floe 17',NULL);
INSERT INTO "steps" VALUES('JYYQW',39,'card 6',NULL);
INSERT INTO "steps" VALUES('JYYQW',40,'place G5 1',1);
INSERT INTO "steps" VALUES('JYYQW',41,'floe 13',NULL);
INSERT INTO "steps" VALUES('JYYQW',42,'card 12',NULL);
INSERT INTO "steps" VALUES('JYYQW',43,'place B4 2',0);
INSERT INTO "steps" VALUES('JYYQW',44,'floe 12',NULL);
INSERT INTO "steps" VALUES('JYYQW',45,'card 15',NULL);
INSERT INTO "steps" VALUES('JYYQW',46,'card 4',NULL);
INSERT INTO "steps" VALUES('JYYQW',47,'place C8 5',1);
INSERT INTO "steps" VALUES('JYYQW',48,'floe 24',NULL);
INSERT INTO "steps" VALUES('JYYQW',49,'card 10',NULL);
INSERT INTO "steps" VALUES('JYYQW',50,'place D2 3',0);
INSERT INTO "steps" VALUES('JYYQW',51,'floe 11',NULL);
INSERT INTO "steps" VALUES('JYYQW',52,'card 14',NULL);
INSERT INTO "steps" VALUES('JYYQW',53,'place F3 2',1);
INSERT INTO "steps" VALUES('RTWFF',1,'station J7',1);
INSERT INTO "steps" VALUES('RTWFF',2,'station J6',0);
INSERT INTO "steps" VALUES('RTWFF',3,'station J7',1);
INSERT INTO "steps" VALUES('RTWFF',4,'station J2',0);
INSERT INTO "steps" VALUES('RTWFF',5,'station J6',1);
INSERT INTO "steps" VALUES('RTWFF',6,'station J3',0);
INSERT INTO "steps" VALUES('RTWFF',7,'floe 24',NULL);
INSERT INTO "steps" VALUES('RTWFF',8,'card 13',NULL);
INSERT INTO "steps" VALUES('RTWFF',9,'place F6 2',1);
INSERT INTO "steps" VALUES('RTWFF',10,'floe 22',NULL);
INSERT INTO "steps" VALUES('RTWFF',11,'card 3',NULL);
INSERT INTO "steps" VALUES('RTWFF',12,'place F4 1',0);
INSERT INTO "steps" VALUES('RTWFF',13,'floe 18',NULL);
INSERT INTO "steps" VALUES('RTWFF',14,'card 14',NULL);
INSERT INTO "steps" VALUES('RTWFF',15,'place G1 5',1);
INSERT INTO "steps" VALUES('RTWFF',16,'floe 3',NULL);
INSERT INTO "steps" VALUES('RTWFF',17,'card 9',NULL);
INSERT INTO "steps" VALUES('RTWFF',18,'place I3 2',0);
INSERT INTO "steps" VALUES('RTWFF',19,'floe 5',NULL);
INSERT INTO "steps" VALUES('RTWFF',20,'card 4',NULL);
INSERT INTO "steps" VALUES('RTWFF',21,'place H4 3',1);
INSERT INTO "steps" VALUES('RTWFF',22,'floe 14',NULL);
INSERT INTO "steps" VALUES('RTWFF',23,'card 11',NULL);
INSERT INTO "steps" VALUES('RTWFF',24,'place G3 1',0);
INSERT INTO "steps" VALUES('RTWFF',25,'floe 1',NULL);
INSERT INTO "steps" VALUES('RTWFF',26,'card 12',NULL);
INSERT INTO "steps" VALUES('RTWFF',27,'place B3 5',1);
INSERT INTO "steps" VALUES('RTWFF',28,'floe 13',NULL);
INSERT INTO "steps" VALUES('RTWFF',29,'card 10',NULL);
INSERT INTO "steps" VALUES('RTWFF',30,'place H7 3',0);
INSERT INTO "steps" VALUES('RTWFF',31,'floe 9',NULL);
INSERT INTO "steps" VALUES('RTWFF',32,'card 5',NULL);
INSERT INTO "steps" VALUES('RTWFF',33,'place E3 2',1);
INSERT INTO "steps" VALUES('RTWFF',34,'floe 7',NULL);
INSERT INTO "steps" VALUES('RTWFF',35,'card 1',NULL);
INSERT INTO "steps" VALUES('RTWFF',36,'place C6 3',0);
INSERT INTO "steps" VALUES('RTWFF',37,'floe 16',NULL);
INSERT INTO "steps" VALUES('RTWFF',38,'card 15',NULL);
INSERT INTO "steps" VALUES('RTWFF',39,'card 6',NULL);
INSERT INTO "steps" VALUES('RTWFF',40,'place D8 3',1);
INSERT INTO "steps" VALUES('RTWFF',41,'floe 17',NULL);
INSERT INTO "steps" VALUES('RTWFF',42,'card 8',NULL);
INSERT INTO "steps" VALUES('RTWFF',43,'place F8 3',0);
INSERT INTO "steps" VALUES('RTWFF',44,'floe 15',NULL);
INSERT INTO "steps" VALUES('RTWFF',45,'card 7',NULL);
INSERT INTO "steps" VALUES('RTWFF',46,'place H9 0',1);
INSERT INTO "steps" VALUES('RTWFF',47,'floe 20',NULL);
INSERT INTO "steps" VALUES('RTWFF',48,'card 2',NULL);
INSERT INTO "steps" VALUES('RTWFF',49,'place C2 0',0);
INSERT INTO "steps" VALUES('RTWFF',50,'floe 21',NULL);
INSERT INTO "steps" VALUES('RTWFF',51,'card 16',NULL);
INSERT INTO "steps" VALUES('RTWFF',52,'card 7',NULL);
INSERT INTO "steps" VALUES('RTWFF',53,'place E1 3',1);
CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        status TEXT NOT NULL,
        header TEXT NOT NULL,
        created_at REAL NOT NULL,
        changed_at REAL NOT NULL
    );
INSERT INTO "tables" VALUES(1,'JYYQW','finished','{"rules": 2, "board": "diomede", "rucksacks": [[1, 1], [1, 1]], "code": "JYYQW", "owner": "88eea9837ab246ebb4fb4ea9409aead4fc04805500a865283808dc4b407ffc1f", "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "diomede"}, "seats": [{"name": "Ada", "holder": "player 4", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 4", "bot_turns": 0}, {"name": "\u7f8e\u73b2", "holder": "player 5", "bot": false, "level": null, "out": "resigned", "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": 53, "vacant": false, "asker": null, "player": "player 5", "bot_turns": 0}], "status": "finished", "revision": 53, "result": {"reason": "last_seat", "winner": 0}, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": [1, 2], "ended": "2026-12-26T07:44:11+00:00", "event": "LFMRJB", "last_turn": null}',1.798271051161776781e+09,1.79827105119845867152e+09);
INSERT INTO "tables" VALUES(2,'RTWFF','playing','{"rules": 2, "board": "diomede", "rucksacks": [[1, 1], [1, 1]], "code": "RTWFF", "owner": "88eea9837ab246ebb4fb4ea9409aead4fc04805500a865283808dc4b407ffc1f", "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "diomede"}, "seats": [{"name": "\u7f8e\u73b2", "holder": "player 5", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 5", "bot_turns": 0}, {"name": "Ada", "holder": "player 4", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 4", "bot_turns": 0}], "status": "playing", "result": null, "first_colour": 0, "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": null, "event": "LFMRJB", "last_turn": null, "revision": 53, "clocks": []}',1.79827105121267199518e+09,1.79827105121267199518e+09);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',5);
COMMIT;
PRAGMA user_version = 5;
