-- A database as schema version 1 wrote it. Every later version must open it: never edit this.
BEGIN TRANSACTION;
CREATE TABLE receipts (
        code TEXT NOT NULL REFERENCES tables (code),
        key BLOB NOT NULL,
        digest BLOB NOT NULL,
        creates INTEGER NOT NULL,
        PRIMARY KEY (code, key)
    ) WITHOUT ROWID;
INSERT INTO "receipts" VALUES('SGJQS',X'060BB3E124ADABD1E9B1E2201165E814',X'883994C54E1C853EE8A009E7515AC5D0',0);
INSERT INTO "receipts" VALUES('SGJQS',X'651707AEECA79E3637BFD6C0A45858A6',X'A15B443004A1945FB0492EC7133319FE',0);
INSERT INTO "receipts" VALUES('SGJQS',X'9F6928DBDD7901331171C1A678FCD91D',X'FD94BC5CEF4DD5CA55EF676B75337C62',1);
CREATE TABLE steps (
        code TEXT NOT NULL REFERENCES tables (code),
        n INTEGER NOT NULL,
        step TEXT NOT NULL,
        seat INTEGER,
        PRIMARY KEY (code, n)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('SGJQS',1,'station J2',1);
INSERT INTO "steps" VALUES('SGJQS',2,'station J7',0);
INSERT INTO "steps" VALUES('SGJQS',3,'station J1',1);
INSERT INTO "steps" VALUES('SGJQS',4,'station J4',0);
INSERT INTO "steps" VALUES('SGJQS',5,'station J1',1);
INSERT INTO "steps" VALUES('SGJQS',6,'station J7',0);
INSERT INTO "steps" VALUES('SGJQS',7,'floe 15',NULL);
INSERT INTO "steps" VALUES('SGJQS',8,'card 16',NULL);
INSERT INTO "steps" VALUES('SGJQS',9,'card 11',NULL);
INSERT INTO "steps" VALUES('SGJQS',10,'place F3 2',1);
INSERT INTO "steps" VALUES('SGJQS',11,'floe 7',NULL);
INSERT INTO "steps" VALUES('SGJQS',12,'card 2',NULL);
INSERT INTO "steps" VALUES('SGJQS',13,'place H4 3',0);
INSERT INTO "steps" VALUES('SGJQS',14,'floe 1',NULL);
INSERT INTO "steps" VALUES('SGJQS',15,'card 8',NULL);
INSERT INTO "steps" VALUES('SGJQS',16,'place G7 5',1);
INSERT INTO "steps" VALUES('SGJQS',17,'floe 23',NULL);
INSERT INTO "steps" VALUES('SGJQS',18,'card 1',NULL);
INSERT INTO "steps" VALUES('SGJQS',19,'place F8 4',0);
INSERT INTO "steps" VALUES('SGJQS',20,'floe 18',NULL);
INSERT INTO "steps" VALUES('SGJQS',21,'card 7',NULL);
INSERT INTO "steps" VALUES('SGJQS',22,'place H2 4',1);
INSERT INTO "steps" VALUES('SGJQS',23,'floe 10',NULL);
INSERT INTO "steps" VALUES('SGJQS',24,'card 15',NULL);
INSERT INTO "steps" VALUES('SGJQS',25,'card 4',NULL);
INSERT INTO "steps" VALUES('SGJQS',26,'place C6 3',0);
INSERT INTO "steps" VALUES('SGJQS',27,'floe 2',NULL);
INSERT INTO "steps" VALUES('SGJQS',28,'card 3',NULL);
INSERT INTO "steps" VALUES('SGJQS',29,'place B3 0',1);
INSERT INTO "steps" VALUES('SGJQS',30,'floe 3',NULL);
INSERT INTO "steps" VALUES('SGJQS',31,'card 10',NULL);
INSERT INTO "steps" VALUES('SGJQS',32,'place D7 1',0);
INSERT INTO "steps" VALUES('SGJQS',33,'floe 21',NULL);
INSERT INTO "steps" VALUES('SGJQS',34,'card 14',NULL);
INSERT INTO "steps" VALUES('SGJQS',35,'place B7 3',1);
INSERT INTO "steps" VALUES('SGJQS',36,'floe 14',NULL);
INSERT INTO "steps" VALUES('SGJQS',37,'card 6',NULL);
INSERT INTO "steps" VALUES('SGJQS',38,'place I8 1',0);
INSERT INTO "steps" VALUES('SGJQS',39,'floe 13',NULL);
INSERT INTO "steps" VALUES('SGJQS',40,'card 13',NULL);
INSERT INTO "steps" VALUES('SGJQS',41,'place H9 4',1);
INSERT INTO "steps" VALUES('SGJQS',42,'floe 8',NULL);
INSERT INTO "steps" VALUES('SGJQS',43,'card 9',NULL);
INSERT INTO "steps" VALUES('SGJQS',44,'place D3 5',0);
INSERT INTO "steps" VALUES('SGJQS',45,'draw',0);
INSERT INTO "steps" VALUES('SGJQS',46,'floe 22',NULL);
INSERT INTO "steps" VALUES('SGJQS',47,'card 5',NULL);
CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        status TEXT NOT NULL,
        header TEXT NOT NULL,
        created_at REAL NOT NULL,
        changed_at REAL NOT NULL
    );
INSERT INTO "tables" VALUES(1,'SGJQS','playing','{"code": "SGJQS", "owner": "51ea2bc152f5e41d71e2a9f5739a13ade859647c26e1152823e10c18f8b8d7de", "rules": 1, "board": "bering", "options": {"floes": "free", "quick_start": true, "start_when_full": true}, "seats": [{"name": "Ada", "holder": "51ea2bc152f5e41d71e2a9f5739a13ade859647c26e1152823e10c18f8b8d7de"}, {"name": "Walrus", "bot": true, "level": "normal"}], "status": "playing", "revision": 47}',1.79816382972327399258e+09,1.79816382978686428069e+09);
CREATE INDEX tables_by_status ON tables (status, number);
CREATE UNIQUE INDEX creations ON receipts (key) WHERE creates;
COMMIT;
PRAGMA user_version = 1;
