/* The screen after a win: the stars, and the board with the player's route and the best one. */
#include "copy.h"
#include "daily_marks.h"
#include "game_screen.h"
#include "published.h"

#include <mazeplay/engine/game/recording.h>
#include <mazeplay/engine/rules/plan.h>
#include <mazeplay/ui/view/renderers.h>

enum { REVEAL_MS = 900, LEGEND_GAP = 4, MIN_TIGHT_COLUMNS = 60 };
enum { AGAIN_KEY = 'g', FLOOR_KEY = 'f', LIKE_KEY = '+', TABLE_KEY = 't' };

typedef struct {
    const BoardPane *pane;
    const GameSession *session;
    Route paths[2];     /* the player's, and the best if that is shorter */
    int floor;          /* the one that is shown */
    int64_t elapsed_ms; /* how far the animation has run, up to REVEAL_MS */
    Sentence share;
    PublishedBoard published; /* its number is 0 unless the board is one */
} ResultScreen;

static const SceneColour ROUTE_COLOURS[] = {COLOUR_PLAYER, COLOUR_HINT};

static bool took_a_best_route(const Game *game) {
    return game->board.best.verdict == SOLVED && game->board.best.route.length == game->now.steps;
}

static void fill_scene(Scene *scene, const View *view, void *context) {
    const ResultScreen *screen = context;
    const Pieces *pieces = &screen->pane->board.game->board.pieces;
    if (view_detail(view) >= DETAIL_PIECES) scene_add_pieces(scene, view->maze, pieces);
    for (int i = 0; i < 2; i++) {
        const Route *path = &screen->paths[i];
        scene_add_path(scene, view->maze, pieces, path,
                       (size_t)((int64_t)path->length * screen->elapsed_ms / REVEAL_MS),
                       PATH_ROUTE + i, ROUTE_COLOURS[i]);
    }
    scene_add_ends(scene, view->maze);
}

static void paint_legend(const ResultScreen *screen, const View *view, int y) {
    const Game *game = screen->pane->board.game;
    const int columns = ui_window(view->ui).columns;
    char texts[3][64] = {""};
    if (!took_a_best_route(game)) {
        PRINT(texts[0], "%s Your path: %u", route_sample(view, PATH_ROUTE),
              (unsigned)game->now.steps);
        PRINT(texts[1], "%s The best: ", route_sample(view, PATH_SECOND_ROUTE));
        if (game->board.best.verdict == SOLVED)
            PRINT_MORE(texts[1], "%zu", game->board.best.route.length);
        else PRINT_MORE(texts[1], "unknown");
    }
    if (view->maze->floors > 1)
        PRINT(texts[2], "Floor %d/%d", screen->floor + 1, view->maze->floors);
    int width = -LEGEND_GAP;
    for (size_t i = 0; i < COUNT(texts); i++)
        if (*texts[i]) width += text_width(texts[i]) + LEGEND_GAP;
    if (width < 0) return;
    int x = MAX(0, (columns - width) / 2);
    put_blanks(view->ui, (Rect){y, x - 1, 1, width + 2});
    for (size_t i = 0; i < COUNT(texts); i++)
        if (*texts[i])
            x = LEGEND_GAP + put_field(view->ui, y, x, columns - x, texts[i],
                                       LOOK(i < 2 ? scene_style(ROUTE_COLOURS[i]) : STYLE_PLAIN));
}

static View board_view(const ResultScreen *screen, Rect area) {
    View view = {.ui = screen->pane->screens->ui,
                 .maze = &screen->pane->board.game->board.maze,
                 .floor = screen->floor,
                 .scenery = screen->pane->board.scenery,
                 .area = area,
                 .wall_style = STYLE_FADED};
    view.zoom = zoom_to_fit(&view);
    /* In braille the routes would be lost among the walls, and an outline has as much detail. */
    if (view.zoom.kind == ZOOM_BRAILLE) view.zoom.kind = ZOOM_OUTLINE;
    view_centre(&view, view.maze->start);
    return view;
}

/* From the top come the status, the banner, the verdict, the board and its legend. */
typedef struct {
    int banner_row, verdict_row;
    View view;
} ResultLayout;

/* A maze that filled the window in play leaves no rows for all that, and text has no zoom that is
 * only a little smaller. The banner then takes the place of the title, and the verdict and the
 * legend lie on the top and bottom walls. */
