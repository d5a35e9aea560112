-- Tied places and forfeited seats are rated differently, so every server with a result is recounted.
INSERT INTO recounts SELECT DISTINCT guild_id, 1 FROM results WHERE TRUE ON CONFLICT (guild_id) DO NOTHING;

-- Each attempt to open a thread for a table, from before its preview is posted until the table is saved there.
CREATE TABLE thread_openings (
    id        TEXT PRIMARY KEY,
    guild_id  INTEGER NOT NULL,
    parent_id INTEGER NOT NULL,
    table_id  TEXT NOT NULL
) STRICT;
