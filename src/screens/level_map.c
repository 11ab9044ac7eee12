/* The map of the campaign, a row for each chapter. */
#include "screen.h"

#include <stdlib.h>

enum { NAME_COLUMNS = 18, LEVEL_COLUMNS = 9, MOST_ACROSS = 6 };

typedef struct {
    const Pack *pack;
    Merit *merits;
    int selected; /* pack->count stands for the endless maze */
    int across, first_row, spacing;
    Spot origin;
} LevelMap;

static bool is_unlocked(const LevelMap *map, int level) {
    return level_is_open(map->pack, map->merits, level);
}

/* The row and column of the level after one at `before`. */
static Spot next_slot(const LevelMap *map, int level, Spot before) {
    if (!level) return (Spot){0, 0};
    return level_starts_chapter(map->pack, level) || before.x + 1 >= map->across
               ? (Spot){before.y + 1, 0}
               : (Spot){before.y, before.x + 1};
}

static Spot slot_of(const LevelMap *map, int level) {
    Spot slot = {0, 0};
    for (int i = 0; i <= level; i++) slot = next_slot(map, i, slot);
    return slot;
}

/* The last level of a row that is not right of `wanted`, or -1. */
static int level_near(const LevelMap *map, Spot wanted) {
    int found = -1;
    Spot slot = {0, 0};
    for (int i = 0; i <= map->pack->count; i++) {
        slot = next_slot(map, i, slot);
        if (slot.y == wanted.y && slot.x <= wanted.x) found = i;
    }
    return found;
}

static void paint_level(Ui *ui, const LevelMap *map, int level, Spot at) {
    const bool open = is_unlocked(map, level), selected = level == map->selected,
               endless = level == map->pack->count;
    const Look look =
        selected ? LOOK_WITH(STYLE_ACCENT, REVERSE | BOLD) : LOOK(open ? STYLE_PLAIN : STYLE_FADED);
    char text[48];
    char merit[24] = " ─  ";
    if (open && !endless)
        PRINT(merit, "%s%s", stars_label(map->merits[level].stars).text,
              map->merits[level].medal ? MEDAL : " ");
    if (endless) PRINT(text, " onward ");
    else PRINT(text, "%3d %s", level + 1, merit);
    put_text(ui, at.y, at.x, LEVEL_COLUMNS, text, look);
    if (selected) park_cursor(ui, at.y, at.x + 1);
    if (selected) put_text(ui, at.y, at.x, 1, "›", look);
    else if (open && !endless) put_text(ui, at.y, at.x + 4, 4, merit, LOOK(STYLE_GOAL));
}

static void paint_caption(Ui *ui, const LevelMap *map) {
    const Pack *pack = map->pack;
    const bool endless = map->selected == pack->count;
    char text[200];
    if (endless) PRINT(text, "Endless: ever deeper, ever larger");
    else PRINT(text, "Level %d: %s", map->selected + 1, pack->levels[map->selected].name);
    if (ui_window(ui).rows >= 16)
        put_centred(ui, ui_window(ui).rows - 3, ui_window(ui), text, LOOK_WITH(STYLE_PLAIN, BOLD));
    const bool open = is_unlocked(map, map->selected);
    if (!open) PRINT(text, "Locked: win level %d first.", level_opener(pack, map->selected) + 1);
    put_message(ui,
                open && !endless && ui_window(ui).rows >= 16 ? pack->levels[map->selected].text
                : open && ui_window(ui).rows >= 16           ? ""
                                                             : text,
                LOOK(STYLE_DIM));
}

