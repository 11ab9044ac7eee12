/* Shows another player's game live, in a pane as a replay is shown. */
#include "descent_screen.h"

#include <mazeplay/modes/viewer.h>

typedef struct {
    BoardPane pane;
    Viewer viewer;
} ViewerScreen;

static void paint_note(Ui *ui, const Viewer *viewer) {
    const Rect window = ui_window(ui);
    char title[16 + NAME_SIZE];
    put_heading(ui, PRINT(title, "Watching %s", viewer_name(viewer)), "");
    const int y = put_sentence(ui, MAX(1, window.rows / 2 - 3), viewer->note.text,
                               LOOK_WITH(STYLE_PLAIN, BOLD));
    if (viewer->state != VIEWER_WAITING)
        put_sentence(ui, y + 1, "Their next game will show here.", LOOK(STYLE_DIM));
    put_message(ui, "", LOOK(STYLE_PLAIN));
}

/* A narrow window has no title, so the message says whose game it is while there is no other. */
static void paint_caption(const ViewerScreen *screen) {
    const Viewer *viewer = &screen->viewer;
    const Descent *descent = live_descent(&viewer->live);
    const Outcome outcome = screen->pane.board.game->now.outcome;
    Sentence text = viewer_outcome_text(viewer, "★");
    Look look = outcome == PLAYING ? LOOK(STYLE_PLAIN)
                                   : LOOK_WITH(outcome == WON ? STYLE_GOAL : STYLE_DANGER, BOLD);
    if (!*text.text) PRINT(text.text, "%s", screen->pane.message);
    if (!*text.text && descent) text = descent_caption(descent);
    add_hunter_warning(&screen->pane, text.text, sizeof text.text, &look);
    if (!*text.text) {
        PRINT(text.text, "Watching %s", viewer_name(viewer));
        look = LOOK(STYLE_DIM);
    }
    put_message(screen->pane.screens->ui, text.text, look);
}

static void paint(Ui *ui, void *context) {
    ViewerScreen *screen = context;
    BoardPane *pane = &screen->pane;
    const Game *game = pane->board.game;
    if (game) {
        pane_paint(pane, viewer_hint(&screen->viewer));
        if (pane_has_two_top_rows(pane)) paint_inventory(ui, live_descent(&screen->viewer.live));
        paint_caption(screen);
    } else paint_note(ui, &screen->viewer);
    const KeyHelp keys[] = {view_help(ui, game),
                            command_help(ui, COMMAND_MAP,
                                         !game            ? NULL
                                         : pane->map_open ? "close map"
                                                          : "map"),
                            {KEY_CODE_ESCAPE, NULL, "back"},
                            command_help(ui, COMMAND_QUIT, "quit")};
    put_key_help(ui, 1, keys, COUNT(keys));
}

/* Moves that arrive together are animated as one run. */
static void show_news(ViewerScreen *screen) {
    BoardPane *pane = &screen->pane;
    const Viewer *viewer = &screen->viewer;
    const BoardView board = live_game_view(&viewer->live);
    pane->board = viewer->state == VIEWER_GAME ? board : (BoardView){0};
    if (!pane->board.game) return;
    PRINT(pane->board.title.text, "%s · %s", viewer_name(viewer), board.title.text);
    pane->wants_second_row = live_descent(&viewer->live);
    const uint32_t steps = board.game->now.steps;
    const Events events = viewer->live.news.events;
    if (viewer->change != SAME_ATTEMPT) pane_reset(pane);
    else if (events || steps != pane->steps_before) {
        const bool went_on = steps > pane->steps_before && !(events & EV_UNDONE) &&
                             steps - pane->steps_before <= viewer->live.news.action_count;
        pane_animate_moves(pane, went_on ? steps - pane->steps_before : 0);
        pane_turn(pane, default_facing(board.game), went_on);
    }
    pane->steps_before = steps;
}

static bool take_news(void *context) {
    ViewerScreen *screen = context;
    int updates = 0;
    for (; updates < VIEWER_UPDATES && viewer_update(&screen->viewer); updates++) show_news(screen);
    return updates;
}

/* False if the viewer leaves. */
static bool show_player(ViewerScreen *screen) {
    BoardPane *pane = &screen->pane;
    Ui *ui = pane->screens->ui;
    ui_set_poll_hook(ui, (PollHook){NULL, take_news, screen, VIEWER_POLL_MS});
    Input input =
        ui_next_input(ui, paint, screen, pane->board.game ? pane_next_frame(pane) : NEVER);
    ui_set_poll_hook(ui, (PollHook){0});
    if (input.kind != INPUT_KEY) return true;
    int command = ui_command(ui, &input);
    pane->message[0] = '\0';
    if (command == COMMAND_QUIT) ui_quit(ui);
    if (input.key == KEY_CODE_ESCAPE && !(pane->board.game && pane->map_open)) return false;
    if (input.key == KEY_CODE_ESCAPE) command = COMMAND_MAP;
    if (pane->board.game) pane_handle_view_key(pane, command);
    return true;
}

/* False if the viewer leaves, and not the player. */
static bool show_race(ViewerScreen *screen) {
    Viewer *viewer = &screen->viewer;
    const StartRequest start = viewer_race_request(viewer);
    const bool opened = play_screens(screen->pane.screens, &start);
    show_news(screen);
    return opened && viewer_has_left_race(viewer);
}

bool viewer_screen(Screens *screens, const char *name, Error *error) {
    ViewerScreen screen = {.pane.screens = screens};
    const Viewer *viewer = &screen.viewer;
    if (!viewer_open(&screen.viewer, screens->player, name, error)) return false;
    for (bool staying = true; staying && !ui_is_quitting(screens->ui);) {
        take_news(&screen);
        staying = !viewer_has_ended(viewer) &&
                  (viewer->state == VIEWER_RACE ? show_race : show_player)(&screen);
    }
    if (viewer->state == VIEWER_OVER) ui_notify(screens->ui, "%s", viewer->note.text);
    const bool ok = viewer->state != VIEWER_REFUSED || fail(error, "%s", viewer->note.text);
    viewer_close(&screen.viewer);
    return ok;
}
