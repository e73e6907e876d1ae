-- A database as schema version 2 wrote it. Every later version must open it: never edit this.
BEGIN TRANSACTION;
CREATE TABLE chat (
        code TEXT NOT NULL REFERENCES tables (code),
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        colour INTEGER,
        holder TEXT NOT NULL,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
INSERT INTO "chat" VALUES('FIRST',1,'美玲','Mind the bears!',1,'b22c4ec38aaeb1f6ff437cb88dbda483581cc5655c1c20811de62af64a755abf');
CREATE TABLE receipts (
        code TEXT NOT NULL REFERENCES tables (code),
        key BLOB NOT NULL,
        digest BLOB NOT NULL,
        creates INTEGER NOT NULL,
        PRIMARY KEY (code, key)
    ) WITHOUT ROWID;
INSERT INTO "receipts" VALUES('FIRST',X'44213E277436E4B6506532AB32FB3901',X'D5867ECBB0B615E60BFE0954CF7F9C0D',1);
INSERT INTO "receipts" VALUES('FIRST',X'537DCB6C44740A3EBC917BC20D1E7EAD',X'75389CC10418DE84E73BD087019605F0',0);
INSERT INTO "receipts" VALUES('FIRST',X'6158FD9EB71F734DF949BE9ADA6EE174',X'5616A6E80FA607A20488A4EBEB218FA3',0);
INSERT INTO "receipts" VALUES('FIRST',X'73F12BDE2ABD40457C4C486F2D3FE88F',X'1F803FB99BA9DFA70B4E32829CF252F6',0);
INSERT INTO "receipts" VALUES('FIRST',X'AE27F0EF5947ABC3484187C9E9831CB7',X'C503B1C8E1766FCAA72B5F6021D22CFD',0);
INSERT INTO "receipts" VALUES('FIRST',X'CBCABE2A4F9E4A4F4A54762A7F32E23A',X'6B1F9D02EB54CFD3FBB6891054F73CCA',0);
INSERT INTO "receipts" VALUES('FIRST',X'F6F7DEA9A53F1E001F727FE93845B9EA',X'46C2C7BE004F2680D9A9102843ADF3E5',0);
INSERT INTO "receipts" VALUES('SAVED',X'6AB46E9B550F4DBC4CF088FD91FC342B',X'78807840D6746D78B8854DA4DC8EC74F',1);
CREATE TABLE steps (
        code TEXT NOT NULL REFERENCES tables (code),
        n INTEGER NOT NULL,
        step TEXT NOT NULL,
        seat INTEGER,
        PRIMARY KEY (code, n)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('FIRST',1,'station J2',1);
INSERT INTO "steps" VALUES('FIRST',2,'station J7',0);
INSERT INTO "steps" VALUES('FIRST',3,'station J1',1);
INSERT INTO "steps" VALUES('FIRST',4,'station J4',0);
INSERT INTO "steps" VALUES('FIRST',5,'station J1',1);
INSERT INTO "steps" VALUES('FIRST',6,'station J7',0);
INSERT INTO "steps" VALUES('FIRST',7,'floe 15',NULL);
INSERT INTO "steps" VALUES('FIRST',8,'card 16',NULL);
INSERT INTO "steps" VALUES('FIRST',9,'card 11',NULL);
INSERT INTO "steps" VALUES('FIRST',10,'place F3 2',1);
INSERT INTO "steps" VALUES('FIRST',11,'floe 7',NULL);
INSERT INTO "steps" VALUES('FIRST',12,'card 2',NULL);
INSERT INTO "steps" VALUES('FIRST',13,'place H4 3',0);
INSERT INTO "steps" VALUES('FIRST',14,'floe 1',NULL);
INSERT INTO "steps" VALUES('FIRST',15,'card 8',NULL);
INSERT INTO "steps" VALUES('FIRST',16,'place G7 5',1);
INSERT INTO "steps" VALUES('FIRST',17,'floe 23',NULL);
INSERT INTO "steps" VALUES('FIRST',18,'card 1',NULL);
INSERT INTO "steps" VALUES('FIRST',19,'place F8 4',0);
INSERT INTO "steps" VALUES('FIRST',20,'floe 18',NULL);
INSERT INTO "steps" VALUES('FIRST',21,'card 7',NULL);
INSERT INTO "steps" VALUES('FIRST',22,'place H2 4',1);
INSERT INTO "steps" VALUES('FIRST',23,'floe 10',NULL);
INSERT INTO "steps" VALUES('FIRST',24,'card 15',NULL);
INSERT INTO "steps" VALUES('FIRST',25,'card 4',NULL);
INSERT INTO "steps" VALUES('FIRST',26,'place C6 3',0);
INSERT INTO "steps" VALUES('FIRST',27,'floe 2',NULL);
INSERT INTO "steps" VALUES('FIRST',28,'card 3',NULL);
INSERT INTO "steps" VALUES('FIRST',29,'place B3 0',1);
INSERT INTO "steps" VALUES('FIRST',30,'floe 3',NULL);
INSERT INTO "steps" VALUES('FIRST',31,'card 10',NULL);
INSERT INTO "steps" VALUES('FIRST',32,'place D7 1',0);
INSERT INTO "steps" VALUES('FIRST',33,'floe 21',NULL);
INSERT INTO "steps" VALUES('FIRST',34,'card 14',NULL);
INSERT INTO "steps" VALUES('FIRST',35,'place B7 3',1);
INSERT INTO "steps" VALUES('FIRST',36,'floe 14',NULL);
INSERT INTO "steps" VALUES('FIRST',37,'card 6',NULL);
INSERT INTO "steps" VALUES('FIRST',38,'place I8 1',0);
INSERT INTO "steps" VALUES('FIRST',39,'floe 13',NULL);
INSERT INTO "steps" VALUES('FIRST',40,'card 13',NULL);
INSERT INTO "steps" VALUES('FIRST',41,'place H9 4',1);
INSERT INTO "steps" VALUES('FIRST',42,'floe 8',NULL);
INSERT INTO "steps" VALUES('FIRST',43,'card 9',NULL);
INSERT INTO "steps" VALUES('FIRST',44,'place D3 5',0);
INSERT INTO "steps" VALUES('FIRST',45,'draw',0);
INSERT INTO "steps" VALUES('FIRST',46,'floe 22',NULL);
INSERT INTO "steps" VALUES('FIRST',47,'card 5',NULL);
INSERT INTO "steps" VALUES('SAVED',1,'fish',0);
CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        status TEXT NOT NULL,
        header TEXT NOT NULL,
        created_at REAL NOT NULL,
        changed_at REAL NOT NULL
    );
INSERT INTO "tables" VALUES(1,'FIRST','playing','{"code": "FIRST", "owner": "51ea2bc152f5e41d71e2a9f5739a13ade859647c26e1152823e10c18f8b8d7de", "rules": 1, "board": "bering", "options": {"floes": "free", "quick_start": true, "start_when_full": true, "clock": {"seconds": 600, "increment": 5}, "fair_start": true, "hints": true}, "seats": [{"name": "Ada", "holder": "51ea2bc152f5e41d71e2a9f5739a13ade859647c26e1152823e10c18f8b8d7de"}, {"name": "\u7f8e\u73b2", "holder": "b22c4ec38aaeb1f6ff437cb88dbda483581cc5655c1c20811de62af64a755abf"}], "status": "playing", "revision": 49, "clocks": [599978, 600000], "paused": true, "chat_count": 1}',1.79817599292988896373e+09,1.79817599299321436876e+09);
INSERT INTO "tables" VALUES(2,'SAVED','finished','{"code": "SAVED", "owner": "b22c4ec38aaeb1f6ff437cb88dbda483581cc5655c1c20811de62af64a755abf", "rules": 1, "board": "bering", "options": {"floes": "free", "quick_start": false, "start_when_full": false}, "seats": [{"name": "Ada"}, {"name": "Bo"}], "status": "finished", "revision": 1, "result": {"reason": "unfinished"}, "position": {"turn": 0, "explorers": [["A4", "A7", "B2"], ["J7", "J8", "J8"]], "rucksacks": [{"rope": 1, "fish": 1}, {"rope": 1, "fish": 1}], "floes": {"B2": {"id": 2, "turned": 5}}}}',1.79817599300542116163e+09,1.79817599300542116163e+09);
CREATE INDEX tables_by_status ON tables (status, number);
CREATE UNIQUE INDEX creations ON receipts (key) WHERE creates;
COMMIT;
PRAGMA user_version = 2;
