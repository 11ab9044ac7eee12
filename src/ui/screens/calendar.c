/* The calendar of daily games: moving among the days, and playing one. */
#include "calendar.h"
#include "club_tables.h"
#include "copy.h"

static void load(Calendar *calendar, Store *store) {
    const Daily todays = daily_load(store, calendar->mode, today());
    daily_month_load(store, MODE_DAILY, calendar->selected, &calendar->month[0]);
    daily_month_load(store, MODE_PUZZLE, calendar->selected, &calendar->month[1]);
    calendar->streak = daily_streak(store, &todays);
}

static void select_day(Calendar *calendar, int64_t day) {
    calendar->selected = MAX(FIRST_DAILY_DAY, MIN(day, today()));
}

/* A click selects, and a click on what is selected plays: then this is true. */
static bool handle_click(Calendar *calendar, Input input) {
    const DailyMonth *month = calendar_month(calendar);
    const int64_t day = calendar->selected;
    const Mode mode = calendar->mode;
    bool hit = false;
    for (int i = 0; i < month->count; i++)
        if (rect_contains(calendar->days[i], input.y, input.x)) {
            calendar->selected = month->days[i].day;
            hit = true;
        }
    for (size_t i = 0; i < COUNT(calendar->cards); i++)
        if (rect_contains(calendar->cards[i], input.y, input.x)) {
            calendar->mode = calendar->month[i].days->mode;
            hit = true;
        }
    if (rect_contains(calendar->earlier, input.y, input.x))
        select_day(calendar, add_months(day, -1));
    if (rect_contains(calendar->later, input.y, input.x)) select_day(calendar, add_months(day, 1));
    return hit && calendar->selected == day && calendar->mode == mode;
}

/* True if the key asks to play the selected day. */
static bool handle_key(Screens *screens, Calendar *calendar, Input input) {
    static const int days_by_arrow[ARROWS] = {-7, 1, 7, -1};
    Ui *ui = screens->ui;
    const Arrow arrow = ui_arrow(ui, input);
    const Daily *daily = calendar_selection(calendar, calendar_month(calendar));
    if (arrow != NO_ARROW) select_day(calendar, daily->day + days_by_arrow[arrow]);
    else if (input.key == KEY_CODE_PAGE_UP) select_day(calendar, add_months(daily->day, -1));
    else if (input.key == KEY_CODE_PAGE_DOWN) select_day(calendar, add_months(daily->day, 1));
    else if (input.key == KEY_CODE_HOME || input.key == KEY_CODE_END) select_day(calendar, today());
    else if (input.key == KEY_CODE_TAB)
        calendar->mode = calendar->mode == MODE_DAILY ? MODE_PUZZLE : MODE_DAILY;
    else if (is_copy_key(ui, input) && daily->record.solved)
        copy_share_line(screens, offer_daily_line(screens, daily).text);
    else if (input.key == TABLES_KEY && calendar->has_tables)
        day_tables_screen(screens, daily->day);
    else if (ui_command(ui, &input) == COMMAND_QUIT && input.key != KEY_CODE_ESCAPE) ui_quit(ui);
    return input.key == KEY_CODE_ENTER || input.key == ' ';
}

bool calendar_screen(Screens *screens, Mode mode, int64_t day) {
    Store *store = screens->player->store;
    Calendar calendar = {.mode = mode, .selected = day, .has_tables = screens->player->shared};
    store_flush(store);
    for (;;) {
        load(&calendar, store);
        const Input input = ui_next_input(screens->ui, paint_calendar, &calendar, NEVER);
        if (input.kind == INPUT_QUIT || input.key == KEY_CODE_ESCAPE) return false;
        if (input.kind == INPUT_CLICK ? !handle_click(&calendar, input)
                                      : !handle_key(screens, &calendar, input))
            continue;
        const StartRequest start = daily_request(calendar.mode, calendar.selected);
        /* A win leads back here, where it now shows. Whoever leaves the game wants the title. */
        if (play_screens(screens, &start) &&
            !daily_load(store, calendar.mode, calendar.selected).record.solved)
            return true;
    }
}
