/* Which view a stage shows, where its player looks, and what is in motion. */
#include "pane.h"

enum { GLIDE_FRAME_MS = 16 };

void pane_reset(BoardPane *pane) {
    pane->camera_placed = pane->corner_placed = pane->map_open = false;
    pane->heading = (Heading){0};
    pane->moved_at = 0;
    pane->backdrop_key = random_bits();
}

bool pane_has_two_top_rows(const BoardPane *pane) {
    return pane->descent && play_area(ui_window(pane->screens->ui)).rows > 3;
}

Rect pane_area(const BoardPane *pane) {
    Rect area = play_area(ui_window(pane->screens->ui));
    area.columns -= pane->panel_columns;
    area.top += pane_has_two_top_rows(pane);
    area.rows -= pane_has_two_top_rows(pane);
    return area;
}

bool pane_is_first_person(const BoardPane *pane) {
    return pane->screens->view_choice.first_person ||
           pane->match.game->board.rules.strength[RULE_FIRST_PERSON];
}

void pane_toggle_view(BoardPane *pane) {
    if (pane->match.game->board.rules.strength[RULE_FIRST_PERSON])
        PRINT(pane->message, "This maze can be seen only from inside.");
    else pane->screens->view_choice.first_person = !pane->screens->view_choice.first_person;
    pane->camera_placed = pane->corner_placed = pane->map_open = false;
}

void pane_animate_move(BoardPane *pane, bool moved) {
    pane->moved_at = moved && ui_animates(pane->screens->ui) ? ui_now(pane->screens->ui) : 0;
}

FacingState pane_facing(const BoardPane *pane) {
    const Heading *heading = &pane->heading;
    const Direction natural = default_facing(pane->match.game);
    FacingState facing_state =
        heading->known ? heading->gaze : (FacingState){natural, natural, false, 0};
    facing_state.elapsed =
        heading->began ? ui_now(pane->screens->ui) - heading->began : ANIMATION_DONE;
    return facing_state;
}

/* A key that comes before the last glide could end is being held. Over a network each frame of a
 * glide would cost as much as the step. */
void pane_turn(BoardPane *pane, Direction facing, bool stepped) {
    Ui *ui = pane->screens->ui;
    const int64_t now = ui_now(ui);
    const bool glides = ui_animates(ui) && !ui_capabilities(ui)->remote &&
                        now - pane->heading.last_key_at >= GLIDE_MS;
    pane->heading =
        (Heading){true, {facing, pane_facing(pane).facing, stepped, 0}, glides ? now : 0, now};
}

void pane_follow_move(BoardPane *pane, Command order, Events events) {
    const Game *game = pane->match.game;
    Direction facing = pane_facing(pane).facing;
    if (events & EV_UNDONE) {
        /* Back round a corner, as a film runs backwards. */
        const Direction undone = (Direction)game->history[game->now.steps].direction;
        if (undone < UP && undone != opposite(facing)) facing = undone;
    } else if (!(events & (EV_MOVED | EV_WAITED))) return;
    else if (order.kind != DO_MOVE) facing = default_facing(game);
    pane_turn(pane, facing, !(events & EV_UNDONE));
}

int64_t pane_elapsed(const BoardPane *pane) {
    return pane->moved_at ? ui_now(pane->screens->ui) - pane->moved_at : ANIMATION_DONE;
}

bool pane_shows_first_person(const BoardPane *pane) {
    return pane_is_first_person(pane) && !pane->map_open;
}

/* From inside it takes the whole picture, which is too much to send far. */
MoveEffect pane_effect(const BoardPane *pane) {
    const bool costly = pane_shows_first_person(pane) && ui_capabilities(pane->screens->ui)->remote;
    return move_effect_at(pane->match.game, costly ? ANIMATION_DONE : pane_elapsed(pane));
}

int64_t pane_next_frame(const BoardPane *pane) {
    const Game *game = pane->match.game;
    Cell ignored;
    if (pane_shows_first_person(pane) && view3d_is_animating(game, pane_facing(pane)))
        return ui_now(pane->screens->ui) + GLIDE_FRAME_MS;
    const bool slides = !pane_shows_first_person(pane) &&
                        animated_positions(game, pane_elapsed(pane), &ignored, &ignored);
    return slides || pane_effect(pane).style ? NEXT_FRAME : NEVER;
}

Cell pane_ghost(const BoardPane *pane) {
    const Game *game = pane->match.game;
    uint32_t ignored;
    return game->started ? ghost_at(&pane->match.ghost_race.ghost, game->time, &ignored) : NO_CELL;
}
