/* Painting a pane: its status row, and its maze from above or in first person. */
#include "pane.h"

/* During a look the top row says so, as the arrows then do not move the player. */
static Sentence status_title(const BoardPane *pane) {
    const int tried = pane->look.trial.count;
    Sentence title = pane->board.title;
    if (pane->board.level_name) PRINT(title.text, "%s", pane->board.level_name);
    if (!pane_is_looking(pane)) return title;
    if (tried) PRINT(title.text, "Trying %d move%s", tried, plural((uint64_t)tried));
    else PRINT(title.text, pane->look.mode == LOOK_TRYING ? "Trying moves" : "Looking");
    return title;
}

/* Levels are not numbered in the order of play, so the number is dim, and is left out first. */
static void paint_level_number(const BoardPane *pane, int free_columns) {
    Ui *ui = pane->screens->ui;
    char text[24];
    if (!pane->board.level_name || pane_is_looking(pane)) return;
    const int x = text_width(pane->board.level_name) + 3;
    put_field(ui, 0, top_marks_width(ui) + x, free_columns - x - 3,
              PRINT(text, "Level %d", pane->board.level_number), LOOK(STYLE_DIM));
}

void paint_status(const BoardPane *pane) {
    const Game *game = pane->board.game;
    const Board *board = &game->board;
    const int columns = ui_window(pane->screens->ui).columns - top_marks_width(pane->screens->ui);
    const Position shown =
        pane_is_looking(pane) ? trial_position(&pane->look.trial, game) : game->now;
    char things[96] = "", figures[192], steps[32], par[32] = "", facing[24] = "";
    if (pane_is_first_person(pane) && game->now.outcome != WON)
        PRINT(facing, "Facing %-5s   ", WAYS[pane_facing(pane).facing].name);
    if (board->maze.floors > 1)
        PRINT_MORE(things, "Floor %d/%d   ", maze_place(&board->maze, pane_focus(pane)).z + 1,
                   board->maze.floors);
    for (const Rule *const *rule = board->active; *rule; rule++) {
        if (!(*rule)->print_status) continue;
        (*rule)->print_status(board, &shown, things, sizeof things);
        PRINT_MORE(things, "   ");
    }
    if (game->board.par != NO_PAR) PRINT(par, "Par %u   ", (unsigned)game->board.par);
    const bool counts_down = game->time_limit && game->now.outcome != WON;
    const Label time =
        !pane_shows_time(pane)
            ? (Label){""}
            : time_label(counts_down ? game_time_left(game) + 999 : game->time, false);
    PRINT(steps, "Steps %-3u  ", (unsigned)game->now.steps);
    /* As the window narrows, the least needed figures go first. */
    PRINT(figures, "%s%s%s%s%s%s", facing, things, steps, par, time.text,
          counts_down ? " left" : "");
    if (text_width(figures) >= columns)
        PRINT(figures, "%s%s%s%s", facing, things, steps, time.text);
    if (text_width(figures) >= columns) PRINT(figures, "%s%s%s", facing, steps, time.text);
    if (text_width(figures) >= columns) PRINT(figures, "%s%s", facing, steps);
    if (text_width(figures) >= columns) PRINT(figures, "%s%s", steps, time.text);
    if (text_width(figures) >= columns) PRINT(figures, "Steps %u", (unsigned)game->now.steps);
    put_heading(pane->screens->ui, status_title(pane).text, *time.text ? figures : trim(figures));
    paint_level_number(pane, columns - text_width(figures));
}

/* NO_CELL if there is none to show. */
static Cell ghost_cell(const BoardPane *pane) {
    const Game *game = pane->board.game;
    uint32_t ignored;
    return pane->board.ghost && game->started ? ghost_at(pane->board.ghost, game->time, &ignored)
                                              : NO_CELL;
}

/* What a pane's scene shows besides the game. */
typedef struct {
    const BoardPane *pane;
    const Route *plan; /* NULL with hints off */
    AnimationTime moment;
} PaneContents;

static void remove_player(Scene *scene) {
    int kept = 0;
    for (int i = 0; i < scene->actor_count; i++)
        if (scene->actors[i].kind != ACTOR_PLAYER) scene->actors[kept++] = scene->actors[i];
    scene->actor_count = kept;
}