static void paint(Ui *ui, void *context) {
    LevelMap *map = context;
    const Pack *pack = map->pack;
    const int names = ui_window(ui).columns >= 60 ? NAME_COLUMNS : 0,
              room = MAX(1, ui_window(ui).rows - (ui_window(ui).rows >= 16 ? 6 : 4));
    map->across = clamp((ui_window(ui).columns - names - 1) / LEVEL_COLUMNS, 1, MOST_ACROSS);
    const int rows = slot_of(map, pack->count).y + 1, row = slot_of(map, map->selected).y;
    map->spacing = 2 * rows - 1 <= room ? 2 : 1;
    map->first_row = clamp(clamp(map->first_row, row - room + 1, row), 0, rows - room);
    map->origin = (Spot){2 + MAX(0, room - rows * map->spacing) / 2,
                         (ui_window(ui).columns - map->across * LEVEL_COLUMNS + names) / 2};

    Spot slot = {0, 0};
    for (int level = 0; level <= pack->count; level++) {
        slot = next_slot(map, level, slot);
        const Spot at = {map->origin.y + (slot.y - map->first_row) * map->spacing,
                         map->origin.x + slot.x * LEVEL_COLUMNS};

        if (slot.y < map->first_row || slot.y >= map->first_row + room) continue;
        if (level_starts_chapter(pack, level))
            put_text(ui, at.y, at.x - names, names - 1,
                     level < pack->count ? pack->levels[level].chapter : "Endless",
                     LOOK(is_unlocked(map, level) ? STYLE_ACCENT : STYLE_FADED));
        paint_level(ui, map, level, at);
    }
    char stars[48];
    put_heading(ui, "Campaign",
                PRINT(stars, MEDAL " %d   ★ %d/%d", total_medals(pack, map->merits),
                      total_stars(pack, map->merits), 3 * pack->count));
    paint_caption(ui, map);
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL, "play"},
                            {KEY_CODE_ESCAPE, NULL, "back"},
                            {0, "arrows", "move"},
                            command_help(ui, COMMAND_QUIT, "quit")};
    put_keys(ui, 1, keys, COUNT(keys));
}

/* True if the input chooses the selected level. */
static bool respond(Ui *ui, LevelMap *map, Input input) {
    const Arrow arrow = ui_arrow(ui, input);
    Spot wanted = slot_of(map, map->selected);
    if (input.kind == INPUT_CLICK && input.y >= map->origin.y && input.x >= map->origin.x) {
        wanted = (Spot){map->first_row + (input.y - map->origin.y) / map->spacing,
                        (input.x - map->origin.x) / LEVEL_COLUMNS};
        const int level = level_near(map, wanted);
        if (level < 0 || slot_of(map, level).x != wanted.x) return false;
        map->selected = level;
        return true;
    }
    wanted.y += (arrow == ARROW_DOWN) - (arrow == ARROW_UP);
    if (level_near(map, wanted) >= 0) map->selected = level_near(map, wanted);
    map->selected =
        clamp(map->selected + (arrow == ARROW_RIGHT) - (arrow == ARROW_LEFT), 0, map->pack->count);
    if (ui_command(ui, &input) == COMMAND_QUIT) ui_leave(ui);
    return input.key == KEY_CODE_ENTER || input.key == ' ';
}

bool level_map_screen(Visit *visit, const Pack *pack) {
    Ui *ui = visit->ui;
    Error error;
    if (ui_is_leaving(ui)) return false;
    LevelMap map = {.pack = pack,
                    .merits = campaign_merits(visit->seat, pack, &error),
                    .across = MOST_ACROSS,
                    .spacing = 1};
    if (!map.merits) {
        ui_report(ui, &error);
        return false;
    }
    map.selected = first_unwon(pack, map.merits);
    bool chosen = false;
    while (!chosen) {
        const Input input = ui_next(ui, paint, &map, NEVER);
        if (input.kind == INPUT_LEAVE || input.key == KEY_CODE_ESCAPE) break;
        chosen = respond(ui, &map, input) && is_unlocked(&map, map.selected);
    }
    free(map.merits);
    if (chosen)
        play_screens(
            visit, &(Wish){.kind = WISH_CAMPAIGN, .pack = pack, .level_number = map.selected + 1});
    return chosen;
}
