/* The score tables of games, and the page that has every table. */
#include "table.h"

#include <mazeplay/base/date.h>
#include <mazeplay/formats/replay.h>
#include <mazeplay/modes/progress.h>
#include <mazeplay/store/clock.h>

#include <stdlib.h>
#include <string.h>

enum { MIN_NAME_COLUMNS = 40, FIGURE_COLUMNS = 28, PRINTED_COLUMNS = 80 };

typedef struct {
    Store *store;
    ScoreTable table;
    size_t count;
    Score scores[TABLE_ROWS + 1];
    int longest_name, longest_marks;
} TableRows;

static bool is_shared(ScoreTable table) {
    return table >= TABLE_DAY;
}

static const char *marks_of(const Score *score) {
    static const char *const marks[] = {"",        "hints",         "too fast", "hints, too fast",
                                        "program", "hints, program"};
    return marks[score->hinted + 2 * score->origin];
}

static int marks_width(const Score *score) {
    return *marks_of(score) ? 1 + text_width(marks_of(score)) : 0;
}

/* Where room is short the head is cut first, since the tail is what tells two rows apart. */
typedef struct {
    char head[sizeof(ShortCode) + 4], tail[100];
} RowName;

static RowName row_name(ScoreTable table, const Score *score) {
    RowName name = {"", ""};
    if (!is_shared(table))
        PRINT(name.head, "%s",
              table == TABLE_OTHERS ? code_with_rules(score->maze, score->rules).text
                                    : score->title);
    else PRINT(name.head, "%s", placed_name(score->place, score->player, false).text);
    if (is_shared(table) && score->mine) PRINT(name.tail, YOU_SUFFIX);
    if (table == TABLE_STANDINGS)
        PRINT_MORE(name.tail, ", %d level%s", score->levels, plural((uint64_t)score->levels));
    return name;
}

static void cut_to(char *text, int columns) {
    if (text_width(text) <= MAX(columns, 0)) return;
    const char *at = text, *const end = text + strlen(text);
    for (const char *next = at; (columns -= character_width(utf8_next(&next, end))) > 0;) at = next;
    /* Both fields of a RowName have room for this beyond the longest text that they get. */
    memcpy(text + (at - text), "…", sizeof "…");
}

/* A packed board takes a bit or two for each cell, so the size in its name rules out a long code
 * without reading the run. */
static bool may_be_short(const char *drawn_name, size_t longest) {
    char *cross;
    const uint64_t width = strtoul(drawn_name + strlen(DRAWN_PREFIX), &cross, 10);
    return *cross && width * strtoul(cross + 1, NULL, 10) / 6 < longest;
}

char *score_code(Store *store, const Score *score, size_t longest, Error *error) {
    Text run = {0};
    Draft draft = {0};
    char *code = is_drawn_name(score->maze) && may_be_short(score->maze, longest) &&
                         store_run_text(store, score->id, &run, error) &&
                         replay_draft(text_string(&run), run.length, &draft, error)
                     ? draft_code(&draft, error)
                     : NULL;
    draft_free(&draft);
    text_free(&run);
    if (code && strlen(code) <= longest) return code;
    free(code);
    return copy_string(code_with_rules(score->maze, score->rules).text, error);
}

/* A player wants to copy a code, so it is printed whole. In a window a code that has to be cut is
 * added to `whole_codes`. */
static void add_row(const TableWriter *writer, const TableRows *rows, const Score *score,
                    Text *whole_codes) {
    const int width = table_is_narrow(writer) ? writer->layout.window : writer->name_width;
    RowName name = row_name(rows->table, score);
    char line[sizeof name];
    Error ignored;
    char *code = rows->table == TABLE_OTHERS
                     ? score_code(rows->store, score, LONGEST_SHOWN_CODE, &ignored)
                     : NULL;
    if (writer->layout.window) {
        if (code) PRINT(name.head, "%.*s", (int)sizeof(ShortCode), code);
        if (code && text_width(name.head) > width) text_addf(whole_codes, "%s\n", code);
        cut_to(name.head, MAX(width / 2, width - text_width(name.tail)));
        cut_to(name.tail, width - text_width(name.head));
    }
    const Label cells[] = {number_label(score->stars), number_label(score->steps),
                           score->par == NO_PAR ? (Label){"-"} : number_label(score->par),
                           time_label(score->time, true)};
    table_add_row(writer,
                  code && !writer->layout.window ? code : PRINT(line, "%s%s", name.head, name.tail),
                  cells, marks_of(score));
    free(code);
}

