/* The top and bottom rows of a screen: the marks and the heading, the message and the key help. */
#include "ui.h"

#include <string.h>

enum { KEY_GAP = 3, MESSAGE_ROWS = 6, SHORTEST_TITLE = 9 };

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

void put_top_marks(Ui *ui) {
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

void keep_row_visible(Ui *ui, int y) {
    ui->frame.visible_row = y;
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
