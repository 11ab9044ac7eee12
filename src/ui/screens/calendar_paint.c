/* Draws the calendar: a month of tiles, and beside it a card for each of the selected day's games.
 */
#include "calendar.h"
#include "copy.h"
#include "daily_marks.h"

enum { CARD_ROWS = 7, CARD_COLUMNS = 28, CARD_GAP = 2, HEADER_ROWS = 2 };

typedef struct {
    Rect area;                   /* of the month, with its name and the names of the weekdays */
    int tile_rows, tile_columns; /* of one day */
    int gap;                     /* rows between the weeks: 1, or 0 where there is no room */
    bool has_cards;
} Layout;

/* The sizes are those that a month of six weeks needs, so that they stay from month to month. */
static Layout lay_out(Rect window) {
    static const Layout sizes[] = {{.tile_rows = 3, .tile_columns = 9, .gap = 1},
                                   {.tile_rows = 2, .tile_columns = 5, .gap = 1},
                                   {.tile_rows = 1, .tile_columns = 5, .gap = 1},
                                   {.tile_rows = 1, .tile_columns = 5},
                                   {.tile_rows = 1, .tile_columns = 3}};
    const Rect room = play_area(window);
    Layout layout = {0};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        layout = sizes[i];
        layout.area.rows = HEADER_ROWS + 6 * (layout.tile_rows + layout.gap) + layout.gap;
        layout.area.columns = 7 * (layout.tile_columns + 1 + layout.gap) - layout.gap + 1;
        layout.has_cards = layout.area.columns + CARD_GAP + CARD_COLUMNS <= room.columns &&
                           room.rows >= 2 * CARD_ROWS + 1;
        if (layout.area.rows <= room.rows && layout.area.columns <= room.columns &&
            (i || layout.has_cards))
            break;
    }
    const int columns = layout.area.columns + (layout.has_cards ? CARD_GAP + CARD_COLUMNS : 0);
    layout.area.top = room.top + MAX(0, room.rows - layout.area.rows) / 2;
    layout.area.left = MAX(0, room.columns - columns) / 2;
    return layout;
}

static Rect tile_at(const Layout *layout, int place) {
    return (Rect){layout->area.top + HEADER_ROWS + layout->gap +
                      place / 7 * (layout->tile_rows + layout->gap),
                  layout->area.left + 1 + place % 7 * (layout->tile_columns + 1 + layout->gap),
                  layout->tile_rows, layout->tile_columns};
}

static bool is_late(const Daily *daily) {
    return daily->record.standing == DAILY_LATE;
}

static Style result_style(const Daily *daily) {
    return is_late(daily) ? STYLE_ICE : STYLE_GOAL;
}

/* Stars that were won later are in brackets. */
static Label stars_of(const Daily *daily, int stars) {
    Label label;
    PRINT(label.text, is_late(daily) ? "(%s)" : "%s", stars_in(stars, "★").text);
    return label;
}

static Label result_label(const Daily *daily) {
    Label label = {""};
    if (daily->record.solved) label = stars_of(daily, daily->record.stars);
    else if (daily->day <= today()) PRINT(label.text, "%s", daily->record.actions ? "…" : "·");
    return label;
}

static void paint_selection(Ui *ui, const Layout *layout, Rect tile) {
    const Look look = LOOK_WITH(STYLE_PLAYER, BOLD);
    if (layout->gap)
        put_box(ui, (Rect){tile.top - 1, tile.left - 1, tile.rows + 2, tile.columns + 2}, NULL,
                STYLE_PLAYER, false);
    else {
        put_text(ui, tile.top, tile.left - 1, 1, "[", look);
        put_text(ui, tile.top, tile.left + tile.columns, 1, "]", look);
    }
    set_cursor(ui, tile.top, tile.left);
}