static ResultLayout lay_out(Ui *ui, const ResultScreen *screen) {
    const Rect window = ui_window(ui);
    const int banner = MIN(1 + (window.rows >= 30), window.rows - 1),
              verdict_rows =
                  put_sentence(ui, -1, screen->session->result.stars_text, LOOK(STYLE_PLAIN)),
              top = banner + 1 + verdict_rows;
    const View roomy = board_view(screen, (Rect){top, 0, window.rows - 3 - top, window.columns}),
               tight = board_view(screen, play_area(window));
    if (roomy.zoom.kind > ZOOM_NEAR && tight.zoom.kind <= ZOOM_NEAR && verdict_rows == 1 &&
        window.columns >= MIN_TIGHT_COLUMNS)
        return (ResultLayout){0, 1, tight};
    return (ResultLayout){banner, banner + 1, roomy};
}

static void paint_board(ResultScreen *screen, const View *view) {
    const int below = view->area.top - view->scroll.y + view_size(view).y;
    view_paint(view, fill_scene, screen);
    paint_fireworks(view->ui, view->area, (int)(screen->elapsed_ms * 1000 / REVEAL_MS));
    paint_legend(screen, view, MIN(below, ui_window(view->ui).rows - 3));
}

static void paint_verdict(Ui *ui, const ResultScreen *screen, int y) {
    const char *verdict = screen->session->result.stars_text;
    const int width = text_width(verdict);
    if (width) put_blanks(ui, (Rect){y, (ui_window(ui).columns - width) / 2 - 1, 1, width + 2});
    put_sentence(ui, y, verdict, LOOK(STYLE_PLAIN));
}

static bool is_practice(const GameSession *session) {
    return mode_is_daily(session->mode_info.mode) && session->standing == DAILY_PRACTICE;
}

static void paint_message(Ui *ui, const ResultScreen *screen) {
    const GameSession *session = screen->session;
    const char *opened = session->result.opened.text.text;
    char text[sizeof session->result.time_text + 2 * sizeof(Sentence)];
    if (*screen->share.text)
        PRINT(text, "%s%s", is_practice(session) ? "Your first result stands: " : "",
              screen->share.text);
    else PRINT(text, "%s%s%s", session->result.time_text, *opened ? " · " : "", opened);
    put_message(ui, text, LOOK(STYLE_PLAIN));
}

static void paint_banner(Ui *ui, const ResultScreen *screen, int y) {
    const Rect window = ui_window(ui);
    const int stars = game_stars(screen->pane->board.game);
    const Look look = LOOK_WITH(STYLE_GOAL, BOLD);
    char banner[64] = "Solved  ";
    for (int i = 0; i < 3; i++)
        PRINT_MORE(banner, " %s",
                   i < stars && screen->elapsed_ms * 3 >= (int64_t)(i + 1) * REVEAL_MS ? "★" : "·");
    if (screen->session->result.score.medal && screen->elapsed_ms == REVEAL_MS)
        PRINT_MORE(banner, "   " MEDAL " medal");
    if (is_practice(screen->session)) PRINT_MORE(banner, "   practice");
    if (window.columns < 15) PRINT(banner, "Solved");
    /* In the top row the status leaves no room for the marks. */
    const DailyMarks *marks = &screen->session->result.daily.record.marks;
    const bool has_marks =
        y && *marks->text && window.columns >= MIN_TIGHT_COLUMNS && !is_practice(screen->session);
    const int width = text_width(banner) + (has_marks ? LEGEND_GAP + marks_width(marks) : 0);
    const int x =
        y || window.rows == 1 ? MAX(0, window.columns - width) / 2 : 1 + top_marks_width(ui);
    const int end = put_text(ui, y, x, window.columns - x, banner, look);
    if (has_marks) paint_marks(ui, y, end + LEGEND_GAP, marks);
    set_cursor(ui, y, x);
}

static Sentence enter_action(const ResultScreen *screen) {
    static const char *const actions[] = {[THEN_NEW_MAZE] = "next maze",
                                          [THEN_ENDING] = "the ending",
                                          [THEN_NEXT_ENDLESS] = "deeper",
                                          [THEN_NOTHING] = "back"};
    const GameSession *session = screen->session;
    const AfterWin after_win = game_session_after_win(session);
    Sentence action;
    if (after_win == THEN_NEXT_LEVEL)
        PRINT(action.text, "play %s",
              session->source.pack->levels[game_session_next_level(session)].name);
    else PRINT(action.text, "%s", screen->pane->screens->playtest ? "edit" : actions[after_win]);
    return action;
}

