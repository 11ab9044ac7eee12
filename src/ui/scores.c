/* The score tables, for the screen and for the scores command. */
#include "match.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_NAME_COLUMNS = 40, FIGURE_COLUMNS = 28, PRINTED_COLUMNS = 80 };

typedef struct {
    Table table;
    size_t count;
    Score rows[TABLE_ROWS + 1];
    int longest_name, longest_marks;
} Listing;

static bool is_shared(Table table) {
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
    return marks[score->hinted + 2 * score->hand];
}

/* Where room is short the head is cut, for the tail is what tells two rows of one maze apart. */
typedef struct {
    char head[160], tail[100];
} Name;

static Name name_of(Table table, const Score *score) {
    Name name = {"", ""};
    if (!is_shared(table))
        PRINT(name.head, "%s", table == TABLE_OTHERS ? score->maze : score->title);
    else if (score->place > PLACES_COUNTED) PRINT(name.head, "... %s", score->player);
    else PRINT(name.head, "%2d. %s", score->place, score->player);
    if (is_shared(table) && score->mine) PRINT(name.tail, " (you)");
    if (table == TABLE_STANDINGS)
        PRINT_MORE(name.tail, ", %d level%s", score->levels, plural((uint64_t)score->levels));
    if (table == TABLE_OTHERS && !same_word(score->rules, "none"))
        PRINT(name.tail, " %s", score->rules);
    return name;
}

static void cut_to(char *text, int columns) {
    if (count_characters(text) <= columns) return;
    const char *at = text, *const end = text + strlen(text);
    for (int kept = 1; kept < columns; kept++) utf8_next(&at, end);
    /* Both fields of a Name have room for this beyond the longest text that they get. */
    memcpy(text + (at - text), "…", sizeof "…");
}

/* In print nothing is cut, since a code is there to be used. A long name gets a line of its own. */
static void add_name(Text *text, Name name, int columns, bool cut) {
    if (cut) {
        cut_to(name.head, MAX(columns / 2, columns - count_characters(name.tail)));
        cut_to(name.tail, columns - count_characters(name.head));
    }
    const int width = count_characters(name.head) + count_characters(name.tail);
    text_addf(text, "%s%s%s%s%*s", name.head,
              width > PRINTED_COLUMNS && *name.tail && !cut ? "\n" : "", name.tail,
              width > columns ? "\n" : "", width > columns ? columns : columns - width, "");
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
                      bool cut) {
    columns = MAX(columns, count_characters(title));
    text_addf(text, "%s#%-*s %5s %6s %5s %8s\n", text->length ? "\n" : "", columns, title, "Stars",
              "Steps", "Par", "Time");
    for (const Score *score = listing->rows; score < listing->rows + listing->count; score++) {
        add_name(text, name_of(listing->table, score), columns, cut);
        text_addf(text, " %5d %6u %5u %8s%s\n", score->stars, (unsigned)score->steps,
                  (unsigned)score->par, time_label(score->time, true).text, marks_of(score));
    }
}

bool scores_describe(Store *store, Store *shared, const char *pack, int window, Text *text,
                     Error *error) {
    const Level daily = level_daily(today());
    char day[96];
    const struct {
        const char *title;
        Table table;
    } tables[] = {{PRINT(day, "Everyone: daily maze of %s", daily.id), TABLE_DAY},
                  {"Everyone: campaign", TABLE_STANDINGS},
                  {"Campaign", TABLE_LEVELS},
                  {"Daily mazes", TABLE_DAYS},
                  {"Endless", TABLE_ENDLESS},
                  {"By code, latest first", TABLE_OTHERS}};
    Listing *listings = allocate(COUNT(tables), sizeof *listings, error);
    const int room = (window ? window : PRINTED_COLUMNS) - FIGURE_COLUMNS;
    int columns = USUAL_NAME_COLUMNS;
    bool ok = listings;
    for (size_t i = 0; ok && i < COUNT(tables); i++) {
        const Table table = listings[i].table = tables[i].table;
        Store *source = is_shared(table) ? shared : store;
        ok = !source || store_scores(source, table, table == TABLE_DAY ? daily.id : pack, add_row,
                                     &listings[i], error);
        columns = MAX(columns, listings[i].longest_name);
    }
    /* The tables line up, but for one whose marks need more room than the usual one. */
    columns = MIN(columns, room - count_characters(marks_of(&(Score){.hinted = true})));
    for (size_t i = 0; ok && i < COUNT(tables); i++)
        if (listings[i].count)
            add_table(text, tables[i].title, &listings[i],
                      MIN(columns, room - listings[i].longest_marks), window);
    free(listings);
    if (!text->length) text_add(text, "No scores yet. Finish a maze, and it will be here.\n");
    return ok && text_ok(text, error);
}

void scores_screen(Ui *ui) {
    Text text = {0};
    Error error;
    if (scores_describe(ui->options->store, ui->options->shared, "", MAX(1, ui->window.columns - 2),
                        &text, &error))
        page_through(ui, "Scores", &text);
    else ui_report(ui, &error);
    text_free(&text);
}
