/* Publishes, withdraws, likes and hides boards, and enforces their limits. */
#include "database.h"
#include "players_sql.h"
#include "published_sql.h"

#include <mazeplay/store/published.h>

#include <stdlib.h>

enum { HOUR_SECONDS = 3600, DAY_SECONDS = 24 * HOUR_SECONDS };
_Static_assert((int)REMEMBERED_WITHDRAWALS >= (int)PUBLISHED_PER_DAY,
               "a withdrawn board counts towards the day's limit only while it is remembered");

/* A hash of the walls, the ends and the pieces, whatever the code, the texts and the rules. */
static int64_t layout_hash(const Board *board) {
    const Maze *maze = &board->maze;
    /* A sum does not depend on the order in which goals and pieces were placed. */
    uint64_t hash = scramble(maze_checksum(maze) ^ maze->start);
    for (size_t i = 0; i < maze->goal_count; i++) hash += scramble((uint64_t)maze->goals[i] << 8);
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        hash += scramble((uint64_t)piece->cell << 8 | (uint8_t)piece_letter(piece));
    }
    return (int64_t)(hash >> 1);
}

/* Call database_end afterwards, also after a failure. */
static bool begin(Store *store, Error *error) {
    return player_write_begin(store, error) &&
           (!store->player || player_may_write(store->reader, store->player, error));
}

static bool check_is_new(sqlite3 *database, const Board *board, Error *error) {
    const RulesText rules = rules_write(&board->rules);
    const SqlValue values[] = {NUMBER(layout_hash(board)), STRING(rules.text)};
    int64_t hidden, same;
    return database_number(
               database, &hidden,
               "SELECT count(*) FROM boards WHERE layout = ?1 AND state = " STATE_HIDDEN, values, 1,
               error) &&
           (!hidden || fail(error, "The organiser has hidden this board.")) &&
           database_number(database, &same,
                           "SELECT max(id) FROM boards"
                           " WHERE layout = ?1 AND rules = ?2 AND state = " STATE_PUBLISHED,
                           values, 2, error) &&
           (!same || fail(error, "This board is published already, as number %d.", (int)same));
}

static bool check_author_limits(Store *store, Error *error) {
    const SqlValue values[] = {NUMBER(store->player), NUMBER(unix_seconds() - DAY_SECONDS),
                               NUMBER(PUBLISHED_PER_DAY)};
    int own;
    int64_t wait;
    if (!store_count_published(store, LIST_OWN, &own, error) ||
        !database_number(store->reader, &wait,
                         "SELECT CASE WHEN count(*) >= ?3 THEN min(published_at) - ?2 END"
                         " FROM boards WHERE author = ?1 AND published_at > ?2",
                         values, COUNT(values), error))
        return false;
    const int hours = (int)((wait + HOUR_SECONDS - 1) / HOUR_SECONDS);
    if (hours)
        return fail(error, "A player may publish %d boards in a day. Try again in %d hour%s.",
                    PUBLISHED_PER_DAY, hours, plural((uint64_t)hours));
    return own < PUBLISHED_PER_AUTHOR ||
           fail(error, "A player may have %d boards published. Withdraw one first.",
                PUBLISHED_PER_AUTHOR);
}

static bool check_server_limits(Store *store, Error *error) {
    int all;
    int64_t bytes;
    return store_count_published(store, LIST_NEWEST, &all, error) &&
           database_bytes(store->reader, &bytes, error) &&
           ((all < PUBLISHED_BOARDS && !quota_is_nearly_used(&store->quota, bytes)) ||
            fail(error, "This server has no room for more boards."));
}

/* What fog hides is not stored, so no screen can show it by mistake. The caller frees the code. */
static char *preview_code(const Board *board, Error *error) {
    const Draft placed = {
        .maze = board->maze, .rules = board->rules, .placed = true, .pieces = board->pieces};
    return board->foggy ? copy_string("", error) : draft_code(&placed, error);
}

/* The author that a packed board claims is dropped. The caller frees the code. */
static char *code_with_title(const Board *board, const char *title, BoardTexts *texts,
                             Error *error) {
    Draft draft;
    const bool ok = draft_parse(board->code, &draft, error);
    PRINT(draft.texts.title, "%s", title);
    *draft.texts.author = '\0';
    *texts = draft.texts;
    char *code = ok ? draft_code(&draft, error) : NULL;
    draft_free(&draft);
    return code;
}

