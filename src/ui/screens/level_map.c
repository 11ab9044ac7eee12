/* The campaign screen: a road through the chapters, with the selected level shown below it. */
#include "preview.h"

#include <mazeplay/ui/view/road_map.h>

#include <stdlib.h>

/* A preview is dealt only after this long without a key, so that a held key scrolls smoothly. */
enum { PREVIEW_DELAY_MS = 50 };
enum { MIN_DETAILS_ROWS = 3, MIN_PREVIEW_ROWS = 9, MIN_PREVIEW_COLUMNS = 70 };

typedef struct {
    const Pack *pack;
    LevelProgress *progress; /* one for each level */
    Level endless;           /* depth 1 of the endless mode */
    int selected;            /* a level index; pack->count means the endless mode */
    RoadMap road;            /* has a stop for each level, and one for the endless mode */
    Preview preview;
    int previewed; /* the level that `preview` shows, or -1 */
    /* Where the last frame drew these. An area with no rows was not drawn. */
    Rect progress_bar, preview_area;
} LevelMap;

static const Level *level_at(const LevelMap *map, int level) {
    return level < map->pack->count ? &map->pack->levels[level] : &map->endless;
}

static bool is_unlocked(const LevelMap *map, int level) {
    return level_is_open(map->pack, map->progress, level);
}

static Label rating_label(LevelProgress rating) {
    Label label = stars_label(rating.stars);
    PRINT_MORE(label.text, "%s", rating.medal ? MEDAL : "");
    return label;
}

static void put_at_middle(Ui *ui, ScreenPos at, const char *text, Look look) {
    const int width = text_width(text);
    put_text(ui, at.y, at.x - width / 2, width, text, look);
}

static void paint_level_marker(Ui *ui, const LevelMap *map, int level) {
    const ScreenPos at = road_map_position(&map->road, level);
    const bool selected = level == map->selected, endless = level == map->pack->count;
    /* A number that the edge of the window cuts would read as another number. */
    if (!selected && (at.x < 2 || at.x + 2 >= ui_window(ui).columns)) return;
    char number[16] = "onward", text[32];
    if (!endless) PRINT(number, "%d", level + 1);
    PRINT(text, selected ? " @ %s " : " %s ", number);
    put_at_middle(ui, at, text,
                  selected                  ? badge_look(ui, STYLE_PLAYER)
                  : is_unlocked(map, level) ? badge_look(ui, STYLE_GOAL)
                                            : LOOK(STYLE_DIM));
    if (selected) set_cursor(ui, at.y, MAX(0, at.x - text_width(text) / 2));
    if (!endless && map->progress[level].stars && map->road.area.rows > 1)
        put_at_middle(ui, (ScreenPos){at.y + 1, at.x}, rating_label(map->progress[level]).text,
                      LOOK(STYLE_GOAL));
}

/* A chapter's name sticks to the left edge while part of the chapter is in the window. */
static void paint_chapter_names(Ui *ui, const LevelMap *map, int row) {
    const int pitch = road_map_pitch(&map->road);
    for (int level = map->pack->count, end = ui_window(ui).columns; level >= 0 && end > 4;
         level--) {
        const int left = MAX(0, road_map_position(&map->road, level).x - pitch / 2);
        const char *name = level < map->pack->count ? level_at(map, level)->chapter : "Endless";
        char text[80];
        if (!level_starts_chapter(map->pack, level) || left + 8 >= end) continue;
        if (*name)
            put_text(ui, row, left + 1, end - left - 1, PRINT(text, " %s ", name),
                     LOOK_WITH(is_unlocked(map, level) ? STYLE_PLAIN : STYLE_DIM, BOLD));
        end = left;
    }
}

/* Draws the whole road in one row, with an arrow at the selected level. */
static void paint_progress_bar(Ui *ui, const LevelMap *map) {
    const Rect bar = map->progress_bar;
    for (int x = 0; x < bar.columns; x++)
        put_road_segment(ui, bar.top, bar.left + x,
                         map->road.stops[x * map->road.count / bar.columns]);
    put_glyph(ui, bar.top, bar.left + (2 * map->selected + 1) * bar.columns / (2 * map->road.count),
              first_character("↑"), LOOK_WITH(STYLE_PLAYER, BOLD));
}

