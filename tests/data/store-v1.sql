BEGIN TRANSACTION;
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            version INTEGER NOT NULL,
            created REAL NOT NULL,
            updated REAL NOT NULL,
            over INTEGER NOT NULL,
            summary TEXT NOT NULL,
            record TEXT NOT NULL
        );
INSERT INTO "games" VALUES('66f5b227949e1d81','orchard',3,1.79818395922139978408e+09,1.79818395922139978408e+09,0,'{"seats": [{"name": "Zo\u00eb", "bot": "", "character": ""}], "marks": {"undos": 1, "practice": true, "assisted": false, "attempt": 1}, "scores": [1], "winners": []}','{"format": "windfall-record", "version": 1, "game": "orchard", "options": {"cards": 9}, "id": "66f5b227949e1d81", "seats": [{"name": "Zoë", "bot": "", "character": ""}], "settings": {}, "marks": {"undos": 1, "practice": true, "assisted": false, "attempt": 1}, "dealer": {"seed": "1", "deal": [], "continues": false}, "steps": ["draw 12", "draw 4", "draw 2", "place 4 -2,-1 0", "draw 14"]}
');
CREATE TABLE solutions (
            deal TEXT PRIMARY KEY,
            score INTEGER NOT NULL,
            steps TEXT NOT NULL
        );
CREATE TABLE tokens (
            digest TEXT PRIMARY KEY,
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL
        );
INSERT INTO "tokens" VALUES('cd5e5e8bc44f6c858fb6aa6e025e03a8bbd0ef51b566ddf0bd5f0695388c91ef','66f5b227949e1d81',0);
CREATE INDEX games_by_time ON games (updated);
CREATE INDEX tokens_by_game ON tokens (game_id);
COMMIT;
PRAGMA user_version = 1;
