#include "players_sql.h"
#include "published_sql.h"
#include "race_names.h"

#include <mazeplay/store/moderation.h>

/* clang-format off */
#define NAMES "SELECT id, name FROM players WHERE NOT banned" \
    " UNION ALL SELECT player, name FROM reserved_names"
#define INFO \
    "SELECT id, " OWN_NAME ", banned," \
    " (SELECT count(*) FROM player_keys own WHERE player = players.id AND " IS_CURRENT_KEY ")," \
    " (SELECT date(max(time), 'unixepoch', 'localtime') FROM (" \
    "  SELECT left_at AS time FROM games WHERE player = players.id" \
    "  UNION ALL SELECT left_at FROM descents WHERE player = players.id" \
    "  UNION ALL SELECT 0 + strftime('%s', max(finished)) FROM scores WHERE player = players.id" \
    "  UNION ALL SELECT finished FROM entries JOIN races ON races.id = race" \
    "   WHERE player = players.id) WHERE time)" \
    " FROM players"
/* clang-format on */

static PlayerInfo info_from_row(sqlite3_stmt *row) {
    PlayerInfo player = {.id = sqlite3_column_int64(row, 0),
                         .banned = sqlite3_column_int(row, 2),
                         .keys = sqlite3_column_int(row, 3)};
    column_label(row, 1, player.name, sizeof player.name);
    column_label(row, 4, player.last_played, sizeof player.last_played);
    return player;
}

bool store_players(Store *store, PlayerVisitor *visit, void *context, Error *error) {
    sqlite3_stmt *row =
        database_query(store->reader,
                       INFO " UNION ALL SELECT 0, name, 0, 0, '' FROM reserved_names"
                            " WHERE NOT player ORDER BY 2 COLLATE NOCASE",
                       NO_VALUES);
    while (next_row(row)) {
        const PlayerInfo player = info_from_row(row);
        visit(context, &player);
    }
    return database_finish(store->reader, row, error);
}

bool store_player_info(Store *store, const char *name, bool or_reserved, PlayerInfo *player,
                       Error *error) {
    *player = (PlayerInfo){0};
    if (!name_look_up(store->reader, or_reserved ? NAMES : NAMES " WHERE player", name, &player->id,
                      player->name, error))
        return false;
    sqlite3_stmt *row =
        database_query(store->reader, INFO " WHERE id = ?1", VALUES(NUMBER(player->id)));
    if (next_row(row)) *player = info_from_row(row);
    return database_finish(store->reader, row, error);
}

typedef bool PlayerChange(sqlite3 *database, const PlayerInfo *player, const void *context,
                          Error *error);

/* Finds the player and changes them, in one transaction. */
static bool change_player(Store *store, const char *name, bool or_reserved, PlayerChange *change,
                          const void *context, PlayerInfo *player, Error *error) {
    return store_is_writable(store, error) &&
           database_execute(store->reader, "BEGIN IMMEDIATE", error) &&
           database_end(store->reader,
                        store_player_info(store, name, or_reserved, player, error) &&
                            change(store->reader, player, context, error),
                        error);
}

/* `steps` ends with NULL. In each, ?1 is the player and ?2 their name. */
static bool run_steps(sqlite3 *database, const PlayerInfo *player, const char *const *steps,
                      Error *error) {
    return database_run_each(database, steps, VALUES(NUMBER(player->id), STRING(player->name)),
                             error);
}

static const char *shown_name(const PlayerInfo *player, bool banned, char name[NAME_SIZE]) {
    return banned ? print_to(name, NAME_SIZE, BANNED_PREFIX "%lld", (long long)player->id)
                  : player->name;
}

static bool ban(sqlite3 *database, const PlayerInfo *player, const void *context, Error *error) {
    static const char *const steps[] = {"UPDATE players SET banned = 1 WHERE id = ?1",
                                        "INSERT OR REPLACE INTO reserved_names VALUES (?2, ?1)",
                                        "DELETE FROM link_codes WHERE player = ?1", NULL};
    char name[NAME_SIZE];
    (void)context;
    return run_steps(database, player, steps, error) &&
           player_set_name(database, player->id, shown_name(player, true, name), error);
}

