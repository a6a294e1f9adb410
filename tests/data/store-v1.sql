BEGIN TRANSACTION;
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            version INTEGER NOT NULL,
            created REAL NOT NULL,
            updated REAL NOT NULL,
            over INTEGER NOT NULL,
            deal TEXT,
            room TEXT NOT NULL,
            race TEXT NOT NULL,
            summary TEXT NOT NULL,
            record TEXT NOT NULL
        );
INSERT INTO "games" VALUES('5894eda698cf7801','orchard',3,1.79818517062698960307e+09,1.79818517062698960307e+09,0,'12 4 2 14 6 5 1 13 8','','','{"seats": [{"name": "Zo\u00eb", "bot": "", "character": ""}], "marks": {"undos": 1, "practice": true, "assisted": false, "attempt": 1, "known": false, "claimed": false}, "shared": true, "scores": [1], "winners": []}','{"format": "windfall-record", "version": 1, "game": "orchard", "options": {"cards": 9}, "id": "5894eda698cf7801", "seats": [{"name": "Zoë", "bot": "", "character": ""}], "settings": {}, "marks": {"undos": 1, "practice": true, "assisted": false, "attempt": 1, "known": false, "claimed": false}, "dealer": {"seed": "1", "deal": [], "continues": false}, "steps": ["draw 12", "draw 4", "draw 2", "place 4 -2,-1 0", "draw 14"]}
');
CREATE TABLE meetings (
            deal TEXT NOT NULL,
            player TEXT NOT NULL,
            attempts INTEGER NOT NULL,
            known INTEGER NOT NULL,
            PRIMARY KEY (deal, player)
        );
INSERT INTO "meetings" VALUES('12 4 2 14 6 5 1 13 8','zoë',1,0);
CREATE TABLE results (
            game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            deal TEXT NOT NULL,
            cards INTEGER NOT NULL,
            player TEXT NOT NULL,
            name TEXT NOT NULL,
            finished REAL NOT NULL,
            score INTEGER NOT NULL,
            tokens INTEGER NOT NULL,
            dice INTEGER NOT NULL,
            ranked INTEGER NOT NULL,
            claimed INTEGER NOT NULL,
            marks TEXT NOT NULL
        );
CREATE TABLE rooms (
            id TEXT PRIMARY KEY,
            code TEXT NOT NULL UNIQUE,
            class TEXT NOT NULL,
            room TEXT NOT NULL
        );
CREATE TABLE season_games (
            season_id TEXT NOT NULL REFERENCES seasons ON DELETE CASCADE,
            player TEXT NOT NULL,
            place INTEGER NOT NULL,
            game_id TEXT UNIQUE REFERENCES games ON DELETE SET NULL,
            score INTEGER
        );
CREATE TABLE seasons (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            created REAL NOT NULL,
            deals TEXT NOT NULL
        );
CREATE TABLE solutions (
            deal TEXT PRIMARY KEY,
            score INTEGER NOT NULL,
            steps TEXT NOT NULL
        );
CREATE TABLE tokens (
            digest TEXT NOT NULL,
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            PRIMARY KEY (game_id, digest)
        );
INSERT INTO "tokens" VALUES('316379773f818e87f8dda4ae870d73c0f91d6f50ed56193eee67833c12932648','5894eda698cf7801',0);
CREATE INDEX games_by_time ON games (updated);
CREATE INDEX games_by_room ON games (room);
CREATE INDEX games_in_play ON games (race) WHERE NOT over;
CREATE INDEX games_by_deal ON games (deal, over);
CREATE INDEX results_by_deal ON results (deal);
CREATE INDEX results_by_player ON results (player, cards, finished, claimed, score, deal);
COMMIT;
PRAGMA user_version = 1;