static void paint_details(Ui *ui, const LevelMap *map, const char *title, Rect area) {
    const Level *level = level_at(map, map->selected);
    const bool endless = map->selected == map->pack->count,
               won = !endless && map->progress[map->selected].stars;
    const Label rating = won ? rating_label(map->progress[map->selected]) : (Label){""};
    const Sentence summary =
        level_summary(level, map->previewed == map->selected ? map->preview.game : NULL);
    const struct {
        const char *text;
        Look look;
    } parts[] = {{title, LOOK_WITH(STYLE_ACCENT, BOLD)},
                 {rating.text, LOOK(STYLE_GOAL)},
                 {endless ? "" : level->text, LOOK(STYLE_PLAIN)},
                 {endless ? "" : summary.text, LOOK(STYLE_DIM)}};
    const Rect measure_only = {0, 0, 0, area.columns};
    int rows = 0;
    for (size_t i = 0; i < COUNT(parts); i++)
        rows += put_paragraph(ui, measure_only, parts[i].text, parts[i].look);
    const int gap = rows + 2 <= area.rows;
    int used = clamp((area.rows - rows - 2 * gap) / 2, 0, area.rows / 3);
    for (size_t i = 0; i < COUNT(parts) && used < area.rows; i++)
        used +=
            put_paragraph(ui, (Rect){area.top + used, area.left, area.rows - used, area.columns},
                          parts[i].text, parts[i].look) +
            (i ? gap : 0);
}

/* Places the road, the progress bar and the preview. Returns the area left for the details. */
static Rect lay_out(LevelMap *map, Rect window) {
    Rect rest = play_area(window);
    const int scale = rest.rows >= 4 * ROAD_MAP_ROWS && rest.columns >= 120 ? 2 : 1;
    const bool has_landscape = rest.rows > ROAD_MAP_ROWS + MIN_DETAILS_ROWS,
               has_names = rest.rows > 3;
    map->road.area =
        (Rect){rest.top + (!has_landscape && has_names), 0,
               has_landscape ? scale * ROAD_MAP_ROWS : clamp(rest.rows, 1, 2), rest.columns};
    const int below = map->road.area.top + map->road.area.rows;
    const int length = MIN(rest.columns - 2, scale * map->road.count);
    map->progress_bar = (Rect){
        below, (rest.columns - length) / 2,
        has_landscape && map->road.count * road_map_pitch(&map->road) > rest.columns, length};
    rest = (Rect){below + has_landscape, 1, rest.top + rest.rows - below - has_landscape,
                  rest.columns - 2};
    map->preview_area = (Rect){0};
    if (rest.rows < MIN_PREVIEW_ROWS || rest.columns < MIN_PREVIEW_COLUMNS) return rest;
    const int half = MIN(rest.columns / 2, 79), margin = rest.left + rest.columns / 2 - half;
    map->preview_area = (Rect){rest.top, margin, rest.rows, half};
    return (Rect){rest.top, margin + half + 2, rest.rows, half - 2};
}

static void paint(Ui *ui, void *context) {
    LevelMap *map = context;
    const Pack *pack = map->pack;
    const Rect details = lay_out(map, ui_window(ui));
    char title[96] = "Endless: ever deeper, ever larger", text[64];
    road_map_follow(&map->road, map->selected);
    road_map_paint(&map->road);
    if (map->preview_area.rows) preview_paint(ui, &map->preview, map->preview_area);
    if (details.rows > 0) paint_chapter_names(ui, map, play_area(ui_window(ui)).top);
    for (int level = 0; level <= pack->count; level++) paint_level_marker(ui, map, level);
    if (map->progress_bar.rows) paint_progress_bar(ui, map);
    if (map->selected < pack->count)
        PRINT(title, "Level %d: %s", map->selected + 1, pack->levels[map->selected].name);
    if (details.rows > 0) paint_details(ui, map, title, details);
    put_heading(ui, "Campaign",
                PRINT(text, MEDAL " %d   ★ %d/%d", total_medals(pack, map->progress),
                      total_stars(pack, map->progress), MAX_STARS * pack->count));
    if (!is_unlocked(map, map->selected))
        put_message(
            ui, PRINT(text, "Locked: win level %d first.", level_opener(pack, map->selected) + 1),
            LOOK(STYLE_DIM));
    else if (details.rows <= 0) put_message(ui, title, LOOK(STYLE_DIM));
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL, "play"},
                            {KEY_CODE_ESCAPE, NULL, "back"},
                            {0, "←→", "level"},
                            {0, "↑↓", "chapter"},
                            command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
}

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
        const Input input = ui_next_input(ui, paint, map,
                                          map->previewed == map->selected ? NEVER
                                          : map->preview.game ? ui_now(ui) + PREVIEW_DELAY_MS
                                                              : ui_now(ui));
        if (input.kind == INPUT_QUIT || input.key == KEY_CODE_ESCAPE) return false;
        if (before.rows != map->preview_area.rows) map->previewed = -1;
        if (input.kind == INPUT_TIMEOUT) update_preview(map);
        else if (handle_input(ui, map, input) && is_unlocked(map, map->selected)) return true;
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
