/* Text, boxes, and the top and bottom rows of a screen. */
#include "ui.h"

#include <ctype.h>
#include <string.h>

enum { ELLIPSIS = 0x2026, KEY_GAP = 3, MESSAGE_ROWS = 6, SHORTEST_TITLE = 9 };

void keep_row_visible(Ui *ui, int y) {
    ui->frame.visible_row = y;
}

/* Where to cut a text so that it fits. Part of a number, a time or a code would be mistaken for
 * another, so a word with a digit in it is left out whole. A code may also end after a colon, where
 * it is plainly unfinished. */
static const char *end_of_what_fits(const char *text, int columns) {
    const char *at = text, *const end = text + strlen(text), *word = text, *cut = text;
    for (const char *next = at;
         at < end && (columns -= character_width(utf8_next(&next, end))) >= 0; at = next)
        if (*at == ' ') cut = word = next;
        else if (*at == ':' && isalpha((unsigned char)*word)) cut = next;
    for (const char *c = word; at < end && *at != ' ' && *c && *c != ' '; c++)
        if (isdigit((unsigned char)*c)) return cut;
    return at;
}

/* Of the characters with no width, these are no marks. They join or separate others, or choose
 * their form or direction, and terminals disagree on what that does to the columns. */
static bool is_format_character(uint32_t c) {
    return c == 0x61c || c == 0x180e || (c >= 0x2000 && c < 0x2070) || c == 0x20e3 ||
           (c >= 0xfe00 && c < 0xfe10) || c == 0xfeff || (c >= 0xfff0 && c <= 0xffff) ||
           c >= 0xe0000;
}

static void put_mark(Ui *ui, int y, int x, uint32_t mark) {
    if (ui->caps.unicode && !ui->caps.console && rect_contains(ui_window(ui), y, x) &&
        !is_format_character(mark))
        cell_buffer_add_mark(&ui->surface.frame, y, x, mark);
}

int put_text(Ui *ui, int y, int x, int room, const char *text, Look look) {
    room = MIN(room, ui_window(ui).columns - x);
    const bool cut = text_width(text) > room && room > 3;
    const int left = x;
    for (const char *end = end_of_what_fits(text, room - cut); text < end;) {
        const uint32_t c = utf8_next(&text, end);
        if (character_width(c)) put_glyph(ui, y, x, c < ' ' ? '?' : c, look);
        else if (x > left) put_mark(ui, y, x - 1, c);
        x += character_width(c);
    }
    if (cut) put_glyph(ui, y, x++, ELLIPSIS, look);
    return x;
}

int put_field(Ui *ui, int y, int x, int room, const char *text, Look look) {
    return x >= 0 && text_width(text) <= MIN(room, ui_window(ui).columns - x)
               ? put_text(ui, y, x, room, text, look)
               : x;
}

void put_centred(Ui *ui, int y, Rect within, const char *text, Look look) {
    put_text(ui, y, within.left + MAX(0, within.columns - text_width(text)) / 2, within.columns,
             text, look);
}

size_t line_break(const char *text, int columns) {
    const char *at = text, *const end = text + strcspn(text, "\n"), *space = NULL;
    for (int width = 0; at < end;) {
        const char *before = at;
        if (*at == ' ') space = at;
        /* A game's code has no spaces, and is best broken before its rules. */
        if (*at == '+' && !space && at > text) space = at;
        width += character_width(utf8_next(&at, end));
        if (width > columns && before > text) return (size_t)((space ? space : before) - text);
    }
    return (size_t)(end - text);
}