static void paint_tile(Ui *ui, Rect tile, const Daily *daily) {
    const bool is_today = daily->day == today();
    const Label result = result_label(daily);
    Look look = daily->record.solved   ? badge_look(ui, result_style(daily))
                : daily->day > today() ? LOOK(STYLE_FADED)
                : is_today             ? LOOK_WITH(STYLE_ACCENT, BOLD)
                                       : LOOK(STYLE_PLAIN);
    char number[32];
    for (int i = 0; daily->record.solved && i < tile.rows * tile.columns; i++)
        put_glyph(ui, tile.top + i / tile.columns, tile.left + i % tile.columns, ' ', look);
    PRINT(number, "%2d", date_of_day(daily->day).day);
    if (tile.rows == 1) {
        put_text(ui, tile.top, tile.left, 2, number, look);
        /* What does not fit is shown as one star. */
        const int room = tile.columns - 2;
        const Label shown = text_width(result.text) <= room ? result
                            : room > 1                      ? stars_of(daily, 1)
                                                            : (Label){"★"};
        put_text(ui, tile.top, tile.left + 2, room, shown.text, look);
        return;
    }
    put_centred(ui, tile.top, tile, trim(number), look);
    if (!daily->record.solved && !is_today) look = LOOK(STYLE_DIM);
    put_centred(ui, tile.top + 1, tile, is_today && !daily->record.solved ? "today" : result.text,
                look);
    if (tile.rows > 2 && daily->record.solved)
        put_centred(ui, tile.top + 2, tile, time_label(daily->record.time, false).text, look);
}

static void paint_month_name(Ui *ui, Calendar *calendar, Rect area) {
    enum { ARROW_COLUMNS = 3, NAME_COLUMNS = 18 };
    const DailyMonth *month = calendar_month(calendar);
    const int left = area.left + (area.columns - NAME_COLUMNS) / 2;
    const bool has_later = add_months(month->days->day, 1) <= today();
    calendar->earlier = (Rect){area.top, left - ARROW_COLUMNS, 1, ARROW_COLUMNS};
    calendar->later = (Rect){area.top, left + NAME_COLUMNS, has_later, ARROW_COLUMNS};
    put_centred(ui, area.top, area, month_in_words(calendar->selected).text,
                LOOK_WITH(STYLE_ACCENT, BOLD));
    put_centred(ui, area.top, calendar->earlier, "‹", LOOK_WITH(STYLE_PLAIN, BOLD));
    if (has_later) put_centred(ui, area.top, calendar->later, "›", LOOK_WITH(STYLE_PLAIN, BOLD));
}

static void paint_month(Ui *ui, Calendar *calendar, const Layout *layout) {
    const DailyMonth *month = calendar_month(calendar);
    const int64_t first = month->days->day;
    paint_month_name(ui, calendar, layout->area);
    for (int i = 0; i < 7; i++) {
        char name[4];
        put_centred(ui, layout->area.top + 1, tile_at(layout, i),
                    PRINT(name, "%.3s", WEEKDAY_NAMES[i]), LOOK(STYLE_DIM));
    }
    for (int i = 0; i < days_in_month(date_of_day(first)); i++)
        paint_tile(ui, calendar->days[i] = tile_at(layout, weekday_of(first) + i), &month->days[i]);
    paint_selection(ui, layout, calendar->days[calendar->selected - first]);
}

static void paint_card(Ui *ui, Rect box, const Daily *daily, bool selected) {
    const Rect inside = {box.top + 1, box.left + 1, box.rows - 2, box.columns - 2};
    const Level level = level_of_the_day(daily->mode, daily->day);
    const bool solved = daily->record.solved;
    char text[64];
    PRINT(text, "%s%s", selected ? "› " : "", daily->mode == MODE_PUZZLE ? "Puzzle" : "Maze");
    put_box(ui, box, text, selected ? STYLE_PLAYER : STYLE_DIM, false);
    put_centred(ui, inside.top, inside, level.name, LOOK_WITH(STYLE_PLAIN, BOLD));
    PRINT(text, "%s%s%s", solved ? result_label(daily).text : "", solved ? " " : "",
          daily_state(daily));
    put_centred(ui, inside.top + 1, inside, text, LOOK(solved ? result_style(daily) : STYLE_PLAIN));
    const bool has_marks = *daily->record.marks.text;
    if (has_marks)
        paint_marks(ui, inside.top + 2,
                    inside.left + (inside.columns - marks_width(&daily->record.marks)) / 2,
                    &daily->record.marks);
    put_paragraph(ui,
                  (Rect){inside.top + 2 + has_marks, inside.left, 3 - has_marks, inside.columns},
                  solved ? daily_figures(&daily->record).text : level.text, LOOK(STYLE_DIM));
}

