/* The database's tables, and the upgrade of an older database.
 *
 * To change the tables:
 * 1. Add a step to SCHEMA_STEPS that ends by setting user_version, and raise SCHEMA_VERSION in
 *    database.h. If it changes how scores rank, raise RANKED_SINCE too.
 * 2. Change the table's INSERT in writes.c or a file like it. Most give every column by position.
 * 3. A new value gets there in a Job. Jobs wait in spool files too, so a new field in job_text.c
 *    needs a new version of that format, and the old one must still be read.
 * 4. Play with the new build, copy its database to tests/fixtures/, and open that in a test.
 *
 * Some stored names are older than the code's:
 *   sketches       the editor's unsaved boards
 *   delvers        each player's totals over all descents
 *   taken_in       the spool files that have been imported
 *   turn           the order in which games were saved
 *   rushed         a RunOrigin
 *   bests.score    the id of a row of `scores`
 *   races.card     the text of a RaceRecord
 *   races.board    a hash of its board
 *   races.open     its `bots_are_rated`
 *
 * What an earlier release stored must always open. These fixtures hold the store's formats:
 *   database 1     since 1.0.0   version-1.db, and a server's in release-1/
 *   database 2-5   by 2.0.0      version-2.db to version-5.db, and a whole home in release-2/
 *   database 6-8   by 3.0.0      version-6.db to version-8.db, which is a server's
 *   race 1         by 2.0.0      inside version-4.db
 *   descent 1      by 2.0.0      tests/catalogue/descents.txt
 *   spool file 1   by 2.0.0      version-1.unsaved */
#include "database.h"

enum { APPLICATION_ID = 0x4d617a65, CHECKED_PAGES = 4096 };
/* In an older database, `bests` and `standings` are rebuilt from `scores`. That is not done without
 * need, since on a server they hold stars from runs that its quota has deleted. */
enum { RANKED_SINCE = 5 };
enum { LADDER_SINCE = 8 };

