/* The score tables, for the screen and for the scores command. */
#include "match.h"

enum { MOST_ROWS = 40 };

typedef struct {
    Text *text;
    const char *title;
    Table table;
    int rows;
} Listing;

static bool add_row(void *context, const Score *score) {
    Listing *listing = context;
    const bool ranked = listing->table >= TABLE_DAY, total = listing->table == TABLE_STANDINGS;
    char name[256];
    if (!listing->rows)
        text_addf(listing->text, "%s#%-40s %5s %6s %6s %9s\n", listing->text->length ? "\n" : "",
                  listing->title, "Stars", "Steps", "Par", "Time");
    listing->rows++;
    if (ranked) PRINT(name, "%2d. %s%s", listing->rows, score->player, score->mine ? " (you)" : "");
    else PRINT(name, "%s", listing->table == TABLE_CODES ? score->maze : score->title);
    if (total) PRINT_MORE(name, ", %d level%s", score->levels, score->levels == 1 ? "" : "s");
    if (listing->table == TABLE_CODES && !same_word(score->rules, "none"))
        PRINT_MORE(name, " %s", score->rules);
    /* Past the first rows, only the player's own place is shown. */
    if (listing->rows > MOST_ROWS && (!ranked || !score->mine)) return ranked;
    int width = 0;
    for (const char *c = name; *c; c++) width += (*c & 0xc0) != 0x80;
    text_addf(listing->text, width > 40 ? "%s\n%*s" : "%s%*s", name, width > 40 ? 40 : 40 - width,
              "");
    text_addf(listing->text, " %5d %6u %6u %9s%s\n", score->stars, (unsigned)score->steps,
              (unsigned)score->par, time_label(score->time, true).text,
              score->hinted ? " hints" : "");
    return true;
}

bool scores_describe(Store *store, Store *shared, const char *pack, Text *text, Error *error) {
    const Level daily = level_daily(today());
    char day[96];
    Listing listings[] = {{text, PRINT(day, "Everyone: daily maze of %s", daily.id), TABLE_DAY, 0},
                          {text, "Everyone: campaign", TABLE_STANDINGS, 0},
                          {text, "Campaign", TABLE_LEVELS, 0},
                          {text, "Daily mazes", TABLE_DAYS, 0},
                          {text, "Endless", TABLE_ENDLESS, 0},
                          {text, "By code, latest first", TABLE_CODES, 0}};
    for (size_t i = 0; i < COUNT(listings); i++) {
        const Table table = listings[i].table;
        Store *source = table >= TABLE_DAY ? shared : store;
        if (source && !store_scores(source, table, table == TABLE_DAY ? daily.id : pack, add_row,
                                    &listings[i], error))
            return false;
    }
    if (!text->length) text_add(text, "No scores yet. Finish a maze, and it will be here.\n");
    return text_ok(text, error);
}

void scores_screen(Ui *ui) {
    Text text = {0};
    Error error;
    if (scores_describe(ui->options->store, ui->options->shared, "", &text, &error))
        page_through(ui, "Scores", &text);
    else ui_report(ui, &error);
    text_free(&text);
}