static void paint_cards(Ui *ui, Calendar *calendar, const Layout *layout) {
    const Rect month = layout->area;
    const int spare = month.rows - 2 * CARD_ROWS > HEADER_ROWS;
    Rect card = {MAX(1, month.top - (month.rows <= 2 * CARD_ROWS ? 3 : 0)),
                 month.left + month.columns + CARD_GAP, CARD_ROWS, CARD_COLUMNS};
    put_centred(ui, card.top, card, day_in_words(calendar->selected).text,
                LOOK_WITH(STYLE_ACCENT, BOLD));
    card.top += 1 + spare;
    for (size_t i = 0; i < COUNT(calendar->cards); i++, card.top += CARD_ROWS) {
        const Daily *daily = calendar_selection(calendar, &calendar->month[i]);
        paint_card(ui, calendar->cards[i] = card, daily, daily->mode == calendar->mode);
    }
    if (card.top + 3 > month.top + month.rows) return;
    put_centred(ui, card.top + 1, card, "★ on the day  (★) later", LOOK(STYLE_DIM));
    put_centred(ui, card.top + 2, card, "… begun  · not played", LOOK(STYLE_DIM));
}

static void paint_footer(Ui *ui, const Calendar *calendar, bool has_cards) {
    const Daily *daily = calendar_selection(calendar, calendar_month(calendar));
    const bool solved = daily->record.solved, unicode = ui_capabilities(ui)->unicode;
    char text[128];
    if (!has_cards) PRINT(text, "%s: %s.", day_write(daily->day).text, daily_state(daily));
    else if (solved) PRINT(text, "Playing it again is practice, and this result stands.");
    else if (daily->day < today())
        PRINT(text, "A past day can be played, but enters no table and mends no streak.");
    else PRINT(text, "%s", daily->record.previewed ? "" : "Your first attempt counts.");
    put_message(ui, text, LOOK(STYLE_DIM));
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL, solved ? "practise" : "play"},
        {KEY_CODE_TAB, NULL, calendar->mode == MODE_DAILY ? "puzzles" : "mazes"},
        {TABLES_KEY, NULL, calendar->has_tables ? "tables" : NULL},
        {0, unicode ? "←→↑↓" : "arrows", solved ? NULL : "day"},
        {KEY_CODE_PAGE_UP, "PgUp/Dn", "month"},
        copy_help(ui, solved ? "copy" : NULL),
        {KEY_CODE_ESCAPE, NULL, "back"},
        command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
}

void paint_calendar(Ui *ui, void *context) {
    Calendar *calendar = context;
    const DailyMonth *month = calendar_month(calendar);
    const Layout layout = lay_out(ui_window(ui));
    char title[32], fields[64];
    calendar->cards[0] = calendar->cards[1] = (Rect){0};
    paint_month(ui, calendar, &layout);
    if (layout.has_cards) paint_cards(ui, calendar, &layout);
    PRINT(fields, "%d of %d solved", month->solved, month->count);
    if (calendar->streak) PRINT_MORE(fields, "   streak %d", calendar->streak);
    put_heading(ui, PRINT(title, "Calendar of %ss", daily_noun(calendar->mode)), fields);
    paint_footer(ui, calendar, layout.has_cards);
}