/* Step N upgrades a database from version N to N + 1. */
static const char *const SCHEMA_STEPS[SCHEMA_VERSION] = {
    "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE,"
    "  name TEXT NOT NULL UNIQUE COLLATE NOCASE, settings TEXT NOT NULL DEFAULT '');"
    "CREATE TABLE games (id INTEGER PRIMARY KEY, player INTEGER NOT NULL, mode TEXT NOT NULL,"
    "  pack TEXT NOT NULL, level TEXT NOT NULL, title TEXT NOT NULL, steps INTEGER NOT NULL,"
    "  time INTEGER NOT NULL, begun INTEGER NOT NULL, turn INTEGER NOT NULL, run TEXT NOT NULL);"
    "CREATE INDEX games_by_player ON games (player, turn);"
    "CREATE TABLE scores (id INTEGER PRIMARY KEY, player INTEGER NOT NULL, mode TEXT NOT NULL,"
    "  pack TEXT NOT NULL, level TEXT NOT NULL, title TEXT NOT NULL, maze TEXT NOT NULL,"
    "  rules TEXT NOT NULL, steps INTEGER NOT NULL, par INTEGER NOT NULL, time INTEGER NOT NULL,"
    "  stars INTEGER NOT NULL, hinted INTEGER NOT NULL, finished TEXT NOT NULL, run TEXT NOT NULL);"
    "CREATE INDEX scores_by_player ON scores (player, mode, level);"
    "CREATE INDEX scores_by_level ON scores (mode, level);"
    "CREATE INDEX scores_by_maze ON scores (maze, rules);"
    "PRAGMA application_id = 1298233957; PRAGMA user_version = 1;",

    /* Version 1 left behind the games of a player who was removed while playing. */
    "DELETE FROM games WHERE player AND player NOT IN (SELECT id FROM players);"
    "ALTER TABLE games ADD maze TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD rules TEXT NOT NULL DEFAULT '';"
    "ALTER TABLE games ADD lost INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD left_at INTEGER NOT NULL DEFAULT 0;"
    "UPDATE games SET maze = title WHERE mode = 'free' AND instr(title, ':');"
    "UPDATE games SET rules = substr(run, instr(run, char(10) || 'rules ') + 7, 96);"
    "UPDATE games SET rules = substr(rules, 1, instr(rules, char(10)) - 1);"

    "ALTER TABLE scores ADD rushed INTEGER NOT NULL DEFAULT 0;"
    "UPDATE scores SET rushed = 1 WHERE player AND is_rushed(run, steps, time);"
    "DROP INDEX scores_by_level; DROP INDEX scores_by_maze;"
    /* A row for each level (kind, pack, level) and for each maze ('code', rules, maze) that a
     * player has won. `entry` has no type, so that depths sort as numbers. */
    "CREATE TABLE bests (player INTEGER, kind TEXT, subject TEXT, entry, rushed INTEGER,"
    "  hinted INTEGER, minus_stars INTEGER, time INTEGER, steps INTEGER, score INTEGER,"
    "  most_stars INTEGER, loose INTEGER, PRIMARY KEY (player, kind, subject, entry))"
    "  WITHOUT ROWID;"
    "CREATE INDEX bests_of_day ON bests (entry, rushed, hinted, minus_stars, time, steps, score)"
    "  WHERE kind = 'daily';"
    "CREATE INDEX bests_loose ON bests (player, score) WHERE loose;"
    "CREATE TABLE standings (player INTEGER PRIMARY KEY, rushed INTEGER, minus_stars INTEGER,"
    "  time INTEGER, steps INTEGER, par INTEGER, levels INTEGER, hinted INTEGER, finished TEXT);"
    "CREATE INDEX standings_in_order ON standings (rushed, minus_stars, time, player);"

    "CREATE TABLE hints (player INTEGER NOT NULL, maze TEXT NOT NULL, stars INTEGER NOT NULL,"
    "  daily INTEGER NOT NULL, UNIQUE (player, maze));"
    "INSERT INTO hints SELECT player, maze, min(stars, 2), mode = 'daily' FROM scores WHERE hinted"
    "  ON CONFLICT (player, maze) DO UPDATE SET stars = min(stars, excluded.stars);"

    "CREATE TABLE arrivals (time INTEGER NOT NULL, source INTEGER NOT NULL);"
    "CREATE TABLE taken_in (name TEXT PRIMARY KEY) WITHOUT ROWID;"
    "PRAGMA user_version = 2;",

    "CREATE INDEX bests_of_puzzle ON bests (entry, rushed, hinted, minus_stars, time, steps, score)"
    "  WHERE kind = 'puzzle';"
    "CREATE TABLE sketches (player INTEGER PRIMARY KEY, file TEXT NOT NULL, level TEXT NOT NULL);"
    "PRAGMA user_version = 3;",

    "CREATE TABLE races (id INTEGER PRIMARY KEY AUTOINCREMENT, token INTEGER NOT NULL UNIQUE,"
    "  finished INTEGER, open INTEGER, board INTEGER, has_runs INTEGER, racers INTEGER,"
    "  title TEXT, winner TEXT, bytes INTEGER, card TEXT NOT NULL);"
    "CREATE TABLE entries (player INTEGER, race INTEGER, place INTEGER, PRIMARY KEY (player, race))"
    "  WITHOUT ROWID;"
    "CREATE INDEX entries_by_race ON entries (race);"
    "CREATE TRIGGER race_gone AFTER DELETE ON races"
    "  BEGIN DELETE FROM entries WHERE race = old.id; END;"
    "CREATE TABLE ratings (player INTEGER PRIMARY KEY, rating INTEGER, races INTEGER, wins "
    "INTEGER);"
    "CREATE INDEX ratings_in_order ON ratings (rating DESC, player);"
    "PRAGMA user_version = 4;",

    "CREATE TABLE descents (player INTEGER, id INTEGER, day TEXT NOT NULL, title TEXT, seed TEXT,"
    "  grade INTEGER, depth INTEGER, steps INTEGER, score INTEGER, ending INTEGER,"
    "  program INTEGER, left_at INTEGER, turn INTEGER, run TEXT NOT NULL, PRIMARY KEY (player, "
    "id));"
    "CREATE INDEX descents_of_day ON descents (day, score DESC, steps, player)"
    "  WHERE day != '' AND ending AND NOT program;"
    "CREATE INDEX descents_by_turn ON descents (player, turn);"
    "CREATE TABLE delvers (player INTEGER PRIMARY KEY, feats INTEGER, grade_won INTEGER,"
    "  runs INTEGER, wins INTEGER, best INTEGER);"
    "PRAGMA user_version = 5;",

    "ALTER TABLE sketches RENAME TO single_sketches;"
    "CREATE TABLE sketches (player INTEGER NOT NULL, id INTEGER NOT NULL,"
    "  changed_at INTEGER NOT NULL, file TEXT NOT NULL, level TEXT NOT NULL, UNIQUE (player, id));"
    "INSERT INTO sketches SELECT player, 0, 0, file, level FROM single_sketches WHERE level != '';"
    "DROP TABLE single_sketches;"
    "PRAGMA user_version = 6;",

    /* A row for each day's maze and puzzle. `standing` is NULL until the day is solved. A day that
     * was won several times keeps the run that its table showed. */
    "CREATE TABLE dailies (player INTEGER NOT NULL, mode TEXT NOT NULL, day TEXT NOT NULL,"
    "  previewed INTEGER NOT NULL DEFAULT 0, actions INTEGER NOT NULL DEFAULT 0, standing INTEGER,"
    "  game INTEGER, stars INTEGER, steps INTEGER, undone INTEGER, par INTEGER, time INTEGER,"
    "  hinted INTEGER, program INTEGER NOT NULL DEFAULT 0, marks TEXT NOT NULL DEFAULT '',"
    "  finished INTEGER, run TEXT NOT NULL DEFAULT '', UNIQUE (player, mode, day));"
    "INSERT OR IGNORE INTO dailies"
    "  (player, mode, day, standing, stars, steps, par, time, hinted, program, finished)"
    "  SELECT player, mode, level, 0, stars, steps, par, time, hinted, rushed = 2,"
    "  strftime('%s', finished) FROM scores WHERE mode IN ('daily', 'puzzle')"
    "  ORDER BY player, mode, level, rushed, hinted, stars DESC, time, steps, id;"
    /* Hints no longer limit the stars in a maze that has been won. */
    "UPDATE hints SET stars = 3 WHERE (player, maze) IN (SELECT player, maze FROM scores);"

    "CREATE TABLE shelf (player INTEGER NOT NULL, id INTEGER NOT NULL, stars INTEGER NOT NULL,"
    "  maze TEXT NOT NULL, rules TEXT NOT NULL, title TEXT NOT NULL, code TEXT NOT NULL,"
    "  UNIQUE (player, id));"
    "PRAGMA user_version = 7;",

    /* players_sql.h explains these. The new table takes over the old one's sequence, so that the id
     * of a removed player is never used again. */
    "ALTER TABLE players RENAME TO old_players;"
    "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  name TEXT NOT NULL UNIQUE COLLATE NOCASE, banned INTEGER NOT NULL DEFAULT 0,"
    "  named_at INTEGER NOT NULL DEFAULT 0, settings TEXT NOT NULL DEFAULT '');"
    "UPDATE sqlite_sequence SET name = 'players' WHERE name = 'old_players';"
    "INSERT INTO players (id, name, settings) SELECT id, name, settings FROM old_players;"
    "CREATE INDEX players_banned ON players (id) WHERE banned;"
    "CREATE TABLE player_keys (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL,"
    "  player INTEGER NOT NULL, added_at INTEGER NOT NULL, UNIQUE (key, player));"
    "CREATE INDEX keys_by_player ON player_keys (player);"
    "INSERT INTO player_keys SELECT id, key, id, 0 FROM old_players;"
    "DROP TABLE old_players;"
    "CREATE TABLE reserved_names (name TEXT PRIMARY KEY COLLATE NOCASE, player INTEGER NOT NULL)"
    "  WITHOUT ROWID;"
    "CREATE TABLE link_codes (player INTEGER PRIMARY KEY, code TEXT, made_at INTEGER);"
    "CREATE TABLE attempts (kind TEXT, who INTEGER, time INTEGER);"

    /* The random number in `identity` tells one server's exports from another's. `imported` holds
     * what imports have brought, so that a later one does not bring it again. */
    "CREATE TABLE identity (id INTEGER NOT NULL); INSERT INTO identity VALUES (random());"
    "CREATE TABLE imported (kind TEXT, key, value, PRIMARY KEY (kind, key, value)) WITHOUT ROWID;"

    /* published_sql.h explains these. The long texts come last, so that a list need not read them.
     */
    "CREATE TABLE boards (id INTEGER PRIMARY KEY AUTOINCREMENT, author INTEGER NOT NULL,"
    "  state INTEGER NOT NULL, turn INTEGER NOT NULL, layout INTEGER NOT NULL,"
    "  published_at INTEGER NOT NULL, maze TEXT NOT NULL, rules TEXT NOT NULL, width INTEGER,"
    "  height INTEGER, floors INTEGER, title TEXT NOT NULL, note TEXT NOT NULL, code TEXT NOT NULL,"
    "  preview TEXT NOT NULL);"
    "CREATE INDEX boards_by_maze ON boards (maze, rules);"
    "CREATE INDEX boards_in_order ON boards (state, turn, author);"
    "CREATE TABLE likes (board INTEGER, player INTEGER, PRIMARY KEY (board, player)) WITHOUT ROWID;"
    "CREATE INDEX bests_of_board ON bests (entry, rushed, hinted, minus_stars, time, steps, score)"
    "  WHERE kind = 'board';"

    /* The results that the daily tables and the ladder need, after their runs have been deleted.
     * `race_days` has the points of each player's best race of a day. */
    "CREATE TABLE daily_descents (day TEXT, player INTEGER, grade INTEGER, depth INTEGER,"
    "  steps INTEGER, score INTEGER, won INTEGER, PRIMARY KEY (day, player)) WITHOUT ROWID;"
    "CREATE INDEX daily_descents_in_order ON daily_descents (day, score DESC, steps, player);"
    "INSERT OR IGNORE INTO daily_descents SELECT day, player, grade, depth, steps, score,"
    "  ending = 2 FROM descents WHERE day != '' AND ending AND NOT program;"
    "DROP INDEX descents_of_day;"
    "CREATE TABLE race_days (day TEXT, player INTEGER, points INTEGER, PRIMARY KEY (day, player))"
    "  WITHOUT ROWID;"
    "CREATE TRIGGER ranked_player_gone AFTER DELETE ON players BEGIN"
    "  DELETE FROM daily_descents WHERE player = old.id;"
    "  DELETE FROM race_days WHERE player = old.id; END;"
    "PRAGMA user_version = 8;"};

