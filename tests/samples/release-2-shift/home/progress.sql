PRAGMA journal_mode = wal;
PRAGMA application_id = 1146376753;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE answers (
        run TEXT NOT NULL, number INTEGER NOT NULL, part INTEGER NOT NULL, trainee TEXT NOT NULL,
        position INTEGER NOT NULL, item TEXT NOT NULL, reply TEXT NOT NULL, at REAL NOT NULL, seconds REAL NOT NULL,
        elapsed REAL NOT NULL, hinted INTEGER NOT NULL, result TEXT NOT NULL, skill TEXT NOT NULL, topic TEXT NOT NULL,
        rule TEXT NOT NULL, mistakes TEXT NOT NULL, overpaid INTEGER NOT NULL, step TEXT NOT NULL DEFAULT '', done TEXT NOT NULL DEFAULT '', PRIMARY KEY (run, number, part)
    );
INSERT INTO "answers" VALUES('bd8edcf28e16e3911afc2411',0,0,'student a',1,'21967ca2004b7f6d6bcb','["split", 1, 1, null]',1.79870403556042408941e+09,0.0,0.0,0,'right','signals','signals','split','',0,'split 1.1','["split 1.1"]');
INSERT INTO "answers" VALUES('bd8edcf28e16e3911afc2411',1,0,'student a',1,'21967ca2004b7f6d6bcb','["card", 1, 1, null]',1.79870403556162476539e+09,0.0,0.0,0,'fault','signals','signals','stand-signal','card-on-stand',0,'stand 1.1','["stand 1.1"]');
INSERT INTO "answers" VALUES('bd8edcf28e16e3911afc2411',2,0,'student a',1,'21967ca2004b7f6d6bcb','["move-on", 1, 2, null]',1.79870403556209445001e+09,0.0,0.0,0,'right','signals','signals','stand-signal','',0,'stand 1.2','["stand 1.2"]');
INSERT INTO "answers" VALUES('bd8edcf28e16e3911afc2411',3,0,'student a',1,'21967ca2004b7f6d6bcb','["reveal", 0, 0, null]',1.7987040355625112057e+09,0.0,0.0,0,'right','order','order','reveal','',0,'reveal','["reveal"]');
INSERT INTO "answers" VALUES('bd8edcf28e16e3911afc2411',4,0,'student a',1,'21967ca2004b7f6d6bcb','["move-on", 0, 0, null]',1.79870403556290960316e+09,0.0,0.0,0,'right','draws','draws','dealer-stands','',0,'stop','["stop"]');
INSERT INTO "answers" VALUES('bd8edcf28e16e3911afc2411',5,0,'student a',1,'21967ca2004b7f6d6bcb','["pay", 1, 2, 1100]',1.79870403556807255743e+09,0.0,0.0,0,'fault','payouts','payouts','higher-wins','wrong-amount',100,'pay 1.2','["pay 1.2"]');
INSERT INTO "answers" VALUES('bd8edcf28e16e3911afc2411',6,0,'student a',1,'21967ca2004b7f6d6bcb','["pay", 1, 1, 1000]',1.79870403556875848769e+09,0.0,0.0,0,'right','payouts','payouts','higher-wins','',0,'pay 1.1','["pay 1.1"]');
INSERT INTO "answers" VALUES('bd8edcf28e16e3911afc2411',7,0,'student a',2,'020069ef547549352a86','["split", 1, 1, null]',1.7987040355699083805e+09,0.0,0.0,0,'right','signals','signals','split','',0,'split 1.1','["split 1.1"]');
CREATE TABLE changes (
        at REAL NOT NULL, trainee TEXT NOT NULL, kind TEXT NOT NULL, source TEXT NOT NULL, title TEXT NOT NULL,
        run TEXT NOT NULL, minutes INTEGER NOT NULL, due TEXT NOT NULL
    );
