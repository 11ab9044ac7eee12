/* Tells another player's game in sentences. Moves are gathered and told together, since a listener
 * cannot keep up with a line for each. */
#include "play.h"

#include <mazeplay/modes/viewer.h>

#include <string.h>

/* The pause after something has been said, and the most stretches of a walk that are named. */
enum { LISTENING_MS = 1000, MAX_STRETCHES = 6 };
/* How long typed commands are held back for the first game to arrive. */
enum { FIRST_GAME_MS = 3000 };

static void speak_figures(const Viewer *viewer) {
    const Descent *descent = live_descent(&viewer->live);
    if (descent) speak("Lives %d. Torch %d. Gold %d.", descent->lives, descent->oil, descent->gold);
    speak_status(live_game_view(&viewer->live).game);
}

static void speak_place(const Viewer *viewer) {
    const Game *game = live_game_view(&viewer->live).game;
    const Maze *maze = &game->board.maze;
    if (game->now.player == maze->start) speak("%s is at the start.", viewer_name(viewer));
    else
        speak("%s is %s of the start.", viewer_name(viewer),
              offset_text(maze, maze->start, game->now.player).text);
}

static void speak_whole_game(const Viewer *viewer) {
    const BoardView board = live_game_view(&viewer->live);
    const Maze *maze = &board.game->board.maze;
    char rules[sizeof(RulesText) * 2] = "";
    for (const Rule *const *rule = board.game->board.active; *rule; rule++)
        PRINT_MORE(rules, ", %s", (*rule)->label);
    make_lower_case(rules);
    speak("%s is playing %s.", viewer_name(viewer), board.title.text);
    speak("%s%s.", size_phrase(maze->grid, maze->width, maze->height).text, rules);
    speak_place(viewer);
    if (board.game->now.outcome == PLAYING) speak_position(board.game);
}

/* What an action is counted as: a Direction, or ACTION_UNDO. -1 for a hint or a flag. Off the
 * square grid the name of a move depends on its cell, so all steps count alike. */
static int kind_of(char code, bool square) {
    const int way = action_direction((Action){0, code});
    return code == ACTION_UNDO ? ACTION_UNDO : !square && way >= 0 && way < WAIT ? NORTH : way;
}

/* "ann goes 2 east, 1 north, undoes 1." */
static void speak_moves(const Viewer *viewer) {
    const LiveNews *news = &viewer->live.news;
    const size_t known = MIN(news->action_count, sizeof news->actions);
    Sentence words = {""};
    const bool square = grid_of(viewer->live.game) == GRID_SQUARE;
    int stretches = 0;
    bool going = false;
    for (size_t i = 0, end; i < known; i = end) {
        const int kind = kind_of(news->actions[i], square);
        for (end = i; end < known && kind_of(news->actions[end], square) == kind;) end++;
        if (kind < 0) continue;
        PRINT_MORE(words.text, "%s", stretches++ ? ", " : "");
        if (kind < WAIT && !square)
            PRINT_MORE(words.text, "takes %s", counted((uint32_t)(end - i), "step").text);
        else if (kind < WAIT)
            PRINT_MORE(words.text, "%s%zu %s", going ? "" : "goes ", end - i, WAYS[kind].name);
        else if (kind == WAIT)
            PRINT_MORE(words.text, "waits %s", counted((uint32_t)(end - i), "turn").text);
        else PRINT_MORE(words.text, "undoes %s", counted((uint32_t)(end - i), "move").text);
        going = kind < WAIT;
    }
    if (stretches > MAX_STRETCHES || known < news->action_count) {
        speak("%s hurries on.", viewer_name(viewer));
        speak_place(viewer);
    } else if (stretches) speak("%s %s.", viewer_name(viewer), words.text);
}

static void speak_actions(const Viewer *viewer) {
    static const struct {
        Events events;
        DescentEvents descent_events;
        const char *words;
    } actions[] = {{EV_SLID, 0, "slides on ice"},    {EV_JUMPED, 0, "goes through a portal"},
                   {EV_FLIPPED, 0, "pulls a lever"}, {EV_KEY, 0, "takes a key"},
                   {EV_GEM, 0, "takes a gem"},       {EV_EXIT_OPENED, 0, "has opened the goal"},
                   {EV_HINT, 0, "asks for a hint"},  {0, GOT_OIL, "finds oil"},
                   {0, GOT_GOLD, "finds gold"},      {0, SAVED_BY_GIFT, "is saved by a gift"},
                   {0, BOUGHT_LIFE, "buys a life"}};
    const LiveNews *news = &viewer->live.news;
    for (size_t i = 0; i < COUNT(actions); i++)
        if (news->events & actions[i].events || news->descent_events & actions[i].descent_events)
            speak("%s %s.", viewer_name(viewer), actions[i].words);
    if (news->descent_events & USED_TOOL)
        speak("%s uses the %s.", viewer_name(viewer), BOON_TABLE[news->tool].name);
}