static bool insert_board(Store *store, const Board *board, const char *title, Error *error) {
    BoardTexts texts;
    const RulesText rules = rules_write(&board->rules);
    char *code = code_with_title(board, title, &texts, error),
         *preview = code ? preview_code(board, error) : NULL;
    const bool ok =
        preview &&
        database_run(store->reader,
                     "INSERT INTO boards VALUES (NULL, ?1, " STATE_PUBLISHED ", coalesce("
                     " (SELECT min(turn) FROM boards WHERE author = ?1 AND layout = ?2"
                     "  AND state = " STATE_WITHDRAWN "),"
                     " (SELECT max(turn) + 1 FROM boards), 1), ?2, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     VALUES(NUMBER(store->player), NUMBER(layout_hash(board)),
                            NUMBER(unix_seconds()), STRING(board->name.text), STRING(rules.text),
                            NUMBER(board->maze.width), NUMBER(board->maze.height),
                            NUMBER(board->maze.floors), STRING(texts.title), STRING(texts.note),
                            STRING(code), STRING(preview)),
                     error);
    free(code);
    free(preview);
    return ok;
}

bool store_publish(Store *store, const Board *board, const char *title, int *number, Error *error) {
    const bool ok = (store->player || fail(error, "A guest cannot publish.")) &&
                    begin(store, error) && check_is_new(store->reader, board, error) &&
                    check_author_limits(store, error) && check_server_limits(store, error) &&
                    insert_board(store, board, title, error);
    *number = ok ? (int)sqlite3_last_insert_rowid(store->reader) : 0;
    return database_end(store->reader, ok, error);
}

/* Deletes the likes and the results of the boards that meet a condition, and all else of them but
 * what the limits and the check for duplicates need. */
#define ERASE_BOARDS(condition)                                                                    \
    "DELETE FROM likes WHERE board IN (SELECT id FROM boards WHERE " condition ")",                \
        "DELETE FROM bests WHERE kind = 'board'"                                                   \
        " AND entry IN (SELECT id || '' FROM boards WHERE " condition ")",                         \
        "UPDATE boards SET maze = '', title = '', note = '', code = '', preview = ''"              \
        " WHERE " condition

bool store_withdraw(Store *store, int number, Error *error) {
    static const char *const steps[] = {
        ERASE_BOARDS("id = ?1"), "UPDATE boards SET state = " STATE_WITHDRAWN " WHERE id = ?1",
        "DELETE FROM boards WHERE id IN (SELECT id FROM boards WHERE author = ?2"
        " AND state = " STATE_WITHDRAWN " ORDER BY id DESC LIMIT -1 OFFSET ?3)",
        NULL};
    PublishedBoard board;
    const bool ok =
        begin(store, error) && store_published_board(store, number, &board, error) &&
        (board.mine || fail(error, "Only its author can withdraw board %d.", number)) &&
        database_run_each(
            store->reader, steps,
            VALUES(NUMBER(number), NUMBER(store->player), NUMBER(REMEMBERED_WITHDRAWALS)), error);
    return database_end(store->reader, ok, error);
}

bool store_like(Store *store, int number, bool liked, Error *error) {
    PublishedBoard board;
    int64_t before;
    const bool ok = (store->player || fail(error, "A guest cannot like a board.")) &&
                    begin(store, error) && store_published_board(store, number, &board, error) &&
                    (!board.mine || fail(error, "You cannot like your own board.")) &&
                    database_bytes(store->reader, &before, error) &&
                    database_run(store->reader,
                                 liked ? "INSERT OR IGNORE INTO likes VALUES (?1, ?2)"
                                       : "DELETE FROM likes WHERE board = ?1 AND player = ?2",
                                 VALUES(NUMBER(number), NUMBER(store->player)), error) &&
                    quota_apply(store->reader, &store->quota, store->player, 0, before, error);
    return database_end(store->reader, ok, error);
}

bool store_hide_board(Store *store, int number, Error *error) {
    const bool ok =
        begin(store, error) &&
        database_run(store->reader, "UPDATE boards SET state = " STATE_HIDDEN " WHERE id = ?1",
                     VALUES(NUMBER(number)), error) &&
        (sqlite3_changes(store->reader) || fail(error, "there is no board %d", number));
    return database_end(store->reader, ok, error);
}

/* A hidden board keeps its row, so that it stays refused. */
bool published_remove_player(sqlite3 *database, int64_t player, Error *error) {
    static const char *const steps[] = {
        "DELETE FROM likes WHERE player = ?1", ERASE_BOARDS("author = ?1"),
        "DELETE FROM boards WHERE author = ?1 AND state != " STATE_HIDDEN, NULL};
    return database_run_each(database, steps, VALUES(NUMBER(player)), error);
}