/* Another racer never hides the hunter, and hides the player only for a spectator. A racer who is
 * being followed keeps their own look. */
static void add_racers(Scene *scene, const BoardPane *pane) {
    const Game *game = pane->board.game;
    for (const RacerMark *racer = pane->racers; racer < pane->racers + pane->racer_count; racer++) {
        if (racer->cell == game->now.hunter || (racer->cell == game->now.player && !pane->unfogged))
            continue;
        if (racer->game == game && pane_is_first_person(pane)) continue;
        if (racer->game == game) remove_player(scene);
        scene_add_racer(scene, racer->game, racer->moment, racer->letter, racer->colour);
    }
}

static void add_look(Scene *scene, const BoardPane *pane, AnimationTime moment) {
    const Game *game = pane->board.game;
    const Trial shown = pane_shown_trial(pane);
    const Position position = trial_position(&pane->look.trial, game);
    if (shown.count) scene_add_trial(scene, game, &shown);
    else scene_add_game(scene, game, moment);
    /* The sparks of a catch mark its cell already. */
    if (pane->look.mode == LOOK_POINTING || position.outcome != CAUGHT)
        scene_add_look_cursor(scene, game, &position, pane->look.cursor);
}

/* Marks each way out of a cell with its keys, and the hinted one with the colour of hints. */
static void add_way_marks(Scene *scene, const BoardPane *pane, const Route *plan) {
    const Game *game = pane->board.game;
    const bool trying = pane->look.mode == LOOK_TRYING;
    const Position at = trying ? trial_position(&pane->look.trial, game) : game->now;
    const unsigned hinted = plan && plan->length && !trying ? plan->moves[plan->length - 1] : WAIT;
    if (!scene->graph || !pane->takes_moves || pane->map_open || at.outcome != PLAYING ||
        pane->look.mode == LOOK_POINTING)
        return;
    for (Direction way = NORTH; way < WAIT; way++) {
        const WayKeys keys = way_keys(&pane->question, scene->graph, at.player, way);
        WayMark mark = {at.player, (uint8_t)way, way == hinted ? COLOUR_HINT : COLOUR_NONE, {0}};
        for (int i = 0; i < keys.count; i++) mark.arrows[i] = (uint8_t)(1 + keys.arrows[i]);
        if (keys.count) scene_add_way_mark(scene, mark);
    }
}

static void fill_scene(Scene *scene, const View *view, void *context) {
    const PaneContents *contents = context;
    const BoardPane *pane = contents->pane;
    const Game *game = pane->board.game;
    if (contents->plan) scene_add_hint(scene, game, contents->plan);
    if (pane_is_looking(pane)) add_look(scene, pane, contents->moment);
    else {
        scene_add_ghost(scene, view->maze, ghost_cell(pane));
        scene_add_game(scene, game, contents->moment);
        add_racers(scene, pane);
    }
    add_way_marks(scene, pane, contents->plan);
    for (Actor *actor = scene->actors; actor < scene->actors + scene->actor_count; actor++) {
        if (actor->kind != ACTOR_PLAYER || !pane_is_first_person(pane)) continue;
        actor->facing = (uint8_t)pane_facing(pane).facing;
        actor->shows_facing = game->now.outcome != CAUGHT;
    }
    const Place place = maze_place(view->maze, pane_focus(pane));
    const ScreenPos focus = view_position(view, place);
    if (place.z == view->floor) set_cursor(view->ui, focus.y, focus.x);
}

static void paint_outline_captions(const View *view, const Game *game) {
    const int top = view->area.top - view->scroll.y, bottom = top + view_size(view).y;
    uint32_t cells = 1;
    char text[48];
    for (uint32_t i = 0; i < game->now.steps; i++) cells += game->history[i].first_visit;
    if (top > view->area.top)
        put_centred(
            view->ui, top - 1, view->area,
            PRINT(text, "All %s",
                  grid_size_text(view->maze->grid, view->maze->width, view->maze->height).text),
            LOOK(STYLE_DIM));
    if (bottom < view->area.top + view->area.rows)
        put_centred(view->ui, bottom, view->area,
                    PRINT(text, "%s %u cell%s walked", outline_trail_glyph(view->ui),
                          (unsigned)cells, plural(cells)),
                    LOOK(STYLE_TRAIL));
}

