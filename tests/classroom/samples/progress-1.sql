-- A class's progress.sqlite of schema version 1. It never changes.
PRAGMA application_id = 1146376753;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
        run TEXT NOT NULL, number INTEGER NOT NULL, part INTEGER NOT NULL, trainee TEXT NOT NULL,
        position INTEGER NOT NULL, item TEXT NOT NULL, reply TEXT NOT NULL, at REAL NOT NULL, seconds REAL NOT NULL,
        elapsed REAL NOT NULL, hinted INTEGER NOT NULL, result TEXT NOT NULL, skill TEXT NOT NULL, topic TEXT NOT NULL,
        rule TEXT NOT NULL, mistakes TEXT NOT NULL, overpaid INTEGER NOT NULL, PRIMARY KEY (run, number, part)
    );
INSERT INTO "answers" VALUES('6d8bc461e8331fb8937535be',0,0,'168b563aaddc58fb',1,'298ee14ae6a002b9cef0','["move-on", 1, 1, null]',1.79818966769547915456e+09,0.0,4.36820000686566345393e-05,0,'right','signals','signals','stand-signal','',0);
INSERT INTO "answers" VALUES('6d8bc461e8331fb8937535be',1,0,'168b563aaddc58fb',1,'298ee14ae6a002b9cef0','["reveal", 0, 0, null]',1.7981896676958155632e+09,0.001,5.55933000214281491935e-04,0,'right','order','order','reveal','',0);
INSERT INTO "answers" VALUES('6d8bc461e8331fb8937535be',2,0,'168b563aaddc58fb',1,'298ee14ae6a002b9cef0','["move-on", 0, 0, null]',1.79818966769606375689e+09,0.0,7.90643000073032453656e-04,0,'right','draws','draws','dealer-stands','',0);
INSERT INTO "answers" VALUES('6d8bc461e8331fb8937535be',3,0,'168b563aaddc58fb',1,'298ee14ae6a002b9cef0','["push", 1, 1, null]',1.79818966769647455212e+09,0.0,1.04912700021486671175e-03,0,'fault','payouts','payouts','higher-wins','winner-pushed',-1000);
CREATE TABLE items (hash TEXT PRIMARY KEY, body TEXT NOT NULL);
INSERT INTO "items" VALUES('298ee14ae6a002b9cef0','{"kind":"round","key":"A winner","title":"A winner","note":"","notice":"","ask":"","strict":false,"options":[],"right":0,"skills":["signals","draws","payouts","insurance","order"],"step":null,"wrong":null,"house":{"name":"Shoe game","currency":"$","game":"shoe","decks":"6","soft_17":"hit","blackjack_pays":"3 to 2","insurance_pays":"2 to 1","even_money":"yes","hole_card":"peek","late_blackjack_takes":"all","naturals_paid":"in-turn","double_on":"any","double_for_less":"yes","double_after_split":"yes","double_card":"down-unless-stiff","split_by":"value","max_hands":"4","resplit_aces":"no","hit_split_aces":"no","surrender":"no","settle_from":"third-base","round_to":"0.25","rounding":"down","min_bet":"5","max_bet":"5000","chips":{"0.25":"bronze","0.50":"silver","1":"white","2.50":"pink","5":"red","25":"green","100":"black","500":"purple","1000":"orange"}},"scenario":{"dealer":"9d 8s","seats":[{"seat":"1","bet":"10","cards":"Kh 9h","play":"wave"}]}}');
CREATE TABLE runs (
        id TEXT PRIMARY KEY, trainee TEXT NOT NULL, source TEXT NOT NULL, title TEXT NOT NULL, mode TEXT NOT NULL,
        seed INTEGER, started REAL NOT NULL, finished REAL, clean INTEGER, out_of INTEGER, passed INTEGER
    );
INSERT INTO "runs" VALUES('6d8bc461e8331fb8937535be','168b563aaddc58fb','assignment:final','Final','exam',NULL,1.79818966769256019587e+09,NULL,NULL,NULL,NULL);
CREATE TABLE settings (trainee TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (trainee, name));
CREATE TABLE trainees (key TEXT PRIMARY KEY, name TEXT NOT NULL, student_id TEXT NOT NULL, email TEXT NOT NULL);
INSERT INTO "trainees" VALUES('168b563aaddc58fb','Student A','001','');
CREATE INDEX runs_by_source ON runs (trainee, source, started);
CREATE INDEX answers_by_topic ON answers (trainee, topic, at, result, hinted, seconds);
CREATE INDEX answers_gone_wrong ON answers (trainee, at) WHERE result IN ('fault', 'slip');
COMMIT;
