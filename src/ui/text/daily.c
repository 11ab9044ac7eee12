/* The Daily list and the calendar, in sentences and in JSON. */
#include "club_tables.h"
#include "json.h"

#include <mazeplay/modes/daily.h>
#include <mazeplay/modes/descent.h>
#include <mazeplay/modes/scores.h>

static void write_day(TextUi *ui, const Daily *daily) {
    const DailyRecord *record = &daily->record;
    JsonWriter writer = json_begin_line(stdout), *const json = &writer;
    json_put_string(json, "date", day_write(daily->day).text);
    json_put_string(json, "mode", MODE_NAMES[daily->mode]);
    json_put_string(json, "name", level_of_the_day(daily->mode, daily->day).name);
    json_put_string(json, "state", daily_state(daily));
    if (record->solved) {
        json_put_int(json, "stars", record->stars);
        json_put_int(json, "steps", record->steps);
        json_put_int(json, "par", record->par);
        json_put_int(json, "time_ms", record->time);
        json_put_bool(json, "hints", record->hinted);
        json_put_bool(json, "program", record->by_program);
        json_put_string(json, "share",
                        daily_result_line(ui->player->store, daily, LINE_IN_ASCII).text);
    }
    end_reply(json, ui);
}

/* A day's id is its index in the month, so its number in the list is its date. */
enum { EARLIER = MAX_MONTH_DAYS, LATER, OTHER_MODE, TABLES };

static int choose_day(TextUi *ui, const DailyMonth *month) {
    const Daily *first = month->days;
    char title[128];
    List list = {.title = PRINT(title, "Daily %ss of %s, %d of %d solved. Each number is a date.",
                                daily_noun(first->mode), month_in_words(first->day).text,
                                month->solved, month->count)};
    for (int i = 0; i < month->count; i++)
        list_add(&list, i, "%s: %s.",
                 first[i].day == today() ? "Today" : WEEKDAY_NAMES[weekday_of(first[i].day)],
                 daily_in_words(&first[i]).text);
    if (first->day > FIRST_DAILY_DAY)
        list_add(&list, EARLIER, "Earlier: %s.", month_in_words(first->day - 1).text);
    if (first->day + month->count <= today())
        list_add(&list, LATER, "Later: %s.", month_in_words(first->day + month->count).text);
    list_add(&list, OTHER_MODE, first->mode == MODE_DAILY ? "Puzzles." : "Mazes.");
    if (ui->player->shared) list_add(&list, TABLES, "Tables. %s", DAY_TABLES_NOTE);
    return list_choose(ui, &list);
}

bool text_calendar(TextUi *ui, Mode mode, int64_t day) {
    DailyMonth month;
    store_flush(ui->player->store);
    for (;;) {
        daily_month_load(ui->player->store, mode, day, &month);
        for (int i = 0; ui->json && i < month.count; i++) write_day(ui, &month.days[i]);
        const int id = ui->json ? NO_CHOICE : choose_day(ui, &month);
        if (id == NO_CHOICE) return false;
        if (id == EARLIER || id == LATER) day = add_months(day, id == LATER ? 1 : -1);
        else if (id == TABLES) day_tables_list(ui, day);
        else if (id == OTHER_MODE) mode = mode == MODE_DAILY ? MODE_PUZZLE : MODE_DAILY;
        else {
            const StartRequest start = daily_request(mode, month.days[id].day);
            if (play_from_menu(ui, &start)) return true;
        }
    }
}

static void list_game(List *list, Store *store, Mode mode, const char *label) {
    const Daily daily = daily_load(store, mode, today());
    const int streak = daily_streak(store, &daily);
    char suffix[32] = "";
    if (streak) PRINT(suffix, " Streak %d.", streak);
    list_add(list, (int)mode, "%s. %s%s", label, daily_note(&daily).text, suffix);
}

/* A game's id is its mode. */
void daily_list(TextUi *ui) {
    enum { CALENDAR = MODE_COUNT };
    Sentence title;
    DescentMenuInfo descent;
    List list = {.title = title.text};
    descent_menu_info_load(ui->player, &descent);
    PRINT(title.text, "Daily games of %s. %.100s", day_in_words(today()).text,
          next_day_text(ui->player).text);
    list_game(&list, ui->player->store, MODE_DAILY, "Maze");
    list_game(&list, ui->player->store, MODE_PUZZLE, "Puzzle");
    list_add(&list, MODE_DESCENT, "Descent. %s", descent.daily_note);
    list_add(&list, CALENDAR, "Calendar. %s", CALENDAR_NOTE);
    if (ui->player->shared) list_add(&list, TABLES, "Tables. %s", DAY_TABLES_NOTE);
    int id;
    do {
        id = list_choose(ui, &list);
        if (id == TABLES) day_tables_list(ui, today());
    } while (id == TABLES || (id == CALENDAR && !text_calendar(ui, MODE_DAILY, today())));
    if (id == MODE_DESCENT)
        play_from_menu(
            ui, &(StartRequest){.kind = START_DESCENT, .descent = {DAILY_DESCENT, .grade = 0}});
    if (id == MODE_DAILY || id == MODE_PUZZLE) {
        const StartRequest start = daily_request((Mode)id, 0);
        play_from_menu(ui, &start);
    }
}
