/* Which view a stage shows, where its player looks, and what is in motion. */
#include "stage.h"

enum { GLIDE_FRAME_MS = 16 };

void stage_reset(Stage *stage) {
    stage->camera_placed = stage->corner_placed = stage->map = false;
    stage->heading = (Heading){0};
    stage->moved_at = 0;
    stage->backdrop_mark = fresh_bits();
}

bool stage_has_two_top_rows(const Stage *stage) {
    return stage->descent && play_area(ui_window(stage->visit->ui)).rows > 3;
}

Rect stage_area(const Stage *stage) {
    Rect area = play_area(ui_window(stage->visit->ui));
    area.columns -= stage->panel_columns;
    area.top += stage_has_two_top_rows(stage);
    area.rows -= stage_has_two_top_rows(stage);
    return area;
}

bool stage_is_inside(const Stage *stage) {
    return stage->visit->outlook.inside || stage->match.game->board.rules.of[RULE_FIRST_PERSON];
}

void stage_change_view(Stage *stage) {
    if (stage->match.game->board.rules.of[RULE_FIRST_PERSON])
        PRINT(stage->remark, "This maze can be seen only from inside.");
    else stage->visit->outlook.inside = !stage->visit->outlook.inside;
    stage->camera_placed = stage->corner_placed = stage->map = false;
}

void stage_note_move(Stage *stage, bool moved) {
    stage->moved_at = moved && ui_animates(stage->visit->ui) ? ui_now(stage->visit->ui) : 0;
}

Gaze stage_gaze(const Stage *stage) {
    const Heading *heading = &stage->heading;
    const Direction natural = natural_facing(stage->match.game);
    Gaze gaze = heading->known ? heading->gaze : (Gaze){natural, natural, false, 0};
    gaze.elapsed = heading->began ? ui_now(stage->visit->ui) - heading->began : AT_REST;
    return gaze;
}

/* A key that comes before the last glide could end is being held. Over a network each frame of a
 * glide would cost as much as the step. */
void stage_face(Stage *stage, Direction facing, bool stepped) {
    Ui *ui = stage->visit->ui;
    const int64_t now = ui_now(ui);
    const bool glides =
        ui_animates(ui) && !ui_abilities(ui)->remote && now - stage->heading.last_key >= GLIDE_MS;
    stage->heading =
        (Heading){true, {facing, stage_gaze(stage).facing, stepped, 0}, glides ? now : 0, now};
}

void stage_follow(Stage *stage, Order order, Events events) {
    const Game *game = stage->match.game;
    Direction facing = stage_gaze(stage).facing;
    if (events & EV_UNDONE) {
        /* Back round a corner, as a film runs backwards. */
        const Direction undone = (Direction)game->history[game->now.steps].direction;
        if (undone < UP && undone != opposite(facing)) facing = undone;
    } else if (!(events & (EV_MOVED | EV_WAITED))) return;
    else if (order.kind != ORDER_MOVE) facing = natural_facing(game);
    stage_face(stage, facing, !(events & EV_UNDONE));
}

int64_t stage_elapsed(const Stage *stage) {
    return stage->moved_at ? ui_now(stage->visit->ui) - stage->moved_at : AT_REST;
}

bool stage_shows_inside(const Stage *stage) {
    return stage_is_inside(stage) && !stage->map;
}

/* From inside it takes the whole picture, which is too much to send far. */
Flourish stage_flourish(const Stage *stage) {
    const bool costly = stage_shows_inside(stage) && ui_abilities(stage->visit->ui)->remote;
    return flourish_at(stage->match.game, costly ? AT_REST : stage_elapsed(stage));
}

int64_t stage_next_frame(const Stage *stage) {
    const Game *game = stage->match.game;
    Cell ignored;
    if (stage_shows_inside(stage) && gaze_is_moving(game, stage_gaze(stage)))
        return ui_now(stage->visit->ui) + GLIDE_FRAME_MS;
    const bool slides =
        !stage_shows_inside(stage) && motion_at(game, stage_elapsed(stage), &ignored, &ignored);
    return slides || stage_flourish(stage).style ? NEXT_FRAME : NEVER;
}

Cell stage_ghost(const Stage *stage) {
    const Game *game = stage->match.game;
    uint32_t ignored;
    return game->started ? ghost_at(&stage->match.rival.ghost, game->time, &ignored) : NO_CELL;
}
