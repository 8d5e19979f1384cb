-- A database of schema version 1. It never changes.
PRAGMA application_id = 1146376753;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
        run TEXT NOT NULL, number INTEGER NOT NULL, part INTEGER NOT NULL, trainee TEXT NOT NULL,
        position INTEGER NOT NULL, item TEXT NOT NULL, reply TEXT NOT NULL, at REAL NOT NULL, seconds REAL NOT NULL,
        elapsed REAL NOT NULL, hinted INTEGER NOT NULL, result TEXT NOT NULL, skill TEXT NOT NULL, topic TEXT NOT NULL,
        rule TEXT NOT NULL, mistakes TEXT NOT NULL, overpaid INTEGER NOT NULL, PRIMARY KEY (run, number, part)
    );
INSERT INTO "answers" VALUES('82519b1692ddba41dcf13f31',0,0,'trainee a',1,'b432d5a69607151df4a5','["pay", 1, 1, 3500]',1790000002.0,2.0,2.0,0,'fault','payouts','blackjacks','natural-pays','natural-even-money',-1750);
INSERT INTO "answers" VALUES('82519b1692ddba41dcf13f31',1,0,'trainee a',1,'b432d5a69607151df4a5','["reveal", 0, 0, null]',1790000002.0,0.0,2.0,0,'right','order','order','reveal','',0);
INSERT INTO "answers" VALUES('82519b1692ddba41dcf13f31',2,0,'trainee a',1,'b432d5a69607151df4a5','["move-on", 0, 0, null]',1790000002.0,0.0,2.0,0,'right','draws','draws','dealer-stands','',0);
CREATE TABLE items (hash TEXT PRIMARY KEY, body TEXT NOT NULL);
INSERT INTO "items" VALUES('b432d5a69607151df4a5','{"kind":"round","key":"round-0","title":"A round","note":"","notice":"","ask":"","strict":false,"options":[],"right":0,"skills":["signals","draws","payouts","insurance","order"],"step":null,"wrong":null,"house":{"name":"Shoe game","currency":"$","game":"shoe","decks":"6","soft_17":"hit","blackjack_pays":"3 to 2","insurance_pays":"2 to 1","even_money":"yes","hole_card":"peek","late_blackjack_takes":"all","naturals_paid":"in-turn","double_on":"any","double_for_less":"yes","double_after_split":"yes","double_card":"down-unless-stiff","split_by":"value","max_hands":"4","resplit_aces":"no","hit_split_aces":"no","surrender":"no","settle_from":"third-base","round_to":"0.25","rounding":"down","min_bet":"5","max_bet":"5000","chips":{"0.25":"bronze","0.50":"silver","1":"white","2.50":"pink","5":"red","25":"green","100":"black","500":"purple","1000":"orange"}},"scenario":{"dealer":"9d 9s","seats":[{"seat":"1","bet":"35","cards":"As Kc"}]}}');
CREATE TABLE runs (
        id TEXT PRIMARY KEY, trainee TEXT NOT NULL, source TEXT NOT NULL, title TEXT NOT NULL, mode TEXT NOT NULL,
        seed INTEGER, started REAL NOT NULL, finished REAL, clean INTEGER, out_of INTEGER, passed INTEGER
    );
INSERT INTO "runs" VALUES('82519b1692ddba41dcf13f31','trainee a','pack:test','A pack','practice',NULL,1790000000.0,1790000002.0,0,1,NULL);
CREATE TABLE settings (trainee TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (trainee, name));
INSERT INTO "settings" VALUES('trainee a','level','3');
CREATE TABLE trainees (key TEXT PRIMARY KEY, name TEXT NOT NULL, student_id TEXT NOT NULL, email TEXT NOT NULL);
INSERT INTO "trainees" VALUES('trainee a','Trainee A','17','a@example.com');
CREATE INDEX runs_by_source ON runs (trainee, source, started);
CREATE INDEX answers_by_topic ON answers (trainee, topic, at, result, hinted, seconds);
CREATE INDEX answers_gone_wrong ON answers (trainee, at) WHERE result IN ('fault', 'slip');
COMMIT;