bool store_ban(Store *store, const char *name, Error *error) {
    return change_player(store, name, false, ban, NULL, &(PlayerInfo){0}, error);
}

static bool unban(sqlite3 *database, const PlayerInfo *player, const void *context, Error *error) {
    static const char *const steps[] = {"UPDATE players SET banned = 0 WHERE id = ?1",
                                        "DELETE FROM reserved_names WHERE name = ?2", NULL};
    (void)context;
    return run_steps(database, player, steps, error) &&
           (!player->id || player_set_name(database, player->id, player->name, error));
}

bool store_unban(Store *store, const char *name, Error *error) {
    return change_player(store, name, true, unban, NULL, &(PlayerInfo){0}, error);
}

static bool force_rename(sqlite3 *database, const PlayerInfo *player, const void *context,
                         Error *error) {
    const NameClaim *claim = context;
    const SqlValue values[] = {NUMBER(player->id), STRING(player->name), STRING(claim->name)};
    return name_claim_confirm(database, claim, error) &&
           database_run(database, "INSERT OR REPLACE INTO reserved_names VALUES (?2, 0)", values, 3,
                        error) &&
           database_run(database, "DELETE FROM reserved_names WHERE name = ?3", values, 3, error) &&
           (player->banned ? database_run(database, "INSERT INTO reserved_names VALUES (?3, ?1)",
                                          values, 3, error)
                           : player_set_name(database, player->id, claim->name, error));
}

bool store_force_rename(Store *store, const char *old_name, const char *typed, char name[NAME_SIZE],
                        Error *error) {
    PlayerInfo player;
    if (!store_player_info(store, old_name, false, &player, error)) return false;
    NameClaim claim = {.player = player.id, .by_organiser = true};
    if (!name_claim_begin(store->reader, &claim, typed, error) ||
        !change_player(store, old_name, false, force_rename, &claim, &player, error))
        return false;
    print_to(name, NAME_SIZE, "%s", claim.name);
    return true;
}

static bool remove_player(sqlite3 *database, const PlayerInfo *player, const void *context,
                          Error *error) {
    static const char *const steps[] = {"DELETE FROM scores WHERE player = ?1",
                                        "DELETE FROM bests WHERE player = ?1",
                                        "DELETE FROM standings WHERE player = ?1",
                                        "DELETE FROM games WHERE player = ?1",
                                        "DELETE FROM dailies WHERE player = ?1",
                                        "DELETE FROM hints WHERE player = ?1",
                                        "DELETE FROM sketches WHERE player = ?1",
                                        "DELETE FROM shelf WHERE player = ?1",
                                        "DELETE FROM descents WHERE player = ?1",
                                        "DELETE FROM delvers WHERE player = ?1",
                                        "DELETE FROM link_codes WHERE player = ?1",
                                        "DELETE FROM players WHERE id = ?1",
                                        NULL};
    char buffer[NAME_SIZE];
    const char *name = shown_name(player, player->banned, buffer);
    (void)context;
    /* Triggers on `players` clear more tables, so a banned player's row is deleted too. */
    return races_remove_player(database, player->id, name, error) &&
           published_remove_player(database, player->id, error) &&
           run_steps(database, player, steps, error) &&
           database_run(database,
                        player->banned ? "INSERT INTO players (id, name, banned) VALUES (?1, ?2, 1)"
                                       : "DELETE FROM player_keys WHERE player = ?1",
                        VALUES(NUMBER(player->id), STRING(name)), error);
}

bool store_remove_player(Store *store, const char *name, Error *error) {
    PlayerInfo player;
    if (!change_player(store, name, false, remove_player, NULL, &player, error)) return false;
    spool_remove_player(store->path, player.id);
    return true;
}