/* False if there was nothing to say, as when only the clock has moved. */
static bool speak_news(const Viewer *viewer, Sentence *outcome_told) {
    const LiveNews *news = &viewer->live.news;
    if (viewer->state != VIEWER_GAME) {
        if (viewer->state != VIEWER_WAITING && viewer->state != VIEWER_REFUSED)
            speak("%s", viewer->note.text);
        return viewer->state != VIEWER_WAITING;
    }
    const Sentence outcome = viewer_outcome_text(viewer, NULL);
    const bool acted = news->events & ~(Events)EV_FLAGGED || news->descent_events ||
                       viewer->change != SAME_ATTEMPT,
               differs = strcmp(outcome.text, outcome_told->text) != 0;
    *outcome_told = outcome;
    if (news->descent_events & DESCENDED)
        speak("%s", descent_caption(live_descent(&viewer->live)).text);
    if (viewer->change == NEW_MAZE) speak_whole_game(viewer);
    else if (viewer->change == NEW_ATTEMPT) speak("%s starts again.", viewer_name(viewer));
    else speak_moves(viewer);
    speak_actions(viewer);
    if (acted || differs) speak("%s", outcome.text);
    if (acted) speak_figures(viewer);
    return acted || differs;
}

static void speak_look(const Viewer *viewer) {
    speak("%s", viewer->note.text);
    if (viewer->state != VIEWER_GAME) return;
    speak_whole_game(viewer);
    speak("%s", viewer_outcome_text(viewer, NULL).text);
    speak_figures(viewer);
}

static void speak_viewer_help(const TextUi *ui) {
    speak(line_io_has_keys(ui->io) ? "Enter tells where the game stands, m stops watching, q quits."
                                   : "Type look for where the game stands, menu to stop, or quit.");
}

/* False if the viewer leaves. */
static bool answer_input(TextUi *ui, const Viewer *viewer, LineInput input) {
    Verb verb = VERB_HELP;
    Command command;
    Error ignored;
    const int key = input_key(input);
    if (key == ' ' || key == KEY_CODE_ENTER) verb = VERB_LOOK;
    else if (key == KEY_CODE_ESCAPE) verb = VERB_MENU;
    else if (key ? !parse_command_key(SESSION_GAME, NULL, key, false, &verb, &command)
                 : !parse_command_line(SESSION_GAME, NULL, input.line, &verb, &command, &ignored))
        verb = VERB_HELP;
    ui->quitting = verb == VERB_QUIT;
    if (verb == VERB_QUIT || verb == VERB_MENU) return false;
    if (verb == VERB_LOOK) speak_look(viewer);
    else speak_viewer_help(ui);
    return true;
}

/* False if the viewer leaves, and not the player. */
static bool follow_race(TextUi *ui, Viewer *viewer, Sentence *outcome_told) {
    const StartRequest start = viewer_race_request(viewer);
    if (!play_from_menu(ui, &start) || !viewer_has_left_race(viewer)) return false;
    speak_news(viewer, outcome_told);
    return true;
}

/* True if anything was said. */
static bool catch_up(Viewer *viewer, Sentence *outcome_told) {
    bool spoke = false;
    for (int i = 0; i < VIEWER_UPDATES && viewer_update(viewer); i++)
        spoke |= speak_news(viewer, outcome_told);
    return spoke;
}

static void follow(TextUi *ui, Viewer *viewer) {
    const int64_t began = line_io_now(ui->io);
    Sentence outcome_told = {""};
    for (LineInput input = {.kind = LINE_INPUT_TIMEOUT}; !ui->quitting;) {
        const int64_t now = line_io_now(ui->io),
                      due = now + (catch_up(viewer, &outcome_told) ? LISTENING_MS : VIEWER_POLL_MS);
        if (viewer_has_ended(viewer) ||
            ((input.kind == LINE_INPUT_KEY || input.kind == LINE_INPUT_LINE) &&
             !answer_input(ui, viewer, input)))
            return;
        input.kind = LINE_INPUT_TIMEOUT;
        if (viewer->state == VIEWER_RACE) {
            if (!follow_race(ui, viewer, &outcome_told)) return;
        } else if (!viewer->has_told && now < began + FIRST_GAME_MS)
            ui->quitting = !line_io_sleep(ui->io, due);
        else input = read_input(ui, true, due);
    }
}

bool text_view_player(TextUi *ui, const char *name, Error *error) {
    Viewer viewer;
    if (!viewer_open(&viewer, ui->player, name, error)) return false;
    speak("Watching %s.", viewer_name(&viewer));
    speak_viewer_help(ui);
    follow(ui, &viewer);
    const bool ok = viewer.state != VIEWER_REFUSED || fail(error, "%s", viewer.note.text);
    viewer_close(&viewer);
    return ok;
}
