/* Draws the campaign's map. */
#include "level_map.h"

enum { MIN_DETAILS_ROWS = 3, MIN_PREVIEW_ROWS = 9, MIN_PREVIEW_COLUMNS = 70 };

static bool is_open(const LevelMap *map, int level) {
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

/* The sign says how many levels of the side path are won. */
static void paint_sign(Ui *ui, const LevelMap *map, int stop) {
    const int first = side_path_at(map, stop);
    const ScreenPos at = {map->signs.top, road_map_position(&map->road, stop).x};
    char text[32];
    if (!shows_road(map) && !stop) put_at_middle(ui, at, "↑ back", LOOK(STYLE_PLAIN));
    if (first == NO_LEVEL) return;
    const SidePath path = side_path_from(map->pack, map->progress, first);
    put_at_middle(ui, at, PRINT(text, "↓ %d/%d", path.won, path.count),
                  path.won == path.count ? LOOK(STYLE_GOAL)
                  : is_open(map, first)  ? LOOK_WITH(STYLE_ACCENT, BOLD)
                                         : LOOK(STYLE_DIM));
}

static void paint_stop(Ui *ui, const LevelMap *map, int stop) {
    const ScreenPos at = road_map_position(&map->road, stop);
    const int level = map->levels[stop];
    const bool selected = stop == map->stop, endless = level == map->pack->count;
    /* A number that the edge of the window cuts would read as another number. */
    if (!selected && (at.x < 3 || at.x + 3 >= ui_window(ui).columns)) return;
    char number[16] = "onward", text[32];
    if (!endless) PRINT(number, "%d", stop + 1);
    PRINT(text, selected ? " @ %s " : " %s ", number);
    put_at_middle(ui, at, text,
                  selected              ? badge_look(ui, STYLE_PLAYER)
                  : is_open(map, level) ? badge_look(ui, STYLE_GOAL)
                                        : LOOK(STYLE_DIM));
    if (selected) set_cursor(ui, at.y, MAX(0, at.x - text_width(text) / 2));
    if (!endless && map->progress[level].stars && map->road.area.rows > 1)
        put_at_middle(ui, (ScreenPos){at.y + 1, at.x}, rating_label(map->progress[level]).text,
                      LOOK(STYLE_GOAL));
    if (map->signs.rows) paint_sign(ui, map, stop);
}

/* Above the selected level. */
static void paint_chapter_name(Ui *ui, const LevelMap *map, int row) {
    const int level = selected_level(map), columns = ui_window(ui).columns;
    const char *name = level < map->pack->count ? level_at(map, level)->chapter : "Endless";
    char text[80];
    const int width = text_width(PRINT(text, " %s ", name)),
              x = road_map_position(&map->road, map->stop).x - width / 2;
    if (*name)
        put_text(ui, row, clamp(x, 0, MAX(0, columns - width)), columns, text,
                 LOOK_WITH(is_open(map, level) ? STYLE_PLAIN : STYLE_DIM, BOLD));
}

/* Draws the whole road in one row, with an arrow at the selected level. */
static void paint_progress_bar(Ui *ui, const LevelMap *map) {
    const Rect bar = map->progress_bar;
    for (int x = 0; x < bar.columns; x++)
        put_road_segment(ui, bar.top, bar.left + x,
                         map->road.stops[x * map->road.count / bar.columns]);
    put_glyph(ui, bar.top, bar.left + (2 * map->stop + 1) * bar.columns / (2 * map->road.count),
              first_character("↑"), LOOK_WITH(STYLE_PLAYER, BOLD));
}

static void paint_details(Ui *ui, const LevelMap *map, const char *title, Rect area) {
    const int selected = selected_level(map);
    const Level *level = level_at(map, selected);
    const bool endless = selected == map->pack->count,
               won = !endless && map->progress[selected].stars;
    const Label rating = won ? rating_label(map->progress[selected]) : (Label){""};
    char summary[sizeof(Sentence) + 24];
    PRINT(summary, "Level %d · %s", selected + 1,
          level_summary(level, map->previewed == selected ? map->preview.game : NULL).text);
    const struct {
        const char *text;
        Look look;
    } parts[] = {{title, LOOK_WITH(STYLE_ACCENT, BOLD)},
                 {rating.text, LOOK(STYLE_GOAL)},
                 {endless ? "" : level->text, LOOK(STYLE_PLAIN)},
                 {endless ? "" : summary, LOOK(STYLE_DIM)}};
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

/* Places the road, the preview, and between them the signs or else the progress bar. Returns the
 * area left for the details. */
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
    const bool scrolls = map->road.count * road_map_pitch(&map->road) > rest.columns;
    map->signs = (Rect){below, 0, has_names && map->has_side_paths, rest.columns};
    map->progress_bar = (Rect){below, (rest.columns - length) / 2,
                               has_landscape && scrolls && !map->has_side_paths, length};
    const int top = below + (has_landscape || map->signs.rows);
    rest = (Rect){top, 1, rest.top + rest.rows - top, rest.columns - 2};
    map->preview_area = (Rect){0};
    if (rest.rows < MIN_PREVIEW_ROWS || rest.columns < MIN_PREVIEW_COLUMNS) return rest;
    const int half = MIN(rest.columns / 2, 79), margin = rest.left + rest.columns / 2 - half;
    map->preview_area = (Rect){rest.top, margin, rest.rows, half};
    return (Rect){rest.top, margin + half + 2, rest.rows, half - 2};
}

static void paint_message(Ui *ui, const LevelMap *map, const char *otherwise) {
    const int level = selected_level(map), first = side_path_at(map, map->stop);
    char text[160];
    if (!is_open(map, level))
        PRINT(text, "Locked: win %s first.", level_at(map, level_opener(map->pack, level))->name);
    else if (first == NO_LEVEL || *otherwise) PRINT(text, "%s", otherwise);
    else {
        const SidePath path = side_path_from(map->pack, map->progress, first);
        if (is_open(map, first))
            PRINT(text, "The side path %s begins here: %d of %d won.", path.name, path.won,
                  path.count);
        else PRINT(text, "A win opens the side path %s.", path.name);
    }
    put_message(ui, text, LOOK(STYLE_DIM));
}

static void paint_heading(Ui *ui, const LevelMap *map) {
    const Pack *pack = map->pack;
    const int medals = total_medals(pack, map->progress);
    char title[128] = "Campaign", totals[64] = "";
    if (!shows_road(map))
        PRINT(title, "Side path: %s", side_path_from(pack, map->progress, *map->levels).name);
    /* The road's last stop is the endless maze, which is no level. */
    if (selected_level(map) < pack->count)
        PRINT_MORE(title, " · %d of %d", map->stop + 1, map->road.count - shows_road(map));
    if (medals) PRINT(totals, MEDAL " %d   ", medals);
    PRINT_MORE(totals, "★ %d/%d", total_stars(pack, map->progress), MAX_STARS * pack->count);
    put_heading(ui, title, totals);
}

void level_map_paint(Ui *ui, void *context) {
    LevelMap *map = context;
    const int level = selected_level(map);
    const Rect details = lay_out(map, ui_window(ui));
    const char *title =
        level < map->pack->count ? level_at(map, level)->name : "Endless: ever deeper, ever larger";
    road_map_follow(&map->road, map->stop);
    road_map_paint(&map->road);
    if (map->preview_area.rows) preview_paint(ui, &map->preview, map->preview_area);
    if (details.rows > 0) paint_chapter_name(ui, map, play_area(ui_window(ui)).top);
    for (int stop = 0; stop < map->road.count; stop++) paint_stop(ui, map, stop);
    if (map->progress_bar.rows) paint_progress_bar(ui, map);
    if (details.rows > 0) paint_details(ui, map, title, details);
    paint_heading(ui, map);
    paint_message(ui, map, details.rows > 0 ? "" : title);
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL, "play"},
                            {KEY_CODE_ESCAPE, NULL, "back"},
                            {0, "←→", "level"},
                            {0, "↓", side_path_at(map, map->stop) == NO_LEVEL ? NULL : "side path"},
                            {0, "↑", shows_road(map) ? NULL : "main road"},
                            {0, "↑↓", map->has_side_paths ? NULL : "chapter"},
                            command_help(ui, COMMAND_HELP, "help"),
                            command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
}