int put_paragraph(Ui *ui, Rect area, const char *text, Look look) {
    int rows = 0;
    for (; *text; rows++) {
        char line[1024];
        const size_t length = line_break(text, area.columns);
        /* The last row that fits gets all the rest, so that it ends in an ellipsis. */
        PRINT(line, "%.*s", (int)(rows + 1 == area.rows ? strcspn(text, "\n") : length), text);
        if (rows < area.rows) put_centred(ui, area.top + rows, area, line, look);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return rows;
}

int put_sentence(Ui *ui, int y, const char *text, Look look) {
    const Rect window = ui_window(ui);
    const Rect area = {y, 0, y < 0 ? 0 : window.rows, window.columns};
    return MAX(y, 0) + MAX(1, put_paragraph(ui, area, text, look));
}

void put_blanks(Ui *ui, Rect area) {
    for (int y = 0; y < area.rows; y++)
        for (int x = 0; x < area.columns; x++)
            put_glyph(ui, area.top + y, area.left + x, ' ', LOOK(STYLE_PLAIN));
}

void put_box(Ui *ui, Rect box, const char *title, Style style, bool filled) {
    const int bottom = box.top + box.rows - 1, right = box.left + box.columns - 1;
    if (filled) put_blanks(ui, box);
    for (int y = box.top; y <= bottom; y++) {
        const bool horizontal = y == box.top || y == bottom;
        for (int x = box.left; x <= right; x += horizontal ? 1 : MAX(1, box.columns - 1)) {
            const char *corner = y == box.top ? (x == right ? "╮" : "╭") : x == right ? "╯" : "╰";
            put_glyph(ui, y, x,
                      first_character(!horizontal                   ? "│"
                                      : x == box.left || x == right ? corner
                                                                    : "─"),
                      LOOK(style));
        }
    }
    char padded[160];
    if (title)
        put_centred(ui, box.top, (Rect){0, box.left + 1, 1, box.columns - 2},
                    PRINT(padded, " %s ", title), LOOK_WITH(STYLE_ACCENT, BOLD));
}

static void add_hot_spot(Ui *ui, Rect rect, int key) {
    if (!key || ui->frame.hot_spot_count == MAX_HOT_SPOTS) return;
    ui->frame.hot_spots[ui->frame.hot_spot_count].rect = rect;
    ui->frame.hot_spots[ui->frame.hot_spot_count++].key = key;
}

static const char UNSAVED_MARK[] = " not saved ";

int unsaved_mark_width(const Ui *ui) {
    return ui->notices.unsaved ? text_width(UNSAVED_MARK) : 0;
}

bool ui_set_mark(Ui *ui, const char *text) {
    char mark[sizeof ui->notices.mark] = "";
    if (*text) PRINT(mark, " %s ", text);
    if (strcmp(mark, ui->notices.mark) == 0) return false;
    memcpy(ui->notices.mark, mark, sizeof mark);
    return true;
}

int top_marks_width(const Ui *ui) {
    return unsaved_mark_width(ui) + text_width(ui->notices.mark);
}

void put_marks(Ui *ui) {
    put_text(ui, 0, 0, unsaved_mark_width(ui), UNSAVED_MARK,
             LOOK_WITH(STYLE_DANGER, REVERSE | BOLD));
    put_text(ui, 0, unsaved_mark_width(ui), text_width(ui->notices.mark), ui->notices.mark,
             LOOK_WITH(STYLE_HINT, REVERSE));
}

/* Drops fields from the end until the rest fit. The first field always stays. */
static char *drop_fields(char *fields, int columns) {
    for (size_t at = strlen(fields); at > 2 && text_width(fields) > columns; at--)
        if (fields[at - 1] == ' ' && fields[at - 2] == ' ' && fields[at - 3] != ' ')
            fields[at - 2] = '\0';
    return fields;
}

void put_heading(Ui *ui, const char *left, const char *fields) {
    char kept[256];
    const char *right = drop_fields(PRINT(kept, "%s", fields), ui_window(ui).columns);
    const int columns = ui_window(ui).columns, width = text_width(right),
              x = MAX(0, columns - width - 1);
    const int mark = top_marks_width(ui), room = x - mark - (width ? 3 : 1);
    if (room >= MIN(text_width(left), SHORTEST_TITLE))
        put_text(ui, 0, mark + 1, room, left, LOOK_WITH(STYLE_ACCENT, BOLD));
    put_text(ui, 0, x, columns, right, LOOK(STYLE_PLAIN));
}

void put_message(Ui *ui, const char *text, Look look) {
    if (ui->notices.keys_left) {
        text = ui->notices.notice.text;
        look = LOOK_WITH(STYLE_GOAL, BOLD);
    }
    if (!text || !*text || ui_window(ui).rows < 4) return;
    Rect area = {0, 1, 0, ui_window(ui).columns - 2};
    area.rows =
        MIN(put_paragraph(ui, area, text, look), clamp(ui_window(ui).rows / 4, 1, MESSAGE_ROWS));
    area.top = ui_window(ui).rows - 1 - area.rows;
    if (ui->frame.visible_row >= area.top) area.top = 1;
    put_blanks(ui, (Rect){area.top, 0, area.rows, ui_window(ui).columns});
    put_paragraph(ui, area, text, look);
}

static int entry_width(const KeyHelp *entry) {
    return entry->action ? text_width(entry->label ? entry->label : name_of_key(entry->key).text) +
                               1 + text_width(entry->action)
                         : 0;
}

/* The entries move closer together before one of them is left out. */
static int gap_between(const KeyHelp *keys, size_t count, int room) {
    for (size_t i = 0; i < count; i++) room -= keys[i].action ? entry_width(&keys[i]) + KEY_GAP : 0;
    return room + KEY_GAP > 0 ? KEY_GAP : KEY_GAP - 1;
}

void put_key_help(Ui *ui, int x, const KeyHelp *keys, size_t count) {
    const int y = ui_window(ui).rows - 1, columns = ui_window(ui).columns;
    const int gap = gap_between(keys, count, columns - x);
    if (y < 1) return;
    put_blanks(ui, (Rect){y, x, 1, columns - x});
    for (size_t i = 0; i < count; i++) {
        const KeyHelp *entry = &keys[i];
        const int width = entry_width(entry),
                  kept = i + 1 < count ? entry_width(&keys[count - 1]) + gap : 0;
        if (!width || x + width + kept >= columns) continue;
        add_hot_spot(ui, (Rect){y, x, 1, width}, entry->key);
        x = put_text(ui, y, x, columns, entry->label ? entry->label : name_of_key(entry->key).text,
                     LOOK(STYLE_PLAIN));
        x = put_text(ui, y, x + 1, columns, entry->action, LOOK(STYLE_DIM)) + gap;
    }
}

KeyHelp command_help(const Ui *ui, int command, const char *action) {
    const int key = ui->options.settings->keys[command][0];
    return (KeyHelp){key, NULL, key ? action : NULL};
}
