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
INSERT INTO "chat" VALUES('SKYKM',1,'Ada','Good game!',0,'player 9');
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
INSERT INTO "devices" VALUES('79f22beb392bede1a53956458be9ce6be1772d7363dbc0b6a94e90247945ff98',9,NULL,1.79873569891129302979e+09,1.79873569891129302979e+09);
INSERT INTO "devices" VALUES('0e659fabca87a3dd4a28ccb402e7bad22aff7c6f67bc800cc5ced3b049a34fca',10,NULL,1.79873569894128847125e+09,1.79873569894128847125e+09);
INSERT INTO "devices" VALUES('9a2dbd85a4fbd0f42137a4ca760ccc1940b3ef8e8b253d55d7a91e32a864deaa',11,NULL,1.7987356989549810886e+09,1.7987356989549810886e+09);
INSERT INTO "devices" VALUES('285e5eb1704037abb9678dde592c0a2d48e4e0152440597fd86995f627809b25',12,'Terminal, Linux',1.79873570160593152043e+09,1.79873570174200677869e+09);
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
INSERT INTO "entries" VALUES('HGJJL','chukchi','people',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "entries" VALUES('HQBBJ','chukchi','people',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "entries" VALUES('JLJRJ','chukchi','people',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "entries" VALUES('LGWYW','chukchi','people',0,3,'2026-12-31T16:48:19+00:00','2026-12','closed',NULL);
INSERT INTO "entries" VALUES('MHBYS','bering','people',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "entries" VALUES('RLXBC','chukchi','people',0,4,'2026-12-31T16:48:19+00:00','2026-12','closed',NULL);
INSERT INTO "entries" VALUES('RTQTS','chukchi','people',0,6,'2026-12-31T16:48:20+00:00','2026-12','last_seat',0);
INSERT INTO "entries" VALUES('SKYKM','chukchi','people',0,1,'2026-12-31T16:48:19+00:00','2026-12','last_seat',0);
INSERT INTO "entries" VALUES('WFCBJ','bering','people',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "entries" VALUES('XCLFH','chukchi','people',0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "entries" VALUES('XJFBQ','bering','people',0,2,'2026-12-31T16:48:19+00:00','2026-12','last_seat',0);
INSERT INTO "entries" VALUES('YGBWQ','diomede','people',0,5,'2026-12-31T16:48:20+00:00','2026-12','last_seat',0);
CREATE TABLE event_receipts (
        key BLOB NOT NULL UNIQUE,
        digest BLOB NOT NULL,
        code TEXT NOT NULL
    );
INSERT INTO "event_receipts" VALUES(X'BF3732E712E3ADDE239087C00B1CB9D0',X'F97294C1DAFD5175001DA7091202099E','CTRJTS');
INSERT INTO "event_receipts" VALUES(X'49C2700059B454EE0FC396C1BD436BBB',X'93C1D430089AB42A0097198E1E766729','CTRJTS');
INSERT INTO "event_receipts" VALUES(X'FB424117AA55D0D43C8F68018ACC8253',X'3F7C0DFEB2057571FB77C5F2A690D7D5','CTRJTS');
INSERT INTO "event_receipts" VALUES(X'3C04840810A5F960A3802649866BA631',X'C26C50989BC17AFA489CEC4796BE332F','CTRJTS');
INSERT INTO "event_receipts" VALUES(X'D103B1CE46F58621F399767234D4E625',X'B06B03EE9995CF43515EE505C8528623','JWTLQL');
INSERT INTO "event_receipts" VALUES(X'ABA1B41104ECE9D15C247F194B716746',X'798A1E8E1A05DDF9ECCDA9BEE4339889','JWTLQL');
INSERT INTO "event_receipts" VALUES(X'32DC2F0C6776C18D28BDBAAF00BF9FEF',X'D368B97890A59760C33BB47042CD01F5','JWTLQL');
INSERT INTO "event_receipts" VALUES(X'9BA82499542388A716A98C37006E06C5',X'EB8458AEBA51F74739A1E902E8F952AD','JWTLQL');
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
INSERT INTO "events" VALUES(1,'CTRJTS','Bare','playing',2,1,1.79873570053423929219e+09,NULL,'{"code": "CTRJTS", "owner": "88eea9837ab246ebb4fb4ea9409aead4fc04805500a865283808dc4b407ffc1f", "name": "Bare", "rounds": 2, "seats": 2, "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "diomede"}, "round_seconds": null, "start_at": null, "final": false, "entrants": [{"number": 0, "name": "", "holder": "player 9", "bot": false, "level": null, "presence": "in"}, {"number": 1, "name": "", "holder": "player 10", "bot": false, "level": null, "presence": "in"}], "checked_in": 2, "played": [{"pairings": [{"table": "YGBWQ", "entrants": [0, 1], "over": true, "places": [1, 2], "corrected": false, "stopped": false, "spare": [], "deleted": false}], "final": false, "win_counts": false}], "draft": [[1, 0]], "arranged": false, "provisional": false, "tie": null, "ended": null, "links": {}}','{"name":"diomede","columns":"ABCDEFGHIJ","rows":9,"camps":["A3","A4","A7","A8"],"stations":["J2","J3","J4","J6","J7","J8"],"islands":{"E5":"Diomede"},"lanes":{"B":{"source":"B1","arrows":{"S":2}},"C":{"source":"C9","arrows":{"N":1}},"D":{"source":"D1","arrows":{"S":3}},"E":{"source":"E9","arrows":{"N":2}},"F":{"source":"F1","arrows":{"S":2}},"G":{"source":"G9","arrows":{"N":3}},"H":{"source":"H1","arrows":{"S":1}},"I":{"source":"I9","arrows":{"N":2}}},"forks":{"I6":{"N":2,"NW":1},"H3":{"S":1,"SW":2},"G7":{"N":3,"NW":2},"F3":{"S":2,"SW":2},"E7":{"N":2,"NW":1},"E6":{"NW":2,"NE":1},"D3":{"S":3,"SW":1},"C7":{"N":1,"NW":1}},"stock":{"rope":15,"fish":15,"bear":5},"setup_floes":15,"floes":{"1":[],"2":["N"],"3":["N"],"4":["N"],"5":["N","NE"],"6":["N","NE"],"7":["N","NE"],"8":["N","SE"],"9":["N","SE"],"10":["N","SE"],"11":["N","S"],"12":["N","S"],"13":["N","S"],"14":["N","NE","SE"],"15":["N","NE","SE"],"16":["N","SE","SW"],"17":["N","SE","SW"],"18":["N","NE","S"],"19":["N","NE","S"],"20":["N","NE","SW"],"21":["N","NE","SW"],"22":["N","NE","SE","S"],"23":["N","NE","SE","SW"],"24":["N","NE","S","SW"]},"cards":{"1":{"items":{"rope":1}},"2":{"items":{"rope":1,"fish":1}},"3":{"items":{"rope":1,"fish":1}},"4":{"items":{"rope":1,"fish":1}},"5":{"items":{"fish":2}},"6":{"items":{"fish":2}},"7":{"items":{"rope":2}},"8":{"items":{"fish":2,"bear":1}},"9":{"items":{"fish":2,"bear":1}},"10":{"items":{"fish":2,"bear":1}},"11":{"items":{"fish":2,"bear":1}},"12":{"items":{"fish":2,"bear":1}},"13":{"items":{"rope":1,"fish":1,"bear":1}},"14":{"items":{"rope":1,"fish":1,"bear":1}},"15":{"island":"E5","items":{"rope":1}},"16":{"island":"E5","items":{"fish":1}}}}');
INSERT INTO "events" VALUES(2,'JWTLQL','Named','playing',2,1,1.79873570069622802734e+09,NULL,'{"code": "JWTLQL", "owner": "88eea9837ab246ebb4fb4ea9409aead4fc04805500a865283808dc4b407ffc1f", "name": "Named", "rounds": 2, "seats": 2, "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "chukchi"}, "round_seconds": null, "start_at": null, "final": false, "entrants": [{"number": 0, "name": "", "holder": "player 9", "bot": false, "level": null, "presence": "in"}, {"number": 1, "name": "", "holder": "player 10", "bot": false, "level": null, "presence": "in"}], "checked_in": 2, "played": [{"pairings": [{"table": "RTQTS", "entrants": [0, 1], "over": true, "places": [1, 2], "corrected": false, "stopped": false, "spare": [], "deleted": false}], "final": false, "win_counts": false}], "draft": [[1, 0]], "arranged": false, "provisional": false, "tie": null, "ended": null, "links": {}}','{"name":"chukchi","columns":"ABCDEFGHIJ","rows":9,"camps":["A3","A4","A7","A8"],"stations":["J2","J3","J4","J6","J7","J8"],"islands":{"E5":"Diomede"},"lanes":{"B":{"source":"B1","arrows":{"S":2}},"C":{"source":"C9","arrows":{"N":1}},"D":{"source":"D1","arrows":{"S":3}},"E":{"source":"E9","arrows":{"N":2}},"F":{"source":"F1","arrows":{"S":2}},"G":{"source":"G9","arrows":{"N":3}},"H":{"source":"H1","arrows":{"S":1}},"I":{"source":"I9","arrows":{"N":2}}},"forks":{"I6":{"N":2,"NW":1},"H3":{"S":1,"SW":2},"G7":{"N":3,"NW":2},"F3":{"S":2,"SW":2},"E7":{"N":2,"NW":1},"E6":{"NW":2,"NE":1},"D3":{"S":3,"SW":1},"C7":{"N":1,"NW":1}},"stock":{"rope":15,"fish":15,"bear":5},"setup_floes":12,"floes":{"1":[],"2":["N"],"3":["N"],"4":["N"],"5":["N","NE"],"6":["N","NE"],"7":["N","NE"],"8":["N","SE"],"9":["N","SE"],"10":["N","SE"],"11":["N","S"],"12":["N","S"],"13":["N","S"],"14":["N","NE","SE"],"15":["N","NE","SE"],"16":["N","SE","SW"],"17":["N","SE","SW"],"18":["N","NE","S"],"19":["N","NE","S"],"20":["N","NE","SW"],"21":["N","NE","SW"],"22":["N","NE","SE","S"],"23":["N","NE","SE","SW"],"24":["N","NE","S","SW"]},"cards":{"1":{"items":{"rope":1}},"2":{"items":{"rope":1,"fish":1}},"3":{"items":{"rope":1,"fish":1}},"4":{"items":{"rope":1,"fish":1}},"5":{"items":{"rope":1,"fish":1}},"6":{"items":{"rope":2}},"7":{"items":{"rope":2}},"8":{"items":{"fish":1,"bear":1}},"9":{"items":{"fish":1,"bear":1}},"10":{"items":{"fish":1,"bear":1}},"11":{"items":{"fish":2,"bear":1}},"12":{"items":{"rope":1,"bear":1}},"13":{"items":{"rope":1,"fish":1,"bear":1}},"14":{"items":{"rope":1,"fish":1,"bear":1}},"15":{"island":"E5","items":{"rope":1}},"16":{"island":"E5","items":{"fish":1}}}}');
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
INSERT INTO "journal" VALUES(1,'MHBYS',45,'rotate E2 cw',0,45,'[]',1.79873570523800802231e+09,X'EF3B4D0B6D2490B23DAB57A79EED27F3',X'564CE4F3FBF81D17180EDFC0394D80D7');
INSERT INTO "journal" VALUES(2,'MHBYS',46,'move J5 I6 I7 J7',0,46,'[]',1.79873570526276755328e+09,X'0B2F0B79C6BAFDB11540ED8CE4DA3EF3',X'116272D6FF2994C8CC5D1FA3F22078FC');
INSERT INTO "journal" VALUES(3,'MHBYS',47,'end',0,47,'[]',1.79873570527458548546e+09,X'FF5FDA27215305F68B1FA6CE031FC36A',X'7F64ED48846D809905F024A48A93C542');
INSERT INTO "journal" VALUES(4,'MHBYS',48,'drift G3 N',1,48,'[]',1.7987357052871294021e+09,X'124FC39722A0442B218B3F291857045B',X'D3B1741A5B8563E21B05B6237CBC1859');
INSERT INTO "journal" VALUES(5,'MHBYS',49,'move J7 I8 J8',1,49,'[]',1.79873570530490970616e+09,X'E76CA759184EB8FDE445A6154511775D',X'FA76F05986F9A1C3BFA29D1F31EF9629');
INSERT INTO "journal" VALUES(6,'MHBYS',50,'end',1,50,'[]',1.79873570531267142295e+09,X'3DEBC491419D88E5F9F3AF3DE1CB0635',X'C7EFD88571B5A8F9BB3CAC7EE24717E5');
INSERT INTO "journal" VALUES(7,'HGJJL',45,'drift E2 N',0,45,'[]',1.79873570537782216075e+09,X'C5BE511C19E969F98FFF4355950C7900',X'990B1EC283CB83238CD093175738681D');
INSERT INTO "journal" VALUES(8,'HGJJL',46,'move J8 I8 I7 J6',0,46,'[]',1.79873570539388751986e+09,X'A9FACA986B99C96A2BCE7015C046E564',X'2BAFBBEE741C69DF0126BFDD6F84A431');
INSERT INTO "journal" VALUES(9,'HGJJL',47,'end',0,47,'[]',1.79873570541207361225e+09,X'517025651847A898913D95805DB2B8A2',X'9425B5533F66196190F564A343CD5FC3');
INSERT INTO "journal" VALUES(10,'HGJJL',48,'rotate G4 ccw',1,48,'[]',1.79873570542360448833e+09,X'636ADE1B7C8AF0DA64C4C4892C527C87',X'E9A9D2B2C4104A6A072FF125454A0FA3');
INSERT INTO "journal" VALUES(11,'HGJJL',49,'move J8 I8 J7',1,49,'[]',1798735705.43519,X'4C8204D5B0AB68FD94D62337D89E284E',X'BA47A5A3B2857D4F09027341714FB629');
INSERT INTO "journal" VALUES(12,'HGJJL',50,'end',1,50,'[]',1.79873570545171236993e+09,X'8BE6E0E61506A918F187DB8831A85C2C',X'4FF393E0CC15B2C68F87C467E8D249DB');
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
INSERT INTO "players" VALUES(9,'Ada',NULL,'16384 d9a9707d98d808bcc018f6c49a0c3e97 27f59757dab61b17e5edd28c11c75d3ac40f623cc613bb0c1777eda5356db18e',0,NULL,2.95598920379886038745e+01,7.46161056726460092392e+00,4,NULL);
INSERT INTO "players" VALUES(10,'Bo',NULL,NULL,0,NULL,2.19123500752357394097e+01,7.36255202463879410146e+00,4,NULL);
INSERT INTO "players" VALUES(11,'小美',NULL,NULL,0,NULL,2.35654756596252852314e+01,8.0582242228023783781e+00,1,NULL);
INSERT INTO "players" VALUES(12,'Tess',NULL,NULL,0,NULL,NULL,NULL,0,NULL);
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
INSERT INTO "receipts" VALUES('HGJJL',X'1AF277249AB12EE1FF22EACA345746BB',X'D6E499073B20237BA96BA50678028392',0);
INSERT INTO "receipts" VALUES('HGJJL',X'57F6123CB2D6DBB47819F99A977EDCEE',X'4EB351D21ADC9E4958309CD6199B35E3',1);
INSERT INTO "receipts" VALUES('HQBBJ',X'1268E42D57F171EE09F0A4F8B808DC9D',X'4C2D899824629905F52F7D9C837B5BF1',0);
INSERT INTO "receipts" VALUES('HQBBJ',X'555A8C27881C561FC394F559A7B5F9BD',X'35A63C1C7D91882F7EA8CB47613AB06E',1);
INSERT INTO "receipts" VALUES('HQBBJ',X'A7144AE1D417B3A9452EFB6375D6DD95',X'41692199E3D1A5B3742F1E756CD4702D',0);
INSERT INTO "receipts" VALUES('JLJRJ',X'88F3B97437C94E9D73D95DE794A0D91F',X'B7928ECDC6A93E554CE0D92652388F61',1);
INSERT INTO "receipts" VALUES('LGWYW',X'0058CFF3A8E6A5758BB296098C55310E',X'8E212ADBFF0F7CAB34850D65C737B0F3',1);
INSERT INTO "receipts" VALUES('LGWYW',X'24CAC12CC361BC1F1F70F5D77AF03B88',X'14563A3C39A6394CE4EB147027F1A6A0',0);
INSERT INTO "receipts" VALUES('LGWYW',X'673EA51A8C74198706858649C4AAD822',X'8680128BD2DE04FC3F058B7975B274F5',0);
INSERT INTO "receipts" VALUES('LGWYW',X'6E0A33C06DEB551DD7D676B022E05053',X'9854E221C8D59C437F3A4755A5A12AE6',0);
INSERT INTO "receipts" VALUES('LGWYW',X'A4E8C2B9BA33FFB172E35B39334E7754',X'A6952ED545063909CD9E79AA9EFF1E2C',0);
INSERT INTO "receipts" VALUES('LGWYW',X'E8C0F6CEC70D3DFDE01CB6EB836FF069',X'B51D475E2AD8338FE94B9DC075640D15',0);
INSERT INTO "receipts" VALUES('LGWYW',X'F501B5BE432951F5B59513588EF70C45',X'453ED0749E0D75EF75FEBB800B851C17',0);
INSERT INTO "receipts" VALUES('MHBYS',X'3552818CC7D2702843508E4C971F2656',X'FCABC3AF8C39F9B60835AE06C9A08314',1);
INSERT INTO "receipts" VALUES('MHBYS',X'609476BA43E69B552731B0826521DABF',X'659E0EC10115CFA9A056205BCC045F5E',0);
INSERT INTO "receipts" VALUES('RLXBC',X'0D5635C465CD39100D4DEA10106D5792',X'645E8AB151B1DADD2BF6CF26B7AB3BF2',0);
INSERT INTO "receipts" VALUES('RLXBC',X'1D9DCECFDAF5B1BE8D28B37E043065DB',X'9B5B46D95218E8F68DAE06ED962634A4',0);
INSERT INTO "receipts" VALUES('RLXBC',X'38213212D10244CC454A16EBFF6E7324',X'A336D00BDF1C02DFA4251852D4954A41',0);
INSERT INTO "receipts" VALUES('RLXBC',X'D3BA4061B29F42962C665075B62ECF20',X'6B01E32A82155B46968E2E51BA4C7B0D',0);
INSERT INTO "receipts" VALUES('RLXBC',X'E9A576B9543A7A46799AA3FDB9D90EA3',X'091388786F52EBD8DF319E2E6808D8C7',1);
INSERT INTO "receipts" VALUES('RLXBC',X'EC9D1014B43FFE8FFFB781F3C49EF5AD',X'034D4A3DEB5F48CF04D7981F8F621300',0);
INSERT INTO "receipts" VALUES('RLXBC',X'F31AA4AA121E5167FC89F774218E0CB1',X'1D4973ED53CEC523DCB1C821B9E0F316',0);
INSERT INTO "receipts" VALUES('RTQTS',X'850488D4F20F39B4697C913490DD80E2',X'BC99160A073E985C8F856B02A6CD1F5D',0);
INSERT INTO "receipts" VALUES('SKYKM',X'27DAE1767293D32F7CA5ABF44868BF20',X'B195A5F6D2B4BFFE5C2FEA8E0C9DDF19',0);
INSERT INTO "receipts" VALUES('SKYKM',X'5A12D15B499C78592E2A0122581B136C',X'A60364A2AF9B3770B6B2881DBA2EA0F2',0);
INSERT INTO "receipts" VALUES('SKYKM',X'6EC6426E1AE164E98F6B212127CDFC82',X'3682A8043EFFCDF0C63259C92C5520A2',0);
INSERT INTO "receipts" VALUES('SKYKM',X'8EEF9C5852B8155F56B2D3A648735506',X'BCC2F88F7D1CA525FF4ADC0DA769AD11',0);
INSERT INTO "receipts" VALUES('SKYKM',X'AC77196F43DD341DC3A77E2BA21EC2DE',X'34427682224A14F5FE90210FAAEB0E0C',0);
INSERT INTO "receipts" VALUES('SKYKM',X'B9B20FE280699840930960547C9847E5',X'5FA555C5BD04BC57180078DEC9212605',1);
INSERT INTO "receipts" VALUES('WFCBJ',X'341B4B4690E8E80E01BA7FFF19821548',X'2D940B8DAC15AD4156B8FD2F1BB1D74C',0);
INSERT INTO "receipts" VALUES('WFCBJ',X'FAF5EC996CB1F6FF666655BB31B3A616',X'E120F9577A95D9CE3E67D581552CC712',1);
INSERT INTO "receipts" VALUES('XCLFH',X'1FDFBD12317EF284E8256286DBA466D4',X'123D91DE772ED8D095669AEF358088C1',1);
INSERT INTO "receipts" VALUES('XJFBQ',X'06C54D7C7F42514D822EE66230340CA5',X'2C52A1EED26C8D03F0B35DB87BF70F9B',0);
INSERT INTO "receipts" VALUES('XJFBQ',X'0E08F4E3F4AAC4279CD0DE411D8A238B',X'79BE4854D0A6C8DD7B8F08C75AC5025F',0);
INSERT INTO "receipts" VALUES('XJFBQ',X'BF6047D9001035B174B1D5FB245F8AC0',X'D858177ECC324F6CD99FF6A30B36FF10',1);
INSERT INTO "receipts" VALUES('YGBWQ',X'B1561BD1C9DBD0B6148F93399C1A7496',X'D8C070C52781C243D7F90D8E26967CD2',0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('host','{"name": "Polar club", "password": "512 4fbafe646d018a3f7a6f3acae4935d0e 67ced7ec8418ffa4dd0f7dbe4a909a01f4a7f517fe9705d2e4d6d3e0a4ddccaf", "name_flag": "Polar club", "password_flag": null, "usual": {}}');
INSERT INTO "settings" VALUES('id','f370dc27791ad91f');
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
INSERT INTO "sitters" VALUES('HGJJL',0,'Ada','Ada',0,9,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('HGJJL',1,'Bo','Bo',1,10,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('HQBBJ',0,'小美','小美',0,11,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('HQBBJ',1,'Walrus','hard',1,7,'hard',NULL,0,NULL);
INSERT INTO "sitters" VALUES('HQBBJ',2,'Narwhal','8',2,8,'8',NULL,0,NULL);
INSERT INTO "sitters" VALUES('JLJRJ',0,'Tess','Tess',0,12,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('LGWYW',0,'小美','小美',0,11,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('LGWYW',1,'Walrus','easy',1,1,'easy',NULL,0,NULL);
INSERT INTO "sitters" VALUES('LGWYW',2,'Narwhal','2',2,2,'2',NULL,0,NULL);
INSERT INTO "sitters" VALUES('LGWYW',3,'Puffin','3',3,3,'3',NULL,0,NULL);
INSERT INTO "sitters" VALUES('MHBYS',0,'Ada','Ada',0,9,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('MHBYS',1,'Bo','Bo',1,10,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('RLXBC',0,'小美','小美',0,11,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('RLXBC',1,'Walrus','normal',1,4,'normal',NULL,0,NULL);
INSERT INTO "sitters" VALUES('RLXBC',2,'Narwhal','5',2,5,'5',NULL,0,NULL);
INSERT INTO "sitters" VALUES('RLXBC',3,'Puffin','6',3,6,'6',NULL,0,NULL);
INSERT INTO "sitters" VALUES('RTQTS',0,'Ada','Ada',0,9,NULL,1,1,2.95598920379886038745e+01);
INSERT INTO "sitters" VALUES('RTQTS',1,'Bo','Bo',1,10,NULL,2,1,2.19123500752357394097e+01);
INSERT INTO "sitters" VALUES('SKYKM',0,'Ada','Ada',0,9,NULL,1,1,2.78690486807494259831e+01);
INSERT INTO "sitters" VALUES('SKYKM',1,'Bo','Bo',1,10,NULL,2,1,2.35654756596252852314e+01);
INSERT INTO "sitters" VALUES('SKYKM',2,'小美','小美',2,11,NULL,2,1,2.35654756596252852314e+01);
INSERT INTO "sitters" VALUES('WFCBJ',0,'Ada','Ada',0,9,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('WFCBJ',1,'Bo','Bo',1,10,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('XCLFH',0,'Bo 2','Bo 2',0,NULL,NULL,NULL,0,NULL);
INSERT INTO "sitters" VALUES('XJFBQ',0,'Bo','Bo',0,10,NULL,1,1,2.64927453437218396459e+01);
INSERT INTO "sitters" VALUES('XJFBQ',1,'Ada','Ada',1,9,NULL,2,1,2.48340023500261111158e+01);
INSERT INTO "sitters" VALUES('YGBWQ',0,'Ada','Ada',0,9,NULL,1,1,2.75025238457881080486e+01);
INSERT INTO "sitters" VALUES('YGBWQ',1,'Bo','Bo',1,10,NULL,2,1,23.9099541113072);
CREATE TABLE steps (
        code TEXT NOT NULL REFERENCES tables (code),
        n INTEGER NOT NULL,
        step TEXT NOT NULL,
        seat INTEGER,
        PRIMARY KEY (code, n)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('HGJJL',1,'station J4',1);
INSERT INTO "steps" VALUES('HGJJL',2,'station J8',0);
INSERT INTO "steps" VALUES('HGJJL',3,'station J2',1);
INSERT INTO "steps" VALUES('HGJJL',4,'station J2',0);
INSERT INTO "steps" VALUES('HGJJL',5,'station J8',1);
INSERT INTO "steps" VALUES('HGJJL',6,'station J4',0);
INSERT INTO "steps" VALUES('HGJJL',7,'floe 23',NULL);
INSERT INTO "steps" VALUES('HGJJL',8,'card 12',NULL);
INSERT INTO "steps" VALUES('HGJJL',9,'place C4 1',1);
INSERT INTO "steps" VALUES('HGJJL',10,'floe 15',NULL);
INSERT INTO "steps" VALUES('HGJJL',11,'card 11',NULL);
INSERT INTO "steps" VALUES('HGJJL',12,'place C7 5',0);
INSERT INTO "steps" VALUES('HGJJL',13,'floe 7',NULL);
INSERT INTO "steps" VALUES('HGJJL',14,'card 14',NULL);
INSERT INTO "steps" VALUES('HGJJL',15,'place B2 0',1);
INSERT INTO "steps" VALUES('HGJJL',16,'floe 13',NULL);
INSERT INTO "steps" VALUES('HGJJL',17,'card 13',NULL);
INSERT INTO "steps" VALUES('HGJJL',18,'place G4 3',0);
INSERT INTO "steps" VALUES('HGJJL',19,'floe 20',NULL);
INSERT INTO "steps" VALUES('HGJJL',20,'card 9',NULL);
INSERT INTO "steps" VALUES('HGJJL',21,'place F5 3',1);
INSERT INTO "steps" VALUES('HGJJL',22,'floe 19',NULL);
INSERT INTO "steps" VALUES('HGJJL',23,'card 3',NULL);
INSERT INTO "steps" VALUES('HGJJL',24,'place E2 5',0);
INSERT INTO "steps" VALUES('HGJJL',25,'floe 2',NULL);
INSERT INTO "steps" VALUES('HGJJL',26,'card 15',NULL);
INSERT INTO "steps" VALUES('HGJJL',27,'card 16',NULL);
INSERT INTO "steps" VALUES('HGJJL',28,'card 8',NULL);
INSERT INTO "steps" VALUES('HGJJL',29,'place I7 0',1);
INSERT INTO "steps" VALUES('HGJJL',30,'floe 6',NULL);
INSERT INTO "steps" VALUES('HGJJL',31,'card 7',NULL);
INSERT INTO "steps" VALUES('HGJJL',32,'place I1 5',0);
INSERT INTO "steps" VALUES('HGJJL',33,'floe 9',NULL);
INSERT INTO "steps" VALUES('HGJJL',34,'card 2',NULL);
INSERT INTO "steps" VALUES('HGJJL',35,'place H9 2',1);
INSERT INTO "steps" VALUES('HGJJL',36,'floe 11',NULL);
INSERT INTO "steps" VALUES('HGJJL',37,'card 10',NULL);
INSERT INTO "steps" VALUES('HGJJL',38,'place E8 1',0);
INSERT INTO "steps" VALUES('HGJJL',39,'floe 3',NULL);
INSERT INTO "steps" VALUES('HGJJL',40,'card 6',NULL);
INSERT INTO "steps" VALUES('HGJJL',41,'place D9 1',1);
INSERT INTO "steps" VALUES('HGJJL',42,'floe 5',NULL);
INSERT INTO "steps" VALUES('HGJJL',43,'card 1',NULL);
INSERT INTO "steps" VALUES('HGJJL',44,'place G1 0',0);
INSERT INTO "steps" VALUES('LGWYW',1,'station J6',3);
INSERT INTO "steps" VALUES('LGWYW',2,'station J8',2);
INSERT INTO "steps" VALUES('LGWYW',3,'station J4',1);
INSERT INTO "steps" VALUES('LGWYW',4,'station J3',0);
INSERT INTO "steps" VALUES('LGWYW',5,'station J8',3);
INSERT INTO "steps" VALUES('LGWYW',6,'station J2',2);
INSERT INTO "steps" VALUES('LGWYW',7,'station J3',1);
INSERT INTO "steps" VALUES('LGWYW',8,'station J4',0);
INSERT INTO "steps" VALUES('LGWYW',9,'station J7',3);
INSERT INTO "steps" VALUES('LGWYW',10,'station J2',2);
INSERT INTO "steps" VALUES('LGWYW',11,'station J6',1);
INSERT INTO "steps" VALUES('LGWYW',12,'station J7',0);
INSERT INTO "steps" VALUES('LGWYW',13,'floe 10',NULL);
INSERT INTO "steps" VALUES('LGWYW',14,'card 4',NULL);
INSERT INTO "steps" VALUES('LGWYW',15,'place B8 5',3);
INSERT INTO "steps" VALUES('LGWYW',16,'floe 17',NULL);
INSERT INTO "steps" VALUES('LGWYW',17,'card 1',NULL);
INSERT INTO "steps" VALUES('LGWYW',18,'place I4 0',2);
INSERT INTO "steps" VALUES('LGWYW',19,'floe 5',NULL);
INSERT INTO "steps" VALUES('LGWYW',20,'card 16',NULL);
INSERT INTO "steps" VALUES('LGWYW',21,'card 11',NULL);
INSERT INTO "steps" VALUES('LGWYW',22,'place F5 1',1);
INSERT INTO "steps" VALUES('LGWYW',23,'floe 14',NULL);
INSERT INTO "steps" VALUES('LGWYW',24,'card 8',NULL);
INSERT INTO "steps" VALUES('LGWYW',25,'place D6 3',0);
INSERT INTO "steps" VALUES('LGWYW',26,'floe 16',NULL);
INSERT INTO "steps" VALUES('LGWYW',27,'card 5',NULL);
INSERT INTO "steps" VALUES('LGWYW',28,'place H6 3',3);
INSERT INTO "steps" VALUES('LGWYW',29,'floe 2',NULL);
INSERT INTO "steps" VALUES('LGWYW',30,'card 3',NULL);
INSERT INTO "steps" VALUES('LGWYW',31,'place G2 1',2);
INSERT INTO "steps" VALUES('LGWYW',32,'floe 20',NULL);
INSERT INTO "steps" VALUES('LGWYW',33,'card 6',NULL);
INSERT INTO "steps" VALUES('LGWYW',34,'place H9 4',1);
INSERT INTO "steps" VALUES('LGWYW',35,'floe 9',NULL);
INSERT INTO "steps" VALUES('LGWYW',36,'card 9',NULL);
INSERT INTO "steps" VALUES('LGWYW',37,'place F9 4',0);
INSERT INTO "steps" VALUES('LGWYW',38,'floe 6',NULL);
INSERT INTO "steps" VALUES('LGWYW',39,'card 7',NULL);
INSERT INTO "steps" VALUES('LGWYW',40,'place B6 0',3);
INSERT INTO "steps" VALUES('LGWYW',41,'floe 1',NULL);
INSERT INTO "steps" VALUES('LGWYW',42,'card 12',NULL);
INSERT INTO "steps" VALUES('LGWYW',43,'place E4 5',2);
INSERT INTO "steps" VALUES('LGWYW',44,'floe 11',NULL);
INSERT INTO "steps" VALUES('LGWYW',45,'card 10',NULL);
INSERT INTO "steps" VALUES('LGWYW',46,'place G4 1',1);
INSERT INTO "steps" VALUES('LGWYW',47,'floe 15',NULL);
INSERT INTO "steps" VALUES('LGWYW',48,'card 14',NULL);
INSERT INTO "steps" VALUES('LGWYW',49,'place C3 0',0);
INSERT INTO "steps" VALUES('MHBYS',1,'station J5',1);
INSERT INTO "steps" VALUES('MHBYS',2,'station J5',0);
INSERT INTO "steps" VALUES('MHBYS',3,'station J8',1);
INSERT INTO "steps" VALUES('MHBYS',4,'station J2',0);
INSERT INTO "steps" VALUES('MHBYS',5,'station J7',1);
INSERT INTO "steps" VALUES('MHBYS',6,'station J2',0);
INSERT INTO "steps" VALUES('MHBYS',7,'floe 14',NULL);
INSERT INTO "steps" VALUES('MHBYS',8,'card 8',NULL);
INSERT INTO "steps" VALUES('MHBYS',9,'place I3 0',1);
INSERT INTO "steps" VALUES('MHBYS',10,'floe 20',NULL);
INSERT INTO "steps" VALUES('MHBYS',11,'card 13',NULL);
INSERT INTO "steps" VALUES('MHBYS',12,'place G7 0',0);
INSERT INTO "steps" VALUES('MHBYS',13,'floe 11',NULL);
INSERT INTO "steps" VALUES('MHBYS',14,'card 1',NULL);
INSERT INTO "steps" VALUES('MHBYS',15,'place G3 5',1);
INSERT INTO "steps" VALUES('MHBYS',16,'floe 4',NULL);
INSERT INTO "steps" VALUES('MHBYS',17,'card 5',NULL);
INSERT INTO "steps" VALUES('MHBYS',18,'place C8 3',0);
INSERT INTO "steps" VALUES('MHBYS',19,'floe 22',NULL);
INSERT INTO "steps" VALUES('MHBYS',20,'card 16',NULL);
INSERT INTO "steps" VALUES('MHBYS',21,'card 15',NULL);
INSERT INTO "steps" VALUES('MHBYS',22,'card 9',NULL);
INSERT INTO "steps" VALUES('MHBYS',23,'place E2 1',1);
INSERT INTO "steps" VALUES('MHBYS',24,'floe 6',NULL);
INSERT INTO "steps" VALUES('MHBYS',25,'card 2',NULL);
INSERT INTO "steps" VALUES('MHBYS',26,'place B3 5',0);
INSERT INTO "steps" VALUES('MHBYS',27,'floe 18',NULL);
INSERT INTO "steps" VALUES('MHBYS',28,'card 11',NULL);
INSERT INTO "steps" VALUES('MHBYS',29,'place C5 1',1);
INSERT INTO "steps" VALUES('MHBYS',30,'floe 7',NULL);
INSERT INTO "steps" VALUES('MHBYS',31,'card 7',NULL);
INSERT INTO "steps" VALUES('MHBYS',32,'place H5 5',0);
INSERT INTO "steps" VALUES('MHBYS',33,'floe 13',NULL);
INSERT INTO "steps" VALUES('MHBYS',34,'card 14',NULL);
INSERT INTO "steps" VALUES('MHBYS',35,'place I7 1',1);
INSERT INTO "steps" VALUES('MHBYS',36,'floe 24',NULL);
INSERT INTO "steps" VALUES('MHBYS',37,'card 12',NULL);
INSERT INTO "steps" VALUES('MHBYS',38,'place F8 4',0);
INSERT INTO "steps" VALUES('MHBYS',39,'floe 9',NULL);
INSERT INTO "steps" VALUES('MHBYS',40,'card 3',NULL);
INSERT INTO "steps" VALUES('MHBYS',41,'place D6 2',1);
INSERT INTO "steps" VALUES('MHBYS',42,'floe 2',NULL);
INSERT INTO "steps" VALUES('MHBYS',43,'card 6',NULL);
INSERT INTO "steps" VALUES('MHBYS',44,'place C1 0',0);
INSERT INTO "steps" VALUES('RLXBC',1,'station J2',3);
INSERT INTO "steps" VALUES('RLXBC',2,'station J3',2);
INSERT INTO "steps" VALUES('RLXBC',3,'station J7',1);
INSERT INTO "steps" VALUES('RLXBC',4,'station J7',0);
INSERT INTO "steps" VALUES('RLXBC',5,'station J6',3);
INSERT INTO "steps" VALUES('RLXBC',6,'station J3',2);
INSERT INTO "steps" VALUES('RLXBC',7,'station J2',1);
INSERT INTO "steps" VALUES('RLXBC',8,'station J6',0);
INSERT INTO "steps" VALUES('RLXBC',9,'station J8',3);
INSERT INTO "steps" VALUES('RLXBC',10,'station J4',2);
INSERT INTO "steps" VALUES('RLXBC',11,'station J8',1);
INSERT INTO "steps" VALUES('RLXBC',12,'station J4',0);
INSERT INTO "steps" VALUES('RLXBC',13,'floe 21',NULL);
INSERT INTO "steps" VALUES('RLXBC',14,'card 9',NULL);
INSERT INTO "steps" VALUES('RLXBC',15,'place I2 0',3);
INSERT INTO "steps" VALUES('RLXBC',16,'floe 23',NULL);
INSERT INTO "steps" VALUES('RLXBC',17,'card 7',NULL);
INSERT INTO "steps" VALUES('RLXBC',18,'place B4 4',2);
INSERT INTO "steps" VALUES('RLXBC',19,'floe 11',NULL);
INSERT INTO "steps" VALUES('RLXBC',20,'card 1',NULL);
INSERT INTO "steps" VALUES('RLXBC',21,'place I7 4',1);
INSERT INTO "steps" VALUES('RLXBC',22,'floe 13',NULL);
INSERT INTO "steps" VALUES('RLXBC',23,'card 5',NULL);
INSERT INTO "steps" VALUES('RLXBC',24,'place E2 0',0);
INSERT INTO "steps" VALUES('RLXBC',25,'floe 24',NULL);
INSERT INTO "steps" VALUES('RLXBC',26,'card 13',NULL);
INSERT INTO "steps" VALUES('RLXBC',27,'place D4 5',3);
INSERT INTO "steps" VALUES('RLXBC',28,'floe 10',NULL);
INSERT INTO "steps" VALUES('RLXBC',29,'card 12',NULL);
INSERT INTO "steps" VALUES('RLXBC',30,'place E7 2',2);
INSERT INTO "steps" VALUES('RLXBC',31,'floe 2',NULL);
INSERT INTO "steps" VALUES('RLXBC',32,'card 8',NULL);
INSERT INTO "steps" VALUES('RLXBC',33,'place C8 2',1);
INSERT INTO "steps" VALUES('RLXBC',34,'floe 1',NULL);
INSERT INTO "steps" VALUES('RLXBC',35,'card 2',NULL);
INSERT INTO "steps" VALUES('RLXBC',36,'place G5 5',0);
INSERT INTO "steps" VALUES('RLXBC',37,'floe 9',NULL);
INSERT INTO "steps" VALUES('RLXBC',38,'card 10',NULL);
INSERT INTO "steps" VALUES('RLXBC',39,'place H3 1',3);
INSERT INTO "steps" VALUES('RLXBC',40,'floe 3',NULL);
INSERT INTO "steps" VALUES('RLXBC',41,'card 6',NULL);
INSERT INTO "steps" VALUES('RLXBC',42,'place C3 5',2);
INSERT INTO "steps" VALUES('RLXBC',43,'floe 7',NULL);
INSERT INTO "steps" VALUES('RLXBC',44,'card 14',NULL);
INSERT INTO "steps" VALUES('RLXBC',45,'place F8 1',1);
INSERT INTO "steps" VALUES('RLXBC',46,'floe 17',NULL);
INSERT INTO "steps" VALUES('RLXBC',47,'card 4',NULL);
INSERT INTO "steps" VALUES('RLXBC',48,'place F3 5',0);
INSERT INTO "steps" VALUES('RTQTS',1,'station J3',1);
INSERT INTO "steps" VALUES('RTQTS',2,'station J4',0);
INSERT INTO "steps" VALUES('RTQTS',3,'station J2',1);
INSERT INTO "steps" VALUES('RTQTS',4,'station J6',0);
INSERT INTO "steps" VALUES('RTQTS',5,'station J8',1);
INSERT INTO "steps" VALUES('RTQTS',6,'station J3',0);
INSERT INTO "steps" VALUES('RTQTS',7,'floe 15',NULL);
INSERT INTO "steps" VALUES('RTQTS',8,'card 7',NULL);
INSERT INTO "steps" VALUES('RTQTS',9,'place D2 4',1);
INSERT INTO "steps" VALUES('RTQTS',10,'floe 13',NULL);
INSERT INTO "steps" VALUES('RTQTS',11,'card 1',NULL);
INSERT INTO "steps" VALUES('RTQTS',12,'place B9 3',0);
INSERT INTO "steps" VALUES('RTQTS',13,'floe 22',NULL);
INSERT INTO "steps" VALUES('RTQTS',14,'card 10',NULL);
INSERT INTO "steps" VALUES('RTQTS',15,'place E7 4',1);
INSERT INTO "steps" VALUES('RTQTS',16,'floe 20',NULL);
INSERT INTO "steps" VALUES('RTQTS',17,'card 3',NULL);
INSERT INTO "steps" VALUES('RTQTS',18,'place F5 4',0);
INSERT INTO "steps" VALUES('RTQTS',19,'floe 24',NULL);
INSERT INTO "steps" VALUES('RTQTS',20,'card 15',NULL);
INSERT INTO "steps" VALUES('RTQTS',21,'card 5',NULL);
INSERT INTO "steps" VALUES('RTQTS',22,'place I2 3',1);
INSERT INTO "steps" VALUES('RTQTS',23,'floe 6',NULL);
INSERT INTO "steps" VALUES('RTQTS',24,'card 6',NULL);
INSERT INTO "steps" VALUES('RTQTS',25,'place C5 5',0);
INSERT INTO "steps" VALUES('RTQTS',26,'floe 19',NULL);
INSERT INTO "steps" VALUES('RTQTS',27,'card 14',NULL);
INSERT INTO "steps" VALUES('RTQTS',28,'place F8 1',1);
INSERT INTO "steps" VALUES('RTQTS',29,'floe 5',NULL);
INSERT INTO "steps" VALUES('RTQTS',30,'card 4',NULL);
INSERT INTO "steps" VALUES('RTQTS',31,'place I4 2',0);
INSERT INTO "steps" VALUES('RTQTS',32,'floe 12',NULL);
INSERT INTO "steps" VALUES('RTQTS',33,'card 13',NULL);
INSERT INTO "steps" VALUES('RTQTS',34,'place B2 3',1);
INSERT INTO "steps" VALUES('RTQTS',35,'floe 2',NULL);
INSERT INTO "steps" VALUES('RTQTS',36,'card 9',NULL);
INSERT INTO "steps" VALUES('RTQTS',37,'place C1 0',0);
INSERT INTO "steps" VALUES('RTQTS',38,'floe 11',NULL);
INSERT INTO "steps" VALUES('RTQTS',39,'card 8',NULL);
INSERT INTO "steps" VALUES('RTQTS',40,'place F2 4',1);
INSERT INTO "steps" VALUES('RTQTS',41,'floe 3',NULL);
INSERT INTO "steps" VALUES('RTQTS',42,'card 11',NULL);
INSERT INTO "steps" VALUES('RTQTS',43,'place G7 4',0);
INSERT INTO "steps" VALUES('SKYKM',1,'station J3',2);
INSERT INTO "steps" VALUES('SKYKM',2,'station J6',1);
INSERT INTO "steps" VALUES('SKYKM',3,'station J8',0);
INSERT INTO "steps" VALUES('SKYKM',4,'station J6',2);
INSERT INTO "steps" VALUES('SKYKM',5,'station J7',1);
INSERT INTO "steps" VALUES('SKYKM',6,'station J2',0);
INSERT INTO "steps" VALUES('SKYKM',7,'station J4',2);
INSERT INTO "steps" VALUES('SKYKM',8,'station J2',1);
INSERT INTO "steps" VALUES('SKYKM',9,'station J4',0);
INSERT INTO "steps" VALUES('SKYKM',10,'floe 7',NULL);
INSERT INTO "steps" VALUES('SKYKM',11,'card 2',NULL);
INSERT INTO "steps" VALUES('SKYKM',12,'place G1 1',2);
INSERT INTO "steps" VALUES('SKYKM',13,'floe 17',NULL);
INSERT INTO "steps" VALUES('SKYKM',14,'card 8',NULL);
INSERT INTO "steps" VALUES('SKYKM',15,'place F9 1',1);
INSERT INTO "steps" VALUES('SKYKM',16,'floe 1',NULL);
INSERT INTO "steps" VALUES('SKYKM',17,'card 7',NULL);
INSERT INTO "steps" VALUES('SKYKM',18,'place H4 4',0);
INSERT INTO "steps" VALUES('SKYKM',19,'floe 9',NULL);
INSERT INTO "steps" VALUES('SKYKM',20,'card 3',NULL);
INSERT INTO "steps" VALUES('SKYKM',21,'place F5 0',2);
INSERT INTO "steps" VALUES('SKYKM',22,'floe 3',NULL);
INSERT INTO "steps" VALUES('SKYKM',23,'card 6',NULL);
INSERT INTO "steps" VALUES('SKYKM',24,'place E4 4',1);
INSERT INTO "steps" VALUES('SKYKM',25,'floe 23',NULL);
INSERT INTO "steps" VALUES('SKYKM',26,'card 9',NULL);
INSERT INTO "steps" VALUES('SKYKM',27,'place F2 5',0);
INSERT INTO "steps" VALUES('SKYKM',28,'floe 15',NULL);
INSERT INTO "steps" VALUES('SKYKM',29,'card 16',NULL);
INSERT INTO "steps" VALUES('SKYKM',30,'card 12',NULL);
INSERT INTO "steps" VALUES('SKYKM',31,'place G7 2',2);
INSERT INTO "steps" VALUES('SKYKM',32,'floe 14',NULL);
INSERT INTO "steps" VALUES('SKYKM',33,'card 15',NULL);
INSERT INTO "steps" VALUES('SKYKM',34,'card 1',NULL);
INSERT INTO "steps" VALUES('SKYKM',35,'place H2 0',1);
INSERT INTO "steps" VALUES('SKYKM',36,'floe 13',NULL);
INSERT INTO "steps" VALUES('SKYKM',37,'card 11',NULL);
INSERT INTO "steps" VALUES('SKYKM',38,'place D2 4',0);
INSERT INTO "steps" VALUES('SKYKM',39,'floe 24',NULL);
INSERT INTO "steps" VALUES('SKYKM',40,'card 5',NULL);
INSERT INTO "steps" VALUES('SKYKM',41,'place B8 2',2);
INSERT INTO "steps" VALUES('SKYKM',42,'floe 6',NULL);
INSERT INTO "steps" VALUES('SKYKM',43,'card 13',NULL);
INSERT INTO "steps" VALUES('SKYKM',44,'place I8 2',1);
INSERT INTO "steps" VALUES('SKYKM',45,'floe 22',NULL);
INSERT INTO "steps" VALUES('SKYKM',46,'card 4',NULL);
INSERT INTO "steps" VALUES('SKYKM',47,'place E1 4',0);
INSERT INTO "steps" VALUES('WFCBJ',1,'station J5',1);
INSERT INTO "steps" VALUES('WFCBJ',2,'station J1',0);
INSERT INTO "steps" VALUES('WFCBJ',3,'station J1',1);
INSERT INTO "steps" VALUES('WFCBJ',4,'station J4',0);
INSERT INTO "steps" VALUES('WFCBJ',5,'station J4',1);
INSERT INTO "steps" VALUES('WFCBJ',6,'station J2',0);
INSERT INTO "steps" VALUES('WFCBJ',7,'floe 17',NULL);
INSERT INTO "steps" VALUES('WFCBJ',8,'card 16',NULL);
INSERT INTO "steps" VALUES('WFCBJ',9,'card 11',NULL);
INSERT INTO "steps" VALUES('WFCBJ',10,'place D6 4',1);
INSERT INTO "steps" VALUES('WFCBJ',11,'floe 11',NULL);
INSERT INTO "steps" VALUES('WFCBJ',12,'card 13',NULL);
INSERT INTO "steps" VALUES('WFCBJ',13,'place B8 2',0);
INSERT INTO "steps" VALUES('WFCBJ',14,'floe 4',NULL);
INSERT INTO "steps" VALUES('WFCBJ',15,'card 8',NULL);
INSERT INTO "steps" VALUES('WFCBJ',16,'place G3 3',1);
INSERT INTO "steps" VALUES('WFCBJ',17,'floe 16',NULL);
INSERT INTO "steps" VALUES('WFCBJ',18,'card 4',NULL);
INSERT INTO "steps" VALUES('WFCBJ',19,'place B2 1',0);
INSERT INTO "steps" VALUES('WFCBJ',20,'floe 1',NULL);
INSERT INTO "steps" VALUES('WFCBJ',21,'card 10',NULL);
INSERT INTO "steps" VALUES('WFCBJ',22,'place C5 2',1);
INSERT INTO "steps" VALUES('WFCBJ',23,'floe 2',NULL);
INSERT INTO "steps" VALUES('WFCBJ',24,'card 14',NULL);
INSERT INTO "steps" VALUES('WFCBJ',25,'place I7 3',0);
INSERT INTO "steps" VALUES('WFCBJ',26,'floe 18',NULL);
INSERT INTO "steps" VALUES('WFCBJ',27,'card 1',NULL);
INSERT INTO "steps" VALUES('WFCBJ',28,'place E4 3',1);
INSERT INTO "steps" VALUES('WFCBJ',29,'floe 13',NULL);
INSERT INTO "steps" VALUES('WFCBJ',30,'card 2',NULL);
INSERT INTO "steps" VALUES('WFCBJ',31,'place G8 0',0);
INSERT INTO "steps" VALUES('WFCBJ',32,'floe 15',NULL);
INSERT INTO "steps" VALUES('WFCBJ',33,'card 15',NULL);
INSERT INTO "steps" VALUES('WFCBJ',34,'card 5',NULL);
INSERT INTO "steps" VALUES('WFCBJ',35,'place H4 3',1);
INSERT INTO "steps" VALUES('WFCBJ',36,'floe 6',NULL);
INSERT INTO "steps" VALUES('WFCBJ',37,'card 9',NULL);
INSERT INTO "steps" VALUES('WFCBJ',38,'place I3 4',0);
INSERT INTO "steps" VALUES('WFCBJ',39,'floe 7',NULL);
INSERT INTO "steps" VALUES('WFCBJ',40,'card 12',NULL);
INSERT INTO "steps" VALUES('WFCBJ',41,'place E1 1',1);
INSERT INTO "steps" VALUES('WFCBJ',42,'floe 19',NULL);
INSERT INTO "steps" VALUES('WFCBJ',43,'card 3',NULL);
INSERT INTO "steps" VALUES('WFCBJ',44,'place D2 1',0);
INSERT INTO "steps" VALUES('XJFBQ',1,'station J5',1);
INSERT INTO "steps" VALUES('XJFBQ',2,'station J5',0);
INSERT INTO "steps" VALUES('XJFBQ',3,'station J1',1);
INSERT INTO "steps" VALUES('XJFBQ',4,'station J1',0);
INSERT INTO "steps" VALUES('XJFBQ',5,'station J4',1);
INSERT INTO "steps" VALUES('XJFBQ',6,'station J2',0);
INSERT INTO "steps" VALUES('XJFBQ',7,'floe 19',NULL);
INSERT INTO "steps" VALUES('XJFBQ',8,'card 14',NULL);
INSERT INTO "steps" VALUES('XJFBQ',9,'place B3 0',1);
INSERT INTO "steps" VALUES('XJFBQ',10,'floe 11',NULL);
INSERT INTO "steps" VALUES('XJFBQ',11,'card 6',NULL);
INSERT INTO "steps" VALUES('XJFBQ',12,'place B6 1',0);
INSERT INTO "steps" VALUES('XJFBQ',13,'floe 10',NULL);
INSERT INTO "steps" VALUES('XJFBQ',14,'card 3',NULL);
INSERT INTO "steps" VALUES('XJFBQ',15,'place E3 1',1);
INSERT INTO "steps" VALUES('XJFBQ',16,'floe 7',NULL);
INSERT INTO "steps" VALUES('XJFBQ',17,'card 4',NULL);
INSERT INTO "steps" VALUES('XJFBQ',18,'place F6 5',0);
INSERT INTO "steps" VALUES('XJFBQ',19,'floe 3',NULL);
INSERT INTO "steps" VALUES('XJFBQ',20,'card 7',NULL);
INSERT INTO "steps" VALUES('XJFBQ',21,'place I2 1',1);
INSERT INTO "steps" VALUES('XJFBQ',22,'floe 9',NULL);
INSERT INTO "steps" VALUES('XJFBQ',23,'card 10',NULL);
INSERT INTO "steps" VALUES('XJFBQ',24,'place B9 5',0);
INSERT INTO "steps" VALUES('XJFBQ',25,'floe 16',NULL);
INSERT INTO "steps" VALUES('XJFBQ',26,'card 15',NULL);
INSERT INTO "steps" VALUES('XJFBQ',27,'card 13',NULL);
INSERT INTO "steps" VALUES('XJFBQ',28,'place D9 5',1);
INSERT INTO "steps" VALUES('XJFBQ',29,'floe 23',NULL);
INSERT INTO "steps" VALUES('XJFBQ',30,'card 5',NULL);
INSERT INTO "steps" VALUES('XJFBQ',31,'place G3 1',0);
INSERT INTO "steps" VALUES('XJFBQ',32,'floe 15',NULL);
INSERT INTO "steps" VALUES('XJFBQ',33,'card 11',NULL);
INSERT INTO "steps" VALUES('XJFBQ',34,'place D4 2',1);
INSERT INTO "steps" VALUES('XJFBQ',35,'floe 22',NULL);
INSERT INTO "steps" VALUES('XJFBQ',36,'card 1',NULL);
INSERT INTO "steps" VALUES('XJFBQ',37,'place H9 5',0);
INSERT INTO "steps" VALUES('XJFBQ',38,'floe 17',NULL);
INSERT INTO "steps" VALUES('XJFBQ',39,'card 9',NULL);
INSERT INTO "steps" VALUES('XJFBQ',40,'place I5 1',1);
INSERT INTO "steps" VALUES('XJFBQ',41,'floe 4',NULL);
INSERT INTO "steps" VALUES('XJFBQ',42,'card 2',NULL);
INSERT INTO "steps" VALUES('XJFBQ',43,'place C2 2',0);
INSERT INTO "steps" VALUES('YGBWQ',1,'station J2',1);
INSERT INTO "steps" VALUES('YGBWQ',2,'station J6',0);
INSERT INTO "steps" VALUES('YGBWQ',3,'station J8',1);
INSERT INTO "steps" VALUES('YGBWQ',4,'station J6',0);
INSERT INTO "steps" VALUES('YGBWQ',5,'station J3',1);
INSERT INTO "steps" VALUES('YGBWQ',6,'station J2',0);
INSERT INTO "steps" VALUES('YGBWQ',7,'floe 5',NULL);
INSERT INTO "steps" VALUES('YGBWQ',8,'card 11',NULL);
INSERT INTO "steps" VALUES('YGBWQ',9,'place E6 2',1);
INSERT INTO "steps" VALUES('YGBWQ',10,'floe 24',NULL);
INSERT INTO "steps" VALUES('YGBWQ',11,'card 12',NULL);
INSERT INTO "steps" VALUES('YGBWQ',12,'place E8 5',0);
INSERT INTO "steps" VALUES('YGBWQ',13,'floe 14',NULL);
INSERT INTO "steps" VALUES('YGBWQ',14,'card 15',NULL);
INSERT INTO "steps" VALUES('YGBWQ',15,'card 9',NULL);
INSERT INTO "steps" VALUES('YGBWQ',16,'place F3 4',1);
INSERT INTO "steps" VALUES('YGBWQ',17,'floe 4',NULL);
INSERT INTO "steps" VALUES('YGBWQ',18,'card 2',NULL);
INSERT INTO "steps" VALUES('YGBWQ',19,'place G1 0',0);
INSERT INTO "steps" VALUES('YGBWQ',20,'floe 3',NULL);
INSERT INTO "steps" VALUES('YGBWQ',21,'card 10',NULL);
INSERT INTO "steps" VALUES('YGBWQ',22,'place C7 3',1);
INSERT INTO "steps" VALUES('YGBWQ',23,'floe 6',NULL);
INSERT INTO "steps" VALUES('YGBWQ',24,'card 8',NULL);
INSERT INTO "steps" VALUES('YGBWQ',25,'place D3 0',0);
INSERT INTO "steps" VALUES('YGBWQ',26,'floe 7',NULL);
INSERT INTO "steps" VALUES('YGBWQ',27,'card 13',NULL);
INSERT INTO "steps" VALUES('YGBWQ',28,'place D9 2',1);
INSERT INTO "steps" VALUES('YGBWQ',29,'floe 17',NULL);
INSERT INTO "steps" VALUES('YGBWQ',30,'card 7',NULL);
INSERT INTO "steps" VALUES('YGBWQ',31,'place G5 3',0);
INSERT INTO "steps" VALUES('YGBWQ',32,'floe 10',NULL);
INSERT INTO "steps" VALUES('YGBWQ',33,'card 5',NULL);
INSERT INTO "steps" VALUES('YGBWQ',34,'place E1 4',1);
INSERT INTO "steps" VALUES('YGBWQ',35,'floe 18',NULL);
INSERT INTO "steps" VALUES('YGBWQ',36,'card 14',NULL);
INSERT INTO "steps" VALUES('YGBWQ',37,'place G8 2',0);
INSERT INTO "steps" VALUES('YGBWQ',38,'floe 2',NULL);
INSERT INTO "steps" VALUES('YGBWQ',39,'card 1',NULL);
INSERT INTO "steps" VALUES('YGBWQ',40,'place I3 2',1);
INSERT INTO "steps" VALUES('YGBWQ',41,'floe 19',NULL);
INSERT INTO "steps" VALUES('YGBWQ',42,'card 3',NULL);
INSERT INTO "steps" VALUES('YGBWQ',43,'place B8 2',0);
INSERT INTO "steps" VALUES('YGBWQ',44,'floe 22',NULL);
INSERT INTO "steps" VALUES('YGBWQ',45,'card 6',NULL);
INSERT INTO "steps" VALUES('YGBWQ',46,'place F9 5',1);
INSERT INTO "steps" VALUES('YGBWQ',47,'floe 11',NULL);
INSERT INTO "steps" VALUES('YGBWQ',48,'card 16',NULL);
INSERT INTO "steps" VALUES('YGBWQ',49,'card 4',NULL);
INSERT INTO "steps" VALUES('YGBWQ',50,'place B4 0',0);
INSERT INTO "steps" VALUES('YGBWQ',51,'floe 15',NULL);
INSERT INTO "steps" VALUES('YGBWQ',52,'card 2',NULL);
INSERT INTO "steps" VALUES('YGBWQ',53,'place I7 1',1);
CREATE TABLE tables (
        number INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        status TEXT NOT NULL,
        header TEXT NOT NULL,
        created_at REAL NOT NULL,
        changed_at REAL NOT NULL
    );
INSERT INTO "tables" VALUES(1,'SKYKM','finished','{"rules": 2, "board": "chukchi", "rucksacks": [[1, 1], [1, 1], [1, 1]], "code": "SKYKM", "owner": "player 9", "options": {"floes": "free", "quick_start": true, "start_when_full": true, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "chukchi"}, "seats": [{"name": "Ada", "holder": "player 9", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 9", "bot_turns": 0, "unrated": false}, {"name": "Bo", "holder": "player 10", "bot": false, "level": null, "out": "resigned", "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": 47, "vacant": false, "asker": null, "player": "player 10", "bot_turns": 0, "unrated": false}, {"name": "\u5c0f\u7f8e", "holder": "player 11", "bot": false, "level": null, "out": "resigned", "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": 47, "vacant": false, "asker": null, "player": "player 11", "bot_turns": 0, "unrated": false}], "status": "finished", "revision": 47, "result": {"reason": "last_seat", "winner": 0}, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 1, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": [1, 2, 2], "ended": "2026-12-31T16:48:19+00:00", "event": null, "last_turn": null, "gathers": false}',1.79873569918712592125e+09,1.7987356994375684261e+09);
INSERT INTO "tables" VALUES(2,'XJFBQ','finished','{"rules": 1, "board": "bering", "rucksacks": [[1, 1], [1, 1]], "code": "XJFBQ", "owner": "player 10", "options": {"floes": "free", "quick_start": true, "start_when_full": true, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 1, "board": "bering"}, "seats": [{"name": "Bo", "holder": "player 10", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 10", "bot_turns": 0, "unrated": false}, {"name": "Ada", "holder": "player 9", "bot": false, "level": null, "out": "resigned", "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": 43, "vacant": false, "asker": null, "player": "player 9", "bot_turns": 0, "unrated": false}], "status": "finished", "revision": 43, "result": {"reason": "last_seat", "winner": 0}, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": [1, 2], "ended": "2026-12-31T16:48:19+00:00", "event": null, "last_turn": null, "gathers": false}',1.79873569947669053074e+09,1.79873569954054737091e+09);
INSERT INTO "tables" VALUES(3,'LGWYW','finished','{"rules": 2, "board": "chukchi", "rucksacks": [[1, 1], [1, 1], [1, 1], [1, 1]], "code": "LGWYW", "owner": "player 11", "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "chukchi"}, "seats": [{"name": "\u5c0f\u7f8e", "holder": "player 11", "bot": false, "level": null, "out": "resigned", "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": 49, "vacant": false, "asker": null, "player": "player 11", "bot_turns": 0, "unrated": false}, {"name": "Walrus", "holder": null, "bot": true, "level": "easy", "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": null, "bot_turns": 0, "unrated": false}, {"name": "Narwhal", "holder": null, "bot": true, "level": "2", "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": null, "bot_turns": 0, "unrated": false}, {"name": "Puffin", "holder": null, "bot": true, "level": "3", "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": null, "bot_turns": 0, "unrated": false}], "status": "finished", "revision": 49, "result": {"reason": "closed", "winner": null}, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": "2026-12-31T16:48:19+00:00", "event": null, "last_turn": null, "gathers": false}',1.79873569955907177926e+09,1.79873569976609444616e+09);
INSERT INTO "tables" VALUES(4,'RLXBC','finished','{"rules": 2, "board": "chukchi", "rucksacks": [[1, 1], [1, 1], [1, 1], [1, 1]], "code": "RLXBC", "owner": "player 11", "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "chukchi"}, "seats": [{"name": "\u5c0f\u7f8e", "holder": "player 11", "bot": false, "level": null, "out": "resigned", "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": 48, "vacant": false, "asker": null, "player": "player 11", "bot_turns": 0, "unrated": false}, {"name": "Walrus", "holder": null, "bot": true, "level": "normal", "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": null, "bot_turns": 0, "unrated": false}, {"name": "Narwhal", "holder": null, "bot": true, "level": "5", "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": null, "bot_turns": 0, "unrated": false}, {"name": "Puffin", "holder": null, "bot": true, "level": "6", "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": null, "bot_turns": 0, "unrated": false}], "status": "finished", "revision": 48, "result": {"reason": "closed", "winner": null}, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": "2026-12-31T16:48:19+00:00", "event": null, "last_turn": null, "gathers": false}',1.79873569979460048683e+09,1.79873569999171710009e+09);
INSERT INTO "tables" VALUES(5,'HQBBJ','open','{"rules": 2, "board": "chukchi", "rucksacks": [[1, 1], [1, 1], [1, 1]], "code": "HQBBJ", "owner": "player 11", "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "chukchi"}, "seats": [{"name": "\u5c0f\u7f8e", "holder": "player 11", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 11", "bot_turns": 0, "unrated": false}, {"name": "Walrus", "holder": null, "bot": true, "level": "hard", "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": null, "bot_turns": 0, "unrated": false}, {"name": "Narwhal", "holder": null, "bot": true, "level": "8", "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": null, "bot_turns": 0, "unrated": false}], "status": "open", "revision": 0, "result": null, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": null, "event": null, "last_turn": null, "gathers": false}',1.79873570003292751308e+09,1.79873570011723160743e+09);
INSERT INTO "tables" VALUES(6,'YGBWQ','finished','{"rules": 2, "board": "diomede", "rucksacks": [[1, 1], [1, 1]], "code": "YGBWQ", "owner": "88eea9837ab246ebb4fb4ea9409aead4fc04805500a865283808dc4b407ffc1f", "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "diomede"}, "seats": [{"name": "Ada", "holder": "player 9", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 9", "bot_turns": 0, "unrated": false}, {"name": "Bo", "holder": "player 10", "bot": false, "level": null, "out": "resigned", "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": 53, "vacant": false, "asker": null, "player": "player 10", "bot_turns": 0, "unrated": false}], "status": "finished", "revision": 53, "result": {"reason": "last_seat", "winner": 0}, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": [1, 2], "ended": "2026-12-31T16:48:20+00:00", "event": "CTRJTS", "last_turn": null, "gathers": false}',1.79873570046117186539e+09,1.79873570051531934737e+09);
INSERT INTO "tables" VALUES(7,'RTQTS','finished','{"rules": 2, "board": "chukchi", "rucksacks": [[1, 1], [1, 1]], "code": "RTQTS", "owner": "88eea9837ab246ebb4fb4ea9409aead4fc04805500a865283808dc4b407ffc1f", "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "chukchi"}, "seats": [{"name": "Ada", "holder": "player 9", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 9", "bot_turns": 0, "unrated": false}, {"name": "Bo", "holder": "player 10", "bot": false, "level": null, "out": "resigned", "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": 43, "vacant": false, "asker": null, "player": "player 10", "bot_turns": 0, "unrated": false}], "status": "finished", "revision": 43, "result": {"reason": "last_seat", "winner": 0}, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": [1, 2], "ended": "2026-12-31T16:48:20+00:00", "event": "JWTLQL", "last_turn": null, "gathers": false}',1.79873570064487218857e+09,1.79873570067941188814e+09);
INSERT INTO "tables" VALUES(8,'WFCBJ','playing','{"rules": 1, "board": "bering", "rucksacks": [[1, 1], [1, 1]], "code": "WFCBJ", "owner": "player 9", "options": {"floes": "free", "quick_start": true, "start_when_full": true, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 1, "board": "bering"}, "seats": [{"name": "Ada", "holder": "player 9", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 9", "bot_turns": 0, "unrated": false}, {"name": "Bo", "holder": "player 9", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 10", "bot_turns": 0, "unrated": false}], "status": "playing", "revision": 44, "result": null, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": null, "event": null, "last_turn": null, "gathers": false}',1.79873570074119496341e+09,1.79873570077119922638e+09);
INSERT INTO "tables" VALUES(9,'JLJRJ','open','{"rules": 2, "board": "chukchi", "rucksacks": [[1, 1], [1, 1]], "code": "JLJRJ", "owner": "player 12", "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "chukchi"}, "seats": [{"name": "Tess", "holder": "player 12", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 12", "bot_turns": 0, "unrated": false}, null], "status": "open", "revision": 0, "result": null, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": null, "event": null, "last_turn": null, "gathers": false}',1.79873570176313853259e+09,1.79873570176313853259e+09);
INSERT INTO "tables" VALUES(10,'XCLFH','open','{"rules": 2, "board": "chukchi", "rucksacks": [[1, 1], [1, 1], [1, 1]], "code": "XCLFH", "owner": "6bb6cec87dbc54cc3fd0ca1fe0df68ae1347a020fbcfd6fe4678ba5a963939d4", "options": {"floes": "free", "quick_start": true, "start_when_full": false, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "chukchi"}, "seats": [{"name": "Bo 2", "holder": "6bb6cec87dbc54cc3fd0ca1fe0df68ae1347a020fbcfd6fe4678ba5a963939d4", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": null, "bot_turns": 0, "unrated": false}, null, null], "status": "open", "revision": 0, "result": null, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": null, "event": null, "last_turn": null, "gathers": false}',1.79873570298277831074e+09,1.79873570298277831074e+09);
INSERT INTO "tables" VALUES(11,'MHBYS','playing','{"rules": 1, "board": "bering", "rucksacks": [[1, 1], [1, 1]], "code": "MHBYS", "owner": "player 9", "options": {"floes": "free", "quick_start": true, "start_when_full": true, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 1, "board": "bering"}, "seats": [{"name": "Ada", "holder": "player 9", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 9", "bot_turns": 0, "unrated": false}, {"name": "Bo", "holder": "player 10", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 10", "bot_turns": 0, "unrated": false}], "status": "playing", "revision": 44, "result": null, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": null, "event": null, "last_turn": null, "gathers": false}',1.79873570497168040272e+09,1.79873570516622304912e+09);
INSERT INTO "tables" VALUES(12,'HGJJL','playing','{"rules": 2, "board": "chukchi", "rucksacks": [[1, 1], [1, 1]], "code": "HGJJL", "owner": "player 9", "options": {"floes": "free", "quick_start": true, "start_when_full": true, "starter": "chosen", "clock": null, "fair_start": false, "hints": false, "rules": 2, "board": "chukchi"}, "seats": [{"name": "Ada", "holder": "player 9", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 9", "bot_turns": 0, "unrated": false}, {"name": "Bo", "holder": "player 10", "bot": false, "level": null, "out": null, "lent": false, "offers_draw": false, "vote": null, "wins": 0, "awaited": false, "out_at": null, "vacant": false, "asker": null, "player": "player 10", "bot_turns": 0, "unrated": false}], "status": "playing", "revision": 44, "result": null, "first_colour": 0, "clocks": [], "paused": false, "chat_count": 0, "chat_edition": 0, "muted": [], "spectators_muted": false, "removed": [], "previous": null, "rematch": null, "position": null, "earlier": [], "left": [], "notices": [], "votes": null, "origin": null, "imported": false, "places": null, "ended": null, "event": null, "last_turn": null, "gathers": false}',1.79873570532546615602e+09,1.79873570534645700448e+09);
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
INSERT INTO "sqlite_sequence" VALUES('players',12);
COMMIT;
PRAGMA user_version = 6;
