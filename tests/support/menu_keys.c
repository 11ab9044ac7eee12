/* Works menus by keyboard as a person does: it reads the selected entry from the screen, presses an
 * arrow, and waits until the screen shows the effect. */
#include "child.h"
#include "player.h"

#define KEY_UP "\033[A"
#define KEY_DOWN "\033[B"
#define KEY_RIGHT "\033[C"
#define KEY_LEFT "\033[D"
#define KEY_HOME "\033[H"

/* No menu has more entries than this, and no entry more values. */
enum { MAX_PRESSES = 100 };

typedef struct {
    VTermPos at;    /* of the label's first character */
    char text[400]; /* the label, and the value if there is one */
} SelectedEntry;

/* Reads a row from `at` onwards: to its end, or to the end of the highlight. */
static void read_row(const Player *player, VTermPos at, bool only_highlighted, char *text,
                     size_t size) {
    VTermScreenCell cell;
    size_t length = 0;
    for (; length + 5 < size && vterm_screen_get_cell(player->screen, at, &cell) &&
           (cell.attrs.reverse || !only_highlighted);
         at.col++)
        length += put_cell_text(&cell, text + length);
    text[length] = '\0';
}

/* A frame ends by putting the cursor on the selected label, behind its marker. So this returns
 * false both when there is no menu and when a frame is only partly drawn. */
static bool read_selected(const Player *player, SelectedEntry *entry) {
    char marked[16];
    vterm_state_get_cursorpos(vterm_obtain_state(player->vterm), &entry->at);
    if (entry->at.col < 2) return false;
    read_row(player, (VTermPos){entry->at.row, entry->at.col - 2}, true, marked, sizeof marked);
    read_row(player, entry->at, true, entry->text, sizeof entry->text);
    return (has_prefix(marked, "› ") || has_prefix(marked, "> ")) && *entry->text;
}

static void press_and_await_change(Player *player, const char *key, const char *wanted,
                                   SelectedEntry *entry) {
    const SelectedEntry before = *entry;
    press(player, key);
    AWAIT_UNTIL(player,
                read_selected(player, entry) &&
                    (entry->at.row != before.at.row || strcmp(entry->text, before.text) != 0),
                "the menu stops short of '%s':\n%s", wanted, screen_text(player));
}

static bool has_whole_label(const char *text, const char *label) {
    return has_prefix(text, label) && has_prefix(text + strlen(label), "  ");
}

/* If a visible entry has exactly this label, only that one matches. So "Save" never finds "Save
 * as", whichever comes first. */
static bool is_match(const Player *player, const SelectedEntry *entry, const char *label) {
    int rows, columns;
    char text[sizeof entry->text];
    vterm_get_size(player->vterm, &rows, &columns);
    for (int row = 0; row < rows; row++) {
        read_row(player, (VTermPos){row, entry->at.col}, false, text, sizeof text);
        if (has_whole_label(text, label)) return has_whole_label(entry->text, label);
    }
    return strstr(entry->text, label);
}

static SelectedEntry move_to(Player *player, const char *label) {
    SelectedEntry entry;
    /* The screen may still show a menu that earlier keys have closed. */
    redraw(player);
    AWAIT_UNTIL(player, read_selected(player, &entry), "there is no menu to find '%s' in:\n%s",
                label, screen_text(player));
    for (int presses = 0; !is_match(player, &entry, label); presses++) {
        REQUIRE(presses < MAX_PRESSES, "the menu has no '%s':\n%s", label, screen_text(player));
        press_and_await_change(player, KEY_DOWN, label, &entry);
    }
    return entry;
}

void select_entry(Player *player, const char *label) {
    move_to(player, label);
}

void choose(Player *player, const char *label) {
    move_to(player, label);
    press(player, "\r");
}

/* Returns the start of the value that an entry shows between ‹ and ›. */
static const char *value_of(const SelectedEntry *entry) {
    const char *arrow = strstr(entry->text, "‹") ? "‹" : "<", *found = strstr(entry->text, arrow);
    REQUIRE(found, "'%s' has no value to change", entry->text);
    found += strlen(arrow);
    return found + strspn(found, " ");
}

static bool has_value(const SelectedEntry *entry, const char *value) {
    if (!has_prefix(value_of(entry), value)) return false;
    const char *rest = value_of(entry) + strlen(value);
    rest += strspn(rest, " ");
    return has_prefix(rest, "›") || *rest == '>';
}

void set_entry(Player *player, const char *label, const char *value) {
    SelectedEntry entry = move_to(player, label);
    /* Numbers stop at their limits, so the direction matters. Words count as 0, and wrap around. */
    const char *key =
        strtol(value_of(&entry), NULL, 10) > strtol(value, NULL, 10) ? KEY_LEFT : KEY_RIGHT;
    for (int presses = 0; !has_value(&entry, value); presses++) {
        REQUIRE(presses < MAX_PRESSES, "'%s' cannot be '%s':\n%s", label, value,
                screen_text(player));
        press_and_await_change(player, key, value, &entry);
    }
}

void choose_numbered(Player *player, const char *label) {
    char key[16];
    AWAIT_UNTIL(player, listed_number(screen_text(player), label), "no number before '%s':\n%s",
                label, screen_text(player));
    press(player, PRINT(key, "%d", listed_number(screen_text(player), label)));
}

/* Moves along the road or the side path that is shown, to one of its levels. */
static void move_along(Player *player, const Pack *pack, int level) {
    press(player, KEY_HOME);
    while ((level = pack->links[level].previous) != NO_LEVEL) press(player, KEY_RIGHT);
}

void select_level(Player *player, int number) {
    Pack pack;
    char title[32];
    MUST(pack_load(&pack, NULL, &error));
    const int fork = pack.links[number - 1].fork;
    press(player, KEY_UP);
    if (fork != NO_LEVEL) {
        move_along(player, &pack, fork);
        press(player, KEY_DOWN);
    }
    move_along(player, &pack, number - 1);
    await(player, PRINT(title, "Level %d · ", number));
    pack_free(&pack);
}