/* A maze too large for the farthest zoom gets the part around the player, and an outline of the
 * whole. */
static void paint_map(View view, PaneContents *contents) {
    const Game *game = contents->pane->board.game;
    view.closest_glyphs = ZOOM_FAR;
    if (overview_first_floor(&view).zoom.kind != ZOOM_OUTLINE) {
        overview_paint(&view, fill_scene, contents);
        return;
    }
    View whole = view;
    whole.area.columns /= 3;
    whole.area.left = view.area.columns -= whole.area.columns;
    whole.zoom = (Zoom){.kind = ZOOM_OUTLINE};
    view.zoom = zoom_quarter(&view);
    view.area.columns--;
    view_centre(&view, game->now.player);
    view_paint(&view, fill_scene, contents);
    view_point_to_game(&view, game);
    view_centre(&whole, game->now.player);
    view_paint(&whole, fill_scene, contents);
    if (view_fits(&whole)) paint_outline_captions(&whole, game);
}

static void paint_from_above(BoardPane *pane, const Route *plan) {
    const Game *game = pane->board.game;
    const View *view = &pane->view;
    PaneContents contents = {pane, plan, pane_moment(pane)};
    pane_aim_camera(pane);
    if (pane->map_open) {
        paint_map(*view, &contents);
        return;
    }
    view_paint(view, fill_scene, &contents);
    view_point_to_game(view, game);
    keep_row_visible(view->ui, view_position(view, maze_place(view->maze, pane_focus(pane))).y);
}

/* The map in first person shows only what has been seen, whether or not the game has fog. */
static void paint_corner_map(BoardPane *pane, Rect area) {
    enum { MIN_ROWS = 5 };
    const Game *game = pane->board.game;
    const int rows =
        pane->screens->view_choice.corner == CORNER_LARGE ? area.rows * 2 / 3 : area.rows / 3;
    View view = {.ui = pane->screens->ui,
                 .maze = &game->board.maze,
                 .explorer = game,
                 .floor = maze_place(&game->board.maze, game->now.player).z,
                 .scenery = best_zoom_kind(pane->screens->ui) <= ZOOM_SOLID ? pane->board.scenery
                                                                            : NO_SCENERY,
                 .area = {area.top, 0, rows, MIN(2 * rows + 1, area.columns / 3)},
                 .scroll = pane->corner_scroll};
    if (pane->screens->view_choice.corner == CORNER_HIDDEN ||
        MIN(rows, view.area.columns / 2) < MIN_ROWS)
        return;
    view.zoom = zoom_usual(&view);
    if (!view_fits(&view)) view.zoom = zoom_half(&view);
    view.area.rows = MIN(view.area.rows, view_size(&view).y);
    view.area.columns = MIN(view.area.columns, view_size(&view).x);
    view.area.left = area.columns - view.area.columns - 1;
    (pane->corner_placed ? view_follow : view_centre)(&view, game->now.player);
    pane->corner_scroll = view.scroll;
    pane->corner_placed = true;
    put_blanks(view.ui,
               (Rect){area.top, view.area.left - 1, view.area.rows + 1, view.area.columns + 2});
    view_paint(&view, fill_scene, &(PaneContents){.pane = pane, .moment.elapsed = ANIMATION_DONE});
}

static void paint_first_person(BoardPane *pane, const Route *plan) {
    const View3d view3d = {.ui = pane->screens->ui,
                           .game = pane->board.game,
                           .scenery = pane->board.scenery,
                           .area = pane_area(pane),
                           .facing_state = pane_facing(pane),
                           .effect = pane_effect(pane),
                           .plan = plan,
                           .ghost = ghost_cell(pane),
                           .racers = pane->racers,
                           .racer_count = pane->racer_count};
    pane->camera_placed = false;
    view3d_paint(&view3d);
    view3d_paint_compass(&view3d);
    paint_corner_map(pane, view3d.area);
}

void pane_paint(BoardPane *pane, const Route *plan) {
    if (pane_shows_first_person(pane)) paint_first_person(pane, plan);
    else paint_from_above(pane, plan);
    if (ui_window(pane->screens->ui).rows > 2 || ui_window(pane->screens->ui).columns >= 8)
        paint_status(pane);
}
