/* The keys and clicks of the campaign's map. */
#include "level_map.h"

#include <stdlib.h>

/* A preview is dealt only after this long without a key, so that a held key scrolls smoothly. */
enum { PREVIEW_DELAY_MS = 50 };

static void add_stop(LevelMap *map, int level, int selected) {
    if (level == selected) map->stop = map->road.count;
    map->levels[map->road.count] = level;
    map->stops[map->road.count++] =
        (RoadStop){level_scenery(level_at(map, level)),
                   level < map->pack->count && map->progress[level].stars};
}

/* Selects a level, and shows the road or the side path that it lies on. */
static void show_level(LevelMap *map, int selected) {
    const Pack *pack = map->pack;
    const bool on_road = level_is_on_road(pack, selected);
    map->road.count = 0;
    for (int level = on_road ? pack->road_start : pack->links[pack->links[selected].fork].side_path;
         level != NO_LEVEL; level = pack->links[level].next)
        add_stop(map, level, selected);
    if (on_road) add_stop(map, pack->count, selected);
}

static void enter_side_path(LevelMap *map) {
    const int first = side_path_at(map, map->stop);
    if (first == NO_LEVEL) return;
    show_level(map, first);
    while (map->stop + 1 < map->road.count && map->stops[map->stop].passed) map->stop++;
}

static void return_to_road(LevelMap *map) {
    if (!shows_road(map)) show_level(map, map->pack->links[*map->levels].fork);
}

/* Goes to the nearest level that starts a chapter, in the direction of `step`. */
static void go_to_chapter(LevelMap *map, int step) {
    const int last = map->road.count - 1;
    do map->stop = clamp(map->stop + step, 0, last);
    while (map->stop && !level_starts_chapter(map->pack, selected_level(map)));
}

/* Selects the level under a click, or follows a sign. True if the click hit the level's marker. */
static bool select_by_click(LevelMap *map, Input input) {
    const RoadMap *road = &map->road;
    const bool on_sign = rect_contains(map->signs, input.y, input.x);
    if (rect_contains(map->progress_bar, input.y, input.x))
        map->stop = (input.x - map->progress_bar.left) * road->count / map->progress_bar.columns;
    if (!on_sign && !rect_contains(road->area, input.y, input.x)) return false;
    map->stop = clamp((input.x + road->scroll) / road_map_pitch(road), 0, road->count - 1);
    const ScreenPos marker = road_map_position(road, map->stop);
    if (on_sign && shows_road(map)) enter_side_path(map);
    else if (on_sign && !map->stop) return_to_road(map);
    return input.y == marker.y && abs(input.x - marker.x) <= 3;
}

static void show_help(Ui *ui, const LevelMap *map) {
    Text text = {0};
    text_add(&text, "The levels lie along a road. A win opens the next two, so you can skip one "
                    "that you are stuck on.\n\n"
                    "@\tthe level that Enter plays\n"
                    "★★·\tthe stars that you have won there, out of three\n" MEDAL
                    "\ta medal, for three stars in the fewest steps that can win\n");
    if (map->has_side_paths)
        text_add(&text, "↓ 1/4\ta side path of four extra levels, of which you have won one; "
                        "the down arrow enters it, and the up arrow leaves it\n");
    text_add(&text, "\nYour medals and stars are added up at the top right.\n");
    show_pager(ui, "Help", &text);
    text_free(&text);
}

/* Returns true if the input asks to play the selected level. */
static bool handle_input(Ui *ui, LevelMap *map, Input input) {
    const Arrow arrow = ui_arrow(ui, input);
    if (input.kind == INPUT_CLICK) return select_by_click(map, input);
    if (!map->has_side_paths && (arrow == ARROW_UP || arrow == ARROW_DOWN))
        go_to_chapter(map, arrow == ARROW_UP ? -1 : 1);
    else if (arrow == ARROW_DOWN) enter_side_path(map);
    else if (arrow == ARROW_UP || input.key == KEY_CODE_ESCAPE) return_to_road(map);
    const int last = map->road.count - 1;
    if (input.key == KEY_CODE_HOME || input.key == KEY_CODE_END)
        map->stop = input.key == KEY_CODE_END ? last : 0;
    map->stop = clamp(map->stop + (arrow == ARROW_RIGHT) - (arrow == ARROW_LEFT), 0, last);
    const int command = ui_command(ui, &input);
    if (command == COMMAND_HELP) show_help(ui, map);
    if (command == COMMAND_QUIT) ui_quit(ui);
    return input.key == KEY_CODE_ENTER || input.key == ' ';
}

static void update_preview(LevelMap *map) {
    game_free(map->preview.game);
    map->previewed = selected_level(map);
    map->preview = map->preview_area.rows ? preview_make(level_at(map, map->previewed),
                                                         map->previewed, map->preview_area)
                                          : (Preview){0};
}

static int run_map(Ui *ui, LevelMap *map) {
    for (;;) {
        const Rect before = map->preview_area;
        const Input input = ui_next_input(ui, level_map_paint, map,
                                          map->previewed == selected_level(map) ? NEVER
                                          : map->preview.game ? ui_now(ui) + PREVIEW_DELAY_MS
                                                              : ui_now(ui));
        if (input.kind == INPUT_QUIT || (input.key == KEY_CODE_ESCAPE && shows_road(map)))
            return NO_LEVEL;
        if (before.rows != map->preview_area.rows) map->previewed = NO_LEVEL;
        if (input.kind == INPUT_TIMEOUT) update_preview(map);
        else if (handle_input(ui, map, input) &&
                 level_is_open(map->pack, map->progress, selected_level(map)))
            return selected_level(map);
    }
}

int level_map_choose(Screens *screens, const Pack *pack, const LevelProgress *progress,
                     int selected) {
    const size_t max_stops = (size_t)pack->count + 1;
    Error error;
    LevelMap map = {.pack = pack,
                    .progress = progress,
                    .endless = level_endless(1),
                    .stops = allocate(max_stops, sizeof(RoadStop), &error),
                    .levels = allocate(max_stops, sizeof(int), &error),
                    .previewed = NO_LEVEL};
    int chosen = NO_LEVEL;
    map.endless.scenery = SCENERY_NIGHT;
    map.road = (RoadMap){.ui = screens->ui, .stops = map.stops};
    for (int level = 0; level < pack->count; level++)
        map.has_side_paths |= !level_is_on_road(pack, level);
    if (map.stops && map.levels) {
        show_level(&map, selected);
        chosen = run_map(screens->ui, &map);
    } else ui_report_error(screens->ui, &error);
    game_free(map.preview.game);
    free(map.stops);
    free(map.levels);
    return chosen;
}
