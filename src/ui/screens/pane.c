/* Which view a pane shows, where its player looks, and what is in motion. */
#include "pane.h"

enum { GLIDE_FRAME_MS = 16, MIN_MOVE_INTERVAL_MS = 25, WIDE_COLUMNS = 120 };

void pane_reset(BoardPane *pane) {
    pane->camera_placed = pane->corner_placed = pane->map_open = false;
    pane->heading = (Heading){0};
    pane->question = (ArrowQuestion){0};
    pane->moved_at = 0;
    pane->look.mode = LOOK_OFF;
}

bool pane_has_two_top_rows(const BoardPane *pane) {
    return pane->wants_second_row && play_area(ui_window(pane->screens->ui)).rows > 3;
}

Rect pane_area(const BoardPane *pane) {
    Rect area = play_area(ui_window(pane->screens->ui));
    area.columns -= pane->panel_columns;
    area.top += pane_has_two_top_rows(pane);
    area.rows -= pane_has_two_top_rows(pane);
    return area;
}

bool pane_shows_time(const BoardPane *pane) {
    const Game *game = pane->board.game;
    return !pane->board.untimed && (settings_is_on(ui_settings(pane->screens->ui), CLOCK) ||
                                    game->time_limit || game->now.outcome == WON);
}

bool pane_is_first_person(const BoardPane *pane) {
    const Board *board = &pane->board.game->board;
    return maze_is_square(&board->maze) &&
           (pane->screens->view_choice.first_person || board->rules.strength[RULE_FIRST_PERSON]);
}

KeyHelp view_help(const Ui *ui, const Game *game) {
    const bool has_two =
        game && maze_is_square(&game->board.maze) && !game->board.rules.strength[RULE_FIRST_PERSON];
    return command_help(ui, COMMAND_VIEW, has_two ? "view" : NULL);
}

void pane_toggle_view(BoardPane *pane) {
    const Maze *maze = &pane->board.game->board.maze;
    if (!maze_is_square(maze))
        PRINT(pane->message, "First person needs squares, so the %s grid has no such view.",
              GRIDS[maze->grid].name);
    else if (pane->board.game->board.rules.strength[RULE_FIRST_PERSON])
        PRINT(pane->message, "This maze can be seen only from inside.");
    else pane->screens->view_choice.first_person = !pane->screens->view_choice.first_person;
    pane->camera_placed = pane->corner_placed = pane->map_open = false;
}

Cell pane_focus(const BoardPane *pane) {
    return pane_is_looking(pane) ? pane->look.cursor : pane->board.game->now.player;
}

Direction pane_pointed_move(const BoardPane *pane) {
    const Position position = trial_position(&pane->look.trial, pane->board.game);
    return direction_into(pane->board.game, &position, pane->look.cursor);
}

Trial pane_shown_trial(const BoardPane *pane) {
    Trial trial = pane->look.trial;
    const Direction way = pane_pointed_move(pane);
    if (way != WAIT) trial_add(&trial, pane->board.game, way);
    return trial;
}

bool pane_can_make_moves(const BoardPane *pane) {
    const Trial *trial = &pane->look.trial;
    return trial->count && trial_position(trial, pane->board.game).outcome != CAUGHT;
}

void pane_aim_camera(BoardPane *pane) {
    Ui *ui = pane->screens->ui;
    const Game *game = pane->board.game;
    const View before = pane->view;
    const Cell focus = pane_focus(pane);
    View *view = &pane->view;
    *view = (View){.ui = ui,
                   .maze = &game->board.maze,
                   .explorer = game->board.foggy && !pane->unfogged ? game : NULL,
                   .floor = maze_place(&game->board.maze, focus).z,
                   .scenery = pane->board.scenery,
                   .area = pane_area(pane),
                   .zoom = before.zoom,
                   .scroll = before.scroll,
                   .last_jump = before.last_jump,
                   .closest_glyphs = ui_window(ui).columns < WIDE_COLUMNS ? ZOOM_NEAR : ZOOM_CLOSE};
    if (!pane->zoom_chosen || !zoom_is_available(view)) view->zoom = zoom_for_play(view);
    view->block_walls = view_wants_block_walls(view);
    const bool same = pane->camera_placed && zoom_is_same(view->zoom, before.zoom) &&
                      view->area.rows == before.area.rows &&
                      view->area.columns == before.area.columns;
    (same ? view_follow : view_centre)(view, focus);
    pane->camera_placed = true;
}

void pane_animate_moves(BoardPane *pane, uint32_t moves) {
    const int64_t now = ui_now(pane->screens->ui);
    pane->move_interval = pane->moved_at ? now - pane->moved_at : ANIMATION_DONE;
    pane->moved_at = moves && ui_animates(pane->screens->ui) ? now : 0;
    pane->moves = moves;
}

FacingState pane_facing(const BoardPane *pane) {
    const Heading *heading = &pane->heading;
    const Direction natural = default_facing(pane->board.game);
    FacingState state = heading->known ? heading->state : (FacingState){natural, natural, false, 0};
    state.elapsed = heading->began ? ui_now(pane->screens->ui) - heading->began : ANIMATION_DONE;
    return state;
}

/* There is no glide while a key is held, which shows as a key that comes before the last glide
 * could end. */
void pane_turn(BoardPane *pane, Direction facing, bool stepped) {
    Ui *ui = pane->screens->ui;
    const int64_t now = ui_now(ui);
    const bool glides = animates_locally(ui) && now - pane->heading.last_key_at >= GLIDE_MS;
    pane->heading =
        (Heading){true, {facing, pane_facing(pane).facing, stepped, 0}, glides ? now : 0, now};
}

static int64_t pane_elapsed(const BoardPane *pane) {
    return pane->moved_at ? ui_now(pane->screens->ui) - pane->moved_at : ANIMATION_DONE;
}

AnimationTime pane_moment(const BoardPane *pane) {
    const Ui *ui = pane->screens->ui;
    AnimationTime moment = {pane_elapsed(pane),
                            best_zoom_kind(ui) == ZOOM_PICTURE && animates_locally(ui),
                            pane->moves};
    /* While a key is held, each step is speeded up to end as the next one begins. */
    if (moment.smooth && pane->moved_at && pane->moves == 1 && pane->move_interval < STEP_MS)
        moment.elapsed = moment.elapsed * STEP_MS / MAX(pane->move_interval, MIN_MOVE_INTERVAL_MS);
    return moment;
}

bool pane_shows_first_person(const BoardPane *pane) {
    return pane_is_first_person(pane) && !pane->map_open && !pane_is_looking(pane);
}

/* In first person an effect changes the whole picture, which is too much to send over a network. */
MoveEffect pane_effect(const BoardPane *pane) {
    const bool costly = pane_shows_first_person(pane) && ui_capabilities(pane->screens->ui)->remote;
    return move_effect_at(pane->board.game, costly ? ANIMATION_DONE : pane_elapsed(pane));
}

int64_t pane_next_frame(const BoardPane *pane) {
    const Game *game = pane->board.game;
    if (pane_shows_first_person(pane) && view3d_is_animating(game, pane_facing(pane)))
        return ui_now(pane->screens->ui) + GLIDE_FRAME_MS;
    if (pane_shows_first_person(pane)) return pane_effect(pane).style ? NEXT_FRAME : NEVER;
    /* Where others glide, one of them may set off at any moment. */
    const AnimationTime moment = pane_moment(pane);
    return game_is_animating(game, moment) || (moment.smooth && pane->racer_count) ? NEXT_FRAME
                                                                                   : NEVER;
}
