-- Tied places and forfeited seats are rated differently, so every server with a result is recounted.
INSERT INTO recounts SELECT DISTINCT guild_id, 1 FROM results WHERE TRUE ON CONFLICT (guild_id) DO NOTHING;

-- Each attempt to open a thread for a table, from before its preview is posted until the table is saved there.
CREATE TABLE thread_openings (
    id        text PRIMARY KEY,
    guild_id  bigint NOT NULL,
    parent_id bigint NOT NULL,
    table_id  text NOT NULL
);