static bool check_pages(sqlite3 *database, Error *error) {
    Text verdict = {0};
    const bool ok =
        database_read_text(database, "PRAGMA quick_check(1)", NO_VALUES, &verdict, error) &&
        (equals_nocase(text_string(&verdict), "ok") ||
         fail_as(ERROR_DAMAGED, error, "the database is damaged"));
    text_free(&verdict);
    return ok;
}

/* The integrity check is skipped for a large file, since a server would run it at every
 * connection. */
bool schema_inspect(sqlite3 *database, int64_t *version, Error *error) {
    int64_t owner, tables, pages;
    if (!database_number(database, version, "PRAGMA user_version", NO_VALUES, error) ||
        !database_number(database, &owner, "PRAGMA application_id", NO_VALUES, error) ||
        !database_number(database, &tables, "SELECT count(*) FROM sqlite_master", NO_VALUES,
                         error) ||
        !database_number(database, &pages, "PRAGMA page_count", NO_VALUES, error))
        return false;
    if (*version > SCHEMA_VERSION) return fail(error, "the database is from a newer mazeplay");
    if ((tables || *version) && (owner != APPLICATION_ID || *version < 1))
        return fail(error, "the database is not mazeplay's");
    return pages >= CHECKED_PAGES || check_pages(database, error);
}

