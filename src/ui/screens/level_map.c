/* The keys and clicks of the campaign screen. */
#include "level_map.h"

#include <stdlib.h>

/* A preview is dealt only after this long without a key, so that a held key scrolls smoothly. */
enum { PREVIEW_DELAY_MS = 50 };

/* Returns the nearest level that starts a chapter, in the direction of `step`. */
static int next_chapter(const LevelMap *map, int level, int step) {
    do level = clamp(level + step, 0, map->pack->count);
    while (!level_starts_chapter(map->pack, level));
    return level;
}

/* Selects the level under a click. Returns true if the click hit the level's marker. */
static bool select_by_click(LevelMap *map, Input input) {
    const RoadMap *road = &map->road;
    if (rect_contains(map->progress_bar, input.y, input.x))
        map->selected =
            (input.x - map->progress_bar.left) * road->count / map->progress_bar.columns;
    if (!rect_contains(road->area, input.y, input.x)) return false;
    const int level = clamp((input.x + road->scroll) / road_map_pitch(road), 0, road->count - 1);
    const ScreenPos marker = road_map_position(road, level);
    map->selected = level;
    return input.y == marker.y && abs(input.x - marker.x) <= 3;
}

/* Returns true if the input asks to play the selected level. */
static bool handle_input(Ui *ui, LevelMap *map, Input input) {
    const Arrow arrow = ui_arrow(ui, input);
    const int last = map->pack->count;
    if (input.kind == INPUT_CLICK) return select_by_click(map, input);
    if (arrow == ARROW_UP || arrow == ARROW_DOWN)
        map->selected = next_chapter(map, map->selected, arrow == ARROW_UP ? -1 : 1);
    if (input.key == KEY_CODE_HOME || input.key == KEY_CODE_END)
        map->selected = input.key == KEY_CODE_END ? last : 0;
    map->selected = clamp(map->selected + (arrow == ARROW_RIGHT) - (arrow == ARROW_LEFT), 0, last);
    if (ui_command(ui, &input) == COMMAND_QUIT) ui_quit(ui);
    return input.key == KEY_CODE_ENTER || input.key == ' ';
}

static void update_preview(LevelMap *map) {
    game_free(map->preview.game);
    map->preview = map->preview_area.rows
                       ? preview_make(level_at(map, map->selected), map->preview_area)
                       : (Preview){0};
    map->previewed = map->selected;
}

static bool choose_level(Ui *ui, LevelMap *map) {
    for (;;) {
        const Rect before = map->preview_area;
        const Input input = ui_next_input(ui, level_map_paint, map,
                                          map->previewed == map->selected ? NEVER
                                          : map->preview.game ? ui_now(ui) + PREVIEW_DELAY_MS
                                                              : ui_now(ui));
        if (input.kind == INPUT_QUIT || input.key == KEY_CODE_ESCAPE) return false;
        if (before.rows != map->preview_area.rows) map->previewed = -1;
        if (input.kind == INPUT_TIMEOUT) update_preview(map);
        else if (handle_input(ui, map, input) &&
                 level_is_open(map->pack, map->progress, map->selected))
            return true;
    }
}

bool level_map_screen(Screens *screens, const Pack *pack) {
    Ui *ui = screens->ui;
    Error error;
    if (ui_is_quitting(ui)) return false;
    RoadStop *stops = allocate((size_t)pack->count + 1, sizeof *stops, &error);
    LevelMap map = {.pack = pack,
                    .progress = stops ? campaign_progress(screens->player, pack, &error) : NULL,
                    .endless = level_endless(1),
                    .road = {.ui = ui, .stops = stops, .count = pack->count + 1},
                    .previewed = -1};
    map.endless.scenery = SCENERY_NIGHT;
    for (int i = 0; map.progress && i <= pack->count; i++)
        stops[i] =
            (RoadStop){level_scenery(level_at(&map, i)), i < pack->count && map.progress[i].stars};
    if (map.progress) map.selected = first_unwon(pack, map.progress);
    else ui_report_error(ui, &error);
    const bool chosen = map.progress && choose_level(ui, &map);
    game_free(map.preview.game);
    free(map.progress);
    free(stops);
    if (chosen)
        play_screens(screens, &(StartRequest){.kind = START_CAMPAIGN,
                                              .pack = pack,
                                              .level_number = map.selected + 1});
    return chosen;
}
