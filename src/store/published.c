/* Reads the published boards. */
#include "database.h"
#include "published_sql.h"
#include "ranking.h"

#include <mazeplay/store/published.h>

/* clang-format off */
#define RESULTS_OF_BOARD "kind = 'board' AND entry = b.id || ''"
#define LIKES \
    "(SELECT count(*) FROM likes WHERE board = b.id AND player NOT IN " BANNED_PLAYERS ")"
/* ?1 is the player. `which` follows a condition on `boards b`, and must end in a LIMIT, so that
 * the figures are counted only for the rows that it selects. */
#define BOARDS(which) \
    "SELECT id, title, (SELECT name FROM players WHERE players.id = author), note, width, height," \
    " floors, rules," \
    " (SELECT count(*) FROM bests INDEXED BY bests_of_board" \
    "  WHERE " RESULTS_OF_BOARD " AND " NO_PROGRAM("") "), " LIKES "," \
    " (SELECT most_stars FROM bests WHERE player = ?1 AND subject = '' AND " RESULTS_OF_BOARD ")," \
    " author = ?1, EXISTS (SELECT 1 FROM likes WHERE board = b.id AND player = ?1)" \
    " FROM boards b WHERE id IN (SELECT id FROM boards b WHERE " IS_LISTED which ")"
#define PAGE(condition, order) \
    BOARDS(condition " ORDER BY " order " LIMIT ?3 OFFSET ?2") " ORDER BY " order

static const char *const LISTS[PUBLISHED_LISTS] = {
    [LIST_NEWEST] = PAGE("", "turn DESC, id"),
    [LIST_MOST_LIKED] = PAGE("", LIKES " DESC, turn DESC, id"),
    [LIST_OWN] = PAGE(" AND author = ?1", "turn DESC, id")};
/* clang-format on */

static void read_board(sqlite3_stmt *row, PublishedBoard *board) {
    Error ignored;
    *board = (PublishedBoard){.number = sqlite3_column_int(row, 0),
                              .size = {sqlite3_column_int(row, 4), sqlite3_column_int(row, 5),
                                       sqlite3_column_int(row, 6)},
                              .solvers = sqlite3_column_int(row, 8),
                              .likes = sqlite3_column_int(row, 9),
                              .stars = clamp(sqlite3_column_int(row, 10), 0, MAX_STARS),
                              .mine = sqlite3_column_int(row, 11),
                              .liked = sqlite3_column_int(row, 12)};
    column_label(row, 1, board->title, sizeof board->title);
    column_label(row, 2, board->author, sizeof board->author);
    column_label(row, 3, board->note, sizeof board->note);
    rules_parse(column_text(row, 7), &board->rules, &ignored);
}

bool store_published(Store *store, PublishedList list, int skipped, int max,
                     PublishedVisitor *visit, void *context, Error *error) {
    sqlite3_stmt *row = database_query(store->reader, LISTS[list],
                                       VALUES(NUMBER(store->player), NUMBER(skipped), NUMBER(max)));
    for (PublishedBoard board; next_row(row); visit(context, &board)) read_board(row, &board);
    return database_finish(store->reader, row, error);
}

bool store_count_published(Store *store, PublishedList list, int *count, Error *error) {
    int64_t found;
    const bool ok =
        database_number(store->reader, &found,
                        "SELECT count(*) FROM boards WHERE " IS_LISTED " AND (?2 OR author = ?1)",
                        VALUES(NUMBER(store->player), NUMBER(list != LIST_OWN)), error);
    *count = (int)found;
    return ok;
}

bool store_published_board(Store *store, int number, PublishedBoard *board, Error *error) {
    sqlite3_stmt *row = database_query(store->reader, BOARDS(" AND id = ?2 LIMIT 1"),
                                       VALUES(NUMBER(store->player), NUMBER(number)));
    const bool found = next_row(row);
    if (found) read_board(row, board);
    return database_finish(store->reader, row, error) &&
           (found || fail(error, NO_SUCH_BOARD, number));
}

int store_published_number(Store *store, const Board *board) {
    const RulesText rules = rules_write(&board->rules);
    int64_t number;
    Error ignored;
    database_number(store->reader, &number,
                    "SELECT max(id) FROM boards WHERE maze = ?1 AND rules = ?2 AND " IS_LISTED,
                    VALUES(STRING(board->name.text), STRING(rules.text)), &ignored);
    return (int)number;
}

bool store_published_code(Store *store, int number, Text *code, Error *error) {
    return database_read_text(store->reader, "SELECT code FROM boards WHERE id = ?1 AND " IS_LISTED,
                              VALUES(NUMBER(number)), code, error);
}

bool store_published_preview(Store *store, int number, Draft *draft, Error *error) {
    Text code = {0};
    *draft = (Draft){0};
    const bool ok =
        database_read_text(store->reader, "SELECT preview FROM boards WHERE id = ?1 AND " IS_LISTED,
                           VALUES(NUMBER(number)), &code, error) &&
        (!code.length || draft_parse(code.bytes, draft, error));
    text_free(&code);
    return ok;
}