/* This screen ignores the keys that move, and on a Dvorak keyboard e is one. */
static int export_key(const Ui *ui) {
    return ui_arrow(ui, (Input){.key = 'e'}) == NO_ARROW ? 'e' : 'x';
}

static const char *like_action(const ResultScreen *screen) {
    const PublishedBoard *board = &screen->published;
    if (!board->number || !player_may_like(screen->pane->screens->player, board)) return NULL;
    return board->liked ? "unlike" : "like";
}

static void paint(Ui *ui, void *context) {
    ResultScreen *screen = context;
    const BoardPane *pane = screen->pane;
    const Rect window = ui_window(ui);
    const ResultLayout layout = lay_out(ui, screen);
    BoardPane status = *pane;
    if (!layout.banner_row) {
        *status.board.title.text = '\0';
        status.board.level_name = NULL;
    }
    if (window.rows > 1) paint_status(&status);
    if (layout.view.area.rows > 2) paint_board(screen, &layout.view);
    if (window.rows > 5) {
        paint_verdict(ui, screen, layout.verdict_row);
        paint_message(ui, screen);
    }
    const Sentence enter = enter_action(screen);
    const KeyHelp keys[] = {
        {KEY_CODE_ENTER, NULL, enter.text},
        {KEY_CODE_ESCAPE, NULL,
         game_session_after_win(screen->session) == THEN_NOTHING ? NULL : "back"},
        {LIKE_KEY, NULL, like_action(screen)},
        {TABLE_KEY, NULL, screen->published.number ? "table" : NULL},
        {FLOOR_KEY, NULL, pane->board.game->board.maze.floors > 1 ? "floor" : NULL},
        {AGAIN_KEY, NULL, *screen->share.text ? "practise" : "again"},
        command_help(ui, COMMAND_RESTART, "replay"),
        copy_help(ui, *screen->share.text ? "copy result" : "copy code"),
        {export_key(pane->screens->ui), NULL, pane->screens->player->shared ? NULL : "export"},
        command_help(ui, COMMAND_QUIT, pane->screens->playtest ? NULL : "quit")};
    if (window.rows > 2) put_key_help(ui, 1, keys, COUNT(keys));
    paint_banner(ui, screen, layout.banner_row);
}

static void paint_ending(Ui *ui, void *context) {
    (void)context;
    if (ui_window(ui).rows < 22) return;
    put_centred(ui, ui_window(ui).rows / 2 - 6, ui_window(ui), "·   ★   ·   ★   ·   ★   ·",
                LOOK_WITH(STYLE_GOAL, BOLD));
    paint_logo(ui, ui_window(ui).rows / 2 - 10);
}

/* Follows the last level. True if the player goes on into the endless mode. */
static bool ending_screen(Screens *screens, const Pack *pack) {
    const Ending ending = campaign_ending(screens->player, pack);
    Menu menu = {.title = "The end", .text = ending.text, .backdrop = paint_ending};
    menu_add(&menu, true, "Go back in: the endless maze",
             "Each depth is larger, and mixes the rules anew.");
    menu_add(&menu, false, "Title menu", NULL);
    return menu_run(screens->ui, &menu).id == true;
}

/* False if the player leaves the session instead. */
static bool go_to_next(GameScreen *game) {
    const AfterWin after_win = game_session_after_win(game->session);
    return after_win != THEN_NOTHING &&
           (after_win != THEN_ENDING ||
            ending_screen(game->play.pane.screens, game->session->source.pack)) &&
           play_command(&game->play, (Command){.kind = DO_NEXT});
}

/* Shows the campaign's map. False if the player leaves the session instead of choosing a level. */
static bool go_to_map(GameScreen *game) {
    const LevelSource *source = &game->session->source;
    /* The command that opened a folder of levels shows its map once the session has ended. */
    if (game->session->mode_info.mode != MODE_CAMPAIGN ||
        (*source->pack->folder && source->pack != &source->own_pack))
        return false;
    const int level = level_map_choose(game->play.pane.screens, source->pack, source->progress,
                                       pack_find(source->pack, source->level.id));
    return level != NO_LEVEL &&
           play_command(&game->play, (Command){.kind = DO_NEXT, .number = level + 1});
}

/* The replay gets a game of its own, since the session's may be saved or broadcast meanwhile. True
 * if the player then wants to play again. */
