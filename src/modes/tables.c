/* The score tables, as text. */
#include "flow.h"

#include <mazeplay/formats/replay.h>
#include <mazeplay/modes/descent.h>
#include <mazeplay/modes/race.h>

#include <stdlib.h>
#include <string.h>

enum { USUAL_NAME_COLUMNS = 40, FIGURE_COLUMNS = 28, PRINTED_COLUMNS = 80 };

typedef struct {
    Store *store;
    ScoreTable table;
    size_t count;
    Score rows[TABLE_ROWS + 1];
    int longest_name, longest_marks;
} Listing;

static bool is_shared(ScoreTable table) {
    return table >= TABLE_DAY;
}

/* Printing has no locale to ask for widths. */
static int count_characters(const char *text) {
    int count = 0;
    for (; *text; text++) count += (*text & 0xc0) != 0x80;
    return count;
}

static const char *marks_of(const Score *score) {
    static const char *const marks[] = {
        "", " hints", " too fast", " hints, too fast", " program", " hints, program"};
    return marks[score->hinted + 2 * score->origin];
}

/* Where room is short the head is cut, for the tail is what tells two rows apart. */
typedef struct {
    char head[sizeof(ShortCode) + 4], tail[100];
} Name;

static Name name_of(ScoreTable table, const Score *score) {
    Name name = {"", ""};
    if (!is_shared(table))
        PRINT(name.head, "%s",
              table == TABLE_OTHERS ? code_with_rules(score->maze, score->rules).text
                                    : score->title);
    else PRINT(name.head, "%s", placed_name(score->place, score->player).text);
    if (is_shared(table) && score->mine) PRINT(name.tail, " (you)");
    if (table == TABLE_STANDINGS)
        PRINT_MORE(name.tail, ", %d level%s", score->levels, plural((uint64_t)score->levels));
    return name;
}

static void cut_to(char *text, int columns) {
    if (count_characters(text) <= columns) return;
    const char *at = text, *const end = text + strlen(text);
    for (int kept = 1; kept < columns; kept++) utf8_next(&at, end);
    /* Both fields of a Name have room for this beyond the longest text that they get. */
    memcpy(text + (at - text), "…", sizeof "…");
}

/* A name that is too long gets a line of its own. */
static void add_name(Text *text, const char *head, const char *tail, int columns) {
    const int width = count_characters(head) + count_characters(tail);
    text_addf(text, "%s%s%s%*s", head, tail, width > columns ? "\n" : "",
              width > columns ? columns : columns - width, "");
}

/* A packed board takes a bit or two for each cell, so its name says whether it can be short. */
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

/* A code is there to be used. In print it is whole, and on the screen it is whole in `spare` if it
 * had to be cut. */
static void add_label(Text *text, const Listing *listing, const Score *score, int columns,
                      Text *spare) {
    Name name = name_of(listing->table, score);
    Error error;
    char *code = listing->table == TABLE_OTHERS
                     ? score_code(listing->store, score, LONGEST_SHOWN_CODE, &error)
                     : NULL;
    if (code && spare) {
        PRINT(name.head, "%.*s", (int)sizeof(ShortCode), code);
        if (count_characters(name.head) > columns) text_addf(spare, "%s\n", code);
    }
    if (spare) {
        cut_to(name.head, MAX(columns / 2, columns - count_characters(name.tail)));
        cut_to(name.tail, columns - count_characters(name.head));
    }
    add_name(text, code && !spare ? code : name.head, name.tail, columns);
    free(code);
}

static bool add_row(void *context, const Score *score) {
    Listing *listing = context;
    const Name name = name_of(listing->table, score);
    listing->longest_name =
        MAX(listing->longest_name, count_characters(name.head) + count_characters(name.tail));
    listing->longest_marks = MAX(listing->longest_marks, count_characters(marks_of(score)));
    listing->rows[listing->count++] = *score;
    return listing->count < (size_t)TABLE_ROWS + is_shared(listing->table);
}

static void add_table(Text *text, const char *title, const Listing *listing, int columns,
                      int window, Text *spare) {
    const char *gap = stacks_names(window) ? "\n " : " ";
    columns = stacks_names(window) ? window : MAX(columns, count_characters(title));
    text_addf(text, "%s%s%-*s%s%5s %6s %5s %8s\n", text->length ? "\n" : "", spare ? "#" : "",
              columns, title, gap, "Stars", "Steps", "Par", "Time");
    for (const Score *score = listing->rows; score < listing->rows + listing->count; score++) {
        add_label(text, listing, score, columns, spare);
        char par[16] = "-";
        if (score->par != NO_PAR) PRINT(par, "%u", (unsigned)score->par);
        text_addf(text, "%s%5d %6u %5s %8s%s\n", gap, score->stars, (unsigned)score->steps, par,
                  time_label(score->time, true).text, marks_of(score));
    }
}

bool scores_describe(Store *store, Store *shared, const Pack *pack, int window, Text *text,
                     Error *error) {
    const Level daily = level_daily(today());
    char day[96], puzzle[96];
    const struct {
        const char *title;
        ScoreTable table;
    } tables[] = {{PRINT(day, "Everyone: daily maze of %s", daily.id), TABLE_DAY},
                  {PRINT(puzzle, "Everyone: daily puzzle of %s", daily.id), TABLE_PUZZLE_DAY},
                  {"Everyone: campaign", TABLE_STANDINGS},
                  {"Campaign", TABLE_LEVELS},
                  {"Daily mazes", TABLE_DAYS},
                  {"Daily puzzles", TABLE_PUZZLES},
                  {"Endless", TABLE_ENDLESS},
                  {"By code, latest first", TABLE_OTHERS}};
    Listing *listings = allocate(COUNT(tables), sizeof *listings, error);
    const int room = (window ? window : PRINTED_COLUMNS) - FIGURE_COLUMNS;
    int columns = USUAL_NAME_COLUMNS;
    Text spare = {0};
    bool ok = listings;
    for (size_t i = 0; ok && i < COUNT(tables); i++) {
        const ScoreTable table = listings[i].table = tables[i].table;
        Store *source = listings[i].store = is_shared(table) ? shared : store;
        ok = !source || (is_shared(table)
                             ? store_scores(source, table, daily.id, add_row, &listings[i], error)
                             : scores_with_pack(source, table, pack, add_row, &listings[i], error));
        columns = MAX(columns, listings[i].longest_name);
    }
    /* The tables line up, but for one whose marks need more room than the usual one. */
    columns = MIN(columns, room - count_characters(marks_of(&(Score){.hinted = true})));
    for (size_t i = 0; ok && i < COUNT(tables); i++)
        if (listings[i].count)
            add_table(text, tables[i].title, &listings[i],
                      MIN(columns, room - listings[i].longest_marks), window,
                      window ? &spare : NULL);
    free(listings);
    descents_describe(store, shared, window, text);
    ratings_describe(shared ? shared : store, window, text);
    /* Broken over lines, a code is still read. */
    if (spare.length) text_addf(text, "\n#Whole codes\n%s", spare.bytes);
    ok = ok && text_ok(&spare, error);
    text_free(&spare);
    if (!text->length) text_add(text, "No scores yet. Finish a maze, and it will be here.\n");
    return ok && text_ok(text, error);
}
