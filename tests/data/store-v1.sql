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
INSERT INTO "games" VALUES('d8dcdc4540df35bd','orchard',3,1.79818022011026167864e+09,1.79818022011026167864e+09,0,'{"seats": [{"name": "Zo\u00eb", "bot": "", "character": ""}], "marks": {"undos": 1, "practice": true, "assisted": false, "attempt": 1}, "scores": [1], "winners": []}','{"format": "windfall-record", "version": 1, "game": "orchard", "options": {"cards": 9}, "id": "d8dcdc4540df35bd", "seats": [{"name": "Zoë", "bot": "", "character": ""}], "settings": {}, "marks": {"undos": 1, "practice": true, "assisted": false, "attempt": 1}, "dealer": {"seed": "1", "deal": [], "continues": false}, "steps": ["draw 12", "draw 4", "draw 2", "place 4 -2,-1 0", "draw 14"]}
');
CREATE TABLE tokens (
            digest TEXT PRIMARY KEY,
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL
        );
INSERT INTO "tokens" VALUES('15305733412fa65e91f459e8bd2196c5010b32968f94a60e72b7dc5728a33dc5','d8dcdc4540df35bd',0);
CREATE INDEX games_by_time ON games (updated);
CREATE INDEX tokens_by_game ON tokens (game_id);
COMMIT;
PRAGMA user_version = 1;