static bool watch_replay(const BoardPane *pane) {
    const Game *won = pane->board.game;
    Text text = {0};
    Recording recording = {0};
    Journal run = {0};
    Error error;
    ui_dismiss_notice(pane->screens->ui);
    recording_write(&text, won);
    Game *copy = text_ok(&text, &error) && recording_parse(text_string(&text), &recording, &error)
                     ? game_from_recording(&recording, FROM_STORE, won,
                                           player_begin_work(pane->screens->player), &error)
                     : NULL;
    text_free(&text);
    recording_free(&recording);
    if (!copy) screens_report(pane->screens, &error);
    const bool plays = copy && show_game_replay(pane->screens, copy, &pane->board, &run);
    journal_free(&run);
    game_free(copy);
    return plays;
}

static void handle_other_key(PlayScreen *play, ResultScreen *screen, Input input) {
    Screens *screens = play->pane.screens;
    const Board *board = &play->pane.board.game->board;
    if (input.key == export_key(screens->ui) && !screens->player->shared) play_export(play);
    else if (input.key == FLOOR_KEY || input.key == KEY_CODE_TAB)
        screen->floor = cycle(screen->floor, 1, board->maze.floors);
    else if (input.key == LIKE_KEY && screen->published.number)
        toggle_like(screens, &screen->published);
    else if (input.key == TABLE_KEY && screen->published.number)
        show_published_table(screens, &screen->published);
    else if (!is_copy_key(screens->ui, input)) return;
    else if (*screen->share.text) copy_share_line(screens, screen->share.text);
    else copy_code(screens, board->code);
}

/* True once the player has chosen what follows. */
static bool handle_input(GameScreen *game, ResultScreen *screen, Input input) {
    PlayScreen *play = &game->play;
    const Screens *screens = play->pane.screens;
    const int command = ui_command(screens->ui, &input);
    const bool goes_on = input.key == KEY_CODE_ENTER || input.key == ' ' || command == COMMAND_NEW;
    const bool goes_back =
        input.key == KEY_CODE_ESCAPE ||
        (command == COMMAND_MAP && game->session->mode_info.mode == MODE_CAMPAIGN);
    /* A key that moves may still be held from the last step. */
    if (!goes_on && !goes_back && command != NO_COMMAND && command <= WAIT) return false;
    const bool again =
        command == COMMAND_RESTART ? watch_replay(&play->pane) : input.key == AGAIN_KEY;
    if (command == COMMAND_QUIT && !screens->playtest) ui_quit(screens->ui);
    play->leaving = command == COMMAND_QUIT || ui_is_quitting(screens->ui);
    if (!play->leaving && !goes_on && !goes_back && !again) {
        handle_other_key(play, screen, input);
        return false;
    }
    ui_dismiss_notice(screens->ui);
    if (play->leaving) return true;
    if (again) play_command(play, (Command){.kind = DO_RESTART});
    else play->leaving = !(goes_back ? go_to_map(game) : go_to_next(game));
    return true;
}

static bool trace_paths(Game *game, const Observer *observer, Route paths[2], Error *error) {
    Board *board = &game->board;
    return board_find_best(board, observer, error) && game_expand_route(game, &paths[0], error) &&
           (took_a_best_route(game) ||
            board_expand_route(board, &board->best.route, &paths[1], error));
}

void result_screen(GameScreen *game) {
    const BoardPane *pane = &game->play.pane;
    Ui *ui = pane->screens->ui;
    ResultScreen screen = {
        .pane = pane,
        .session = game->session,
        .floor = maze_place(&pane->board.game->board.maze, pane->board.game->now.player).z,
        .elapsed_ms = animates_locally(ui) ? 0 : REVEAL_MS};
    Error error;
    if (game->session->result.daily.record.solved)
        screen.share = offer_daily_line(pane->screens, &game->session->result.daily);
    if (game->session->mode_info.mode == MODE_FREE && !pane->screens->playtest)
        published_find(pane->screens->player, &pane->board.game->board, &screen.published);
    if (!trace_paths(pane->board.game, player_begin_work(pane->screens->player), screen.paths,
                     &error))
        screens_report(pane->screens, &error);
    const int64_t began = ui_now(ui);
    Input input;
    do {
        input =
            ui_next_input(ui, paint, &screen, screen.elapsed_ms < REVEAL_MS ? NEXT_FRAME : NEVER);
        screen.elapsed_ms = input.kind == INPUT_TIMEOUT
                                ? MIN(MAX(screen.elapsed_ms, ui_now(ui) - began), REVEAL_MS)
                                : REVEAL_MS;
    } while (!handle_input(game, &screen, input));
    route_free(&screen.paths[0]);
    route_free(&screen.paths[1]);
}