/* The SQL function is_rushed(run, steps, time), for the upgrade to version 2. If the run cannot be
 * parsed, each step counts as a key. */
static void is_rushed(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const char *text = (const char *)sqlite3_value_text(values[0]);
    const int64_t length = sqlite3_value_bytes(values[0]), steps = sqlite3_value_int64(values[1]),
                  time = sqlite3_value_int64(values[2]);
    Recording run = {0};
    Error ignored;
    /* A key takes at least a byte, so the length rules out most runs without parsing them. */
    const bool rushed = is_superhuman_pace(MAX(steps, length), time) &&
                        is_superhuman_pace(text && recording_parse(text, &run, &ignored)
                                               ? journal_count_keys(&run.journal)
                                               : steps,
                                           time);
    recording_free(&run);
    sqlite3_result_int(context, rushed);
}

bool schema_upgrade(sqlite3 *database, Error *error) {
    int64_t version = 0;
    bool ok = (sqlite3_create_function(database, "is_rushed", 3, SQLITE_UTF8, NULL, is_rushed, NULL,
                                       NULL) == SQLITE_OK ||
               database_failed(database, error)) &&
              database_execute(database, "PRAGMA cache_size = 1000; BEGIN IMMEDIATE", error) &&
              schema_inspect(database, &version, error);
    for (int64_t step = version; ok && step < SCHEMA_VERSION; step++)
        ok = database_execute(database, SCHEMA_STEPS[step], error);
    ok = ok && (version >= RANKED_SINCE || rank_all_scores(database, error)) &&
         (version >= LADDER_SINCE || rank_stored_races(database, error));
    return database_end(database, ok, error) && database_execute(database, SMALL_CACHE, error);
}