static bool collect_row(void *context, const Score *score) {
    TableRows *rows = context;
    const RowName name = row_name(rows->table, score);
    rows->longest_name = MAX(rows->longest_name, text_width(name.head) + text_width(name.tail));
    rows->longest_marks = MAX(rows->longest_marks, marks_width(score));
    rows->scores[rows->count++] = *score;
    return rows->count < (size_t)TABLE_ROWS + is_shared(rows->table);
}

static void add_table(Text *text, TableLayout layout, const char *title, const TableRows *rows,
                      int name_width, Text *whole_codes) {
    TableWriter writer = {
        text, layout, name_width, {{"Stars", 5}, {"Steps", 6}, {"Par", 5}, {"Time", 8}}};
    table_begin(&writer, title);
    for (size_t i = 0; i < rows->count; i++) add_row(&writer, rows, &rows->scores[i], whole_codes);
}

bool shared_table_describe(Store *shared, ScoreTable table, const char *subject, const char *title,
                           TableLayout layout, Text *text, Error *error) {
    const int room = (layout.window ? layout.window : PRINTED_COLUMNS) - FIGURE_COLUMNS;
    TableRows *rows = allocate(1, sizeof *rows, error);
    if (!rows) return false;
    rows->table = table;
    const bool ok = store_scores(shared, table, subject, collect_row, rows, error);
    if (ok && rows->count)
        add_table(text, layout, title, rows,
                  MIN(MAX(MIN_NAME_COLUMNS, rows->longest_name), room - rows->longest_marks), NULL);
    free(rows);
    return ok && text_ok(text, error);
}

bool day_tables_describe(Store *shared, int64_t day, TableLayout layout, Text *text, Error *error) {
    const DateText date = day_write(day);
    char title[64];
    if (!shared_table_describe(shared, TABLE_DAY, date.text,
                               PRINT(title, DAY_TITLE, "maze", date.text), layout, text, error) ||
        !shared_table_describe(shared, TABLE_PUZZLE_DAY, date.text,
                               PRINT(title, DAY_TITLE, "puzzle", date.text), layout, text, error))
        return false;
    add_descents(shared, date.text, layout, text);
    if (!text->length) text_addf(text, "Nobody has a result for %s.\n", date.text);
    return text_ok(text, error);
}

bool scores_describe(Store *store, Store *shared, const Pack *pack, TableLayout layout, Text *text,
                     Error *error) {
    const Level daily = level_daily(today());
    char day[96], puzzle[96];
    const struct {
        const char *title;
        ScoreTable table;
    } tables[] = {{PRINT(day, DAY_TITLE, "maze", daily.id), TABLE_DAY},
                  {PRINT(puzzle, DAY_TITLE, "puzzle", daily.id), TABLE_PUZZLE_DAY},
                  {"Everyone: campaign", TABLE_STANDINGS},
                  {"Campaign", TABLE_LEVELS},
                  {"Daily mazes", TABLE_DAYS},
                  {"Daily puzzles", TABLE_PUZZLES},
                  {"Endless", TABLE_ENDLESS},
                  {"By code, latest first", TABLE_OTHERS}};
    TableRows *all_rows = allocate(COUNT(tables), sizeof *all_rows, error);
    const int room = (layout.window ? layout.window : PRINTED_COLUMNS) - FIGURE_COLUMNS;
    int columns = MIN_NAME_COLUMNS;
    Text whole_codes = {0};
    bool ok = all_rows;
    for (size_t i = 0; ok && i < COUNT(tables); i++) {
        const ScoreTable table = all_rows[i].table = tables[i].table;
        Store *source = all_rows[i].store = is_shared(table) ? shared : store;
        ok = !source ||
             (is_shared(table)
                  ? store_scores(source, table, daily.id, collect_row, &all_rows[i], error)
                  : scores_with_pack(source, table, pack, collect_row, &all_rows[i], error));
        columns = MAX(columns, all_rows[i].longest_name);
    }
    /* The tables line up with each other, except one whose marks are longer than "hints". */
    columns = MIN(columns, room - marks_width(&(Score){.hinted = true}));
    for (size_t i = 0; ok && i < COUNT(tables); i++)
        if (all_rows[i].count)
            add_table(text, layout, tables[i].title, &all_rows[i],
                      MIN(columns, room - all_rows[i].longest_marks), &whole_codes);
    free(all_rows);
    descents_describe(store, shared, layout, text);
    ratings_describe(shared ? shared : store, layout, text);
    /* The pager wraps these, and a code that was copied with line ends in it is still accepted. */
    if (whole_codes.length) text_addf(text, "\n#Whole codes\n%s", whole_codes.bytes);
    ok = ok && text_ok(&whole_codes, error);
    text_free(&whole_codes);
    if (!text->length) text_add(text, "No scores yet. Finish a maze, and it will be here.\n");
    return ok && text_ok(text, error);
}