CREATE TABLE items (hash TEXT PRIMARY KEY, body TEXT NOT NULL);
INSERT INTO "items" VALUES('21967ca2004b7f6d6bcb','{"version":2,"kind":"round","key":"eights","title":"A pair of eights","house":{"name":"Shoe game","currency":"$","game":"shoe","decks":"6","soft_17":"hit","blackjack_pays":"3 to 2","insurance_pays":"2 to 1","even_money":"yes","hole_card":"peek","late_blackjack_takes":"all","naturals_paid":"in-turn","double_on":"any","double_for_less":"yes","double_after_split":"yes","double_card":"down-unless-stiff","split_by":"value","max_hands":"4","resplit_aces":"no","hit_split_aces":"no","surrender":"no","settle_from":"third-base","round_to":"0.25","rounding":"down","min_bet":"5","max_bet":"5000","chips":{"0.25":"bronze","0.50":"silver","1":"white","2.50":"pink","5":"red","25":"green","100":"black","500":"purple","1000":"orange"}},"scenario":{"dealer":"7h 10c","seats":[{"seat":"1","bet":"10","cards":"8h 8c","play":"split Ks Qc, stand / stand"}]},"skills":["signals","draws","payouts","order"],"strict":false,"note":"A split makes two hands with a bet each. Both 18s beat your 17, so pay $10 twice.","notice":""}');
INSERT INTO "items" VALUES('020069ef547549352a86','{"version":2,"kind":"round","key":"no-netting","title":"A pair of nines","house":{"name":"Shoe game","currency":"$","game":"shoe","decks":"6","soft_17":"hit","blackjack_pays":"3 to 2","insurance_pays":"2 to 1","even_money":"yes","hole_card":"peek","late_blackjack_takes":"all","naturals_paid":"in-turn","double_on":"any","double_for_less":"yes","double_after_split":"yes","double_card":"down-unless-stiff","split_by":"value","max_hands":"4","resplit_aces":"no","hit_split_aces":"no","surrender":"no","settle_from":"third-base","round_to":"0.25","rounding":"down","min_bet":"5","max_bet":"5000","chips":{"0.25":"bronze","0.50":"silver","1":"white","2.50":"pink","5":"red","25":"green","100":"black","500":"purple","1000":"orange"}},"scenario":{"dealer":"8d Jh","seats":[{"seat":"1","bet":"25","cards":"9h 9c","play":"split 10h 8d, stand / stand"}]},"skills":["signals","draws","payouts","order"],"strict":false,"note":"One hand wins and one loses, but do not call it even. Take the 17''s bet and pay the 19, so that each result is seen.","notice":""}');
CREATE TABLE runs (
        id TEXT PRIMARY KEY, trainee TEXT NOT NULL, source TEXT NOT NULL, title TEXT NOT NULL, mode TEXT NOT NULL,
        seed INTEGER, started REAL NOT NULL, finished REAL, clean INTEGER, out_of INTEGER, passed INTEGER
    , terms TEXT NOT NULL DEFAULT '', tally TEXT NOT NULL DEFAULT '', version INTEGER NOT NULL DEFAULT 1, turn REAL);
INSERT INTO "runs" VALUES('bd8edcf28e16e3911afc2411','student a','pack:course-splits','Splitting pairs','practice',NULL,1.79870403554586601258e+09,NULL,NULL,NULL,NULL,'{"length":22,"seconds":null,"pass_mark":80.0,"level":null,"seats":null,"bets":null}','',2,1.79870403554586601258e+09);
CREATE TABLE settings (trainee TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (trainee, name));
CREATE TABLE trainees (key TEXT PRIMARY KEY, name TEXT NOT NULL, student_id TEXT NOT NULL, email TEXT NOT NULL);
INSERT INTO "trainees" VALUES('student a','Student A','','');
CREATE INDEX runs_by_source ON runs (trainee, source, started);
CREATE INDEX answers_by_topic ON answers (trainee, topic, at, result, hinted, seconds);
CREATE INDEX answers_gone_wrong ON answers (trainee, at) WHERE result IN ('fault', 'slip');
CREATE INDEX changes_by_trainee ON changes (trainee);
COMMIT;
