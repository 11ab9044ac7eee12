/* A race that is on: the maze, the message and the keys, for a racer and for a spectator. */
#include "look.h"
#include "race_screen.h"

_Static_assert((int)RACE_SLOTS <= SCENE_RACERS, "a scene must hold every racer");

void race_screen_reset(RaceScreen *screen) {
    pane_reset(&screen->play.pane);
    screen->play.pane.message[0] = '\0';
    screen->play.pane.racer_count = 0;
    screen->followed = NO_SLOT;
    screen->asking = ASKING_NOTHING;
}

/* A spectator of a live race gets a frame only when someone has moved, so there nobody glides. */
static AnimationTime racer_moment(const RaceScreen *screen, const Game *game) {
    const BoardPane *pane = &screen->play.pane;
    const Action *last =
        game->journal.count ? &game->journal.actions[game->journal.count - 1] : NULL;
    if (!last || action_direction(*last) < 0 || !pane_moment(pane).smooth ||
        (pane->unfogged && screen->session))
        return (AnimationTime){.elapsed = ANIMATION_DONE};
    return (AnimationTime){MAX(screen->time - last->time, 0), true, 1};
}

/* Puts one racer's game in the pane, with marks for the others. The leader's mark is painted last,
 * and so lies on top. Those who have finished have none, which leaves the goal clear. */
static void show_racer(RaceScreen *screen, int slot) {
    const Race *race = screen->race;
    BoardPane *pane = &screen->play.pane;
    pane->board = race_board_view(race->record, race_screen_game(screen, slot));
    pane->racer_count = 0;
    for (int place = race->record->count; place; place--) {
        const int other = race_slot_in_place(race, place);
        const Game *game = race->runners[other].game;
        if (other != screen->own_slot && !runner_has_finished(race, other))
            pane->racers[pane->racer_count++] =
                (RacerMark){game->now.player, race->runners[other].letter, other % RACER_COLOURS,
                            game, racer_moment(screen, game)};
    }
    pane->panel_columns = standings_columns(screen);
}

/* If the standings are in the row of the message, the message replaces the key help, if it fits. */
static void paint_footer(const RaceScreen *screen, Footer footer) {
    Ui *ui = screen->play.pane.screens->ui;
    const Rect window = ui_window(ui);
    const bool beside = screen->play.pane.panel_columns;
    if (beside) paint_standings_beside(screen);
    else paint_standings_row(screen);
    const bool own_row = beside || text_width(footer.message) > window.columns;
    put_message(ui, own_row ? footer.message : NULL, footer.look);
    if (own_row || !*footer.message) put_key_help(ui, 1, footer.keys, footer.key_count);
    else put_centred(ui, window.rows - 1, window, footer.message, footer.look);
    chat_paint(screen);
}

static int seconds_left(const RaceScreen *screen) {
    return (int)MAX((race_deadline(screen->race) - screen->time + 999) / 1000, 0);
}

/* Who has just given up, who has won, and when the race ends, if that is soon. */
static void add_news(const RaceScreen *screen, char *text, size_t size) {
    enum { NEAR_SECONDS = 60 };
    const int leader = race_slot_in_place(screen->race, 1);
    const bool won = runner_has_finished(screen->race, leader);
    if (ui_now(screen->play.pane.screens->ui) < screen->news_until)
        print_more(text, size, "%s ", screen->news.text);
    if (won)
        print_more(text, size, "%s has finished. ",
                   screen->race->record->entrants[leader].racer.name);
    if (won || seconds_left(screen) <= NEAR_SECONDS)
        print_more(text, size, "The race ends in %d s.", seconds_left(screen));
}

static Look racer_message(const RaceScreen *screen, char *text, size_t size) {
    Game *game = screen->session->game;
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    /* The race goes on during this question, so a box would hide the maze and take the arrows. */
    if (screen->asking == ASKING_TO_GIVE_UP)
        print_to(text, size, "Give up this race? Press y for yes, or any other key for no.");
    else if (game->now.outcome != PLAYING && game->now.outcome != WON)
        print_to(text, size, "%s Undo, and race on.", loss_text(game).text);
    else if (game_should_warn_hopeless(game)) print_to(text, size, HOPELESS_TEXT);
    else look = LOOK(STYLE_PLAIN);
    if (!*text) print_to(text, size, "%s", screen->play.pane.message);
    add_hunter_warning(&screen->play.pane, text, size, &look);
    if (*text) return look;
    if (!screen->play.pane.panel_columns)
        print_to(text, size, "%s", chat_latest(screen->session).text);
    if (!*text) add_news(screen, text, size);
    if (*text || game->journal.count || !screen->play.pane.panel_columns) return LOOK(STYLE_GOAL);
    print_to(text, size, "Go! %s", race_description(screen->race->record));
    return look;
}

void paint_racing(Ui *ui, void *context) {
    RaceScreen *screen = context;
    const Game *game = screen->session->game;
    if (!game) return;
    const Maze *maze = &game->board.maze;
    const bool first_person = pane_is_first_person(&screen->play.pane);
    char text[400] = "";
    const Look look = racer_message(screen, text, sizeof text);
    const KeyHelp keys[] = {
        command_help(ui, UP, maze_has_stairs(maze, game->now.player, UP) ? "go up" : NULL),
        command_help(ui, DOWN, maze_has_stairs(maze, game->now.player, DOWN) ? "go down" : NULL),
        {0, "arrows", first_person ? "walk, turn" : "move"},
        running_help(ui, !first_person),
        command_help(ui, WAIT, game->board.dynamic ? "wait" : NULL),
        command_help(ui, COMMAND_UNDO, "undo"),
        chat_key_help(screen),
        view_help(ui, game),
        {KEY_CODE_ESCAPE, NULL, "give up"},
        command_help(ui, COMMAND_QUIT, "quit")};
    screen->play.pane.unfogged = false;
    screen->play.pane.takes_moves = true;
    show_racer(screen, screen->own_slot);
    pane_paint(&screen->play.pane, NULL);
    if (pane_is_looking(&screen->play.pane)) {
        const LookFooter footer = look_footer(&screen->play.pane);
        paint_footer(screen,
                     (Footer){footer.message, footer.look, footer.keys, COUNT(footer.keys)});
    } else paint_footer(screen, (Footer){text, look, keys, COUNT(keys)});
}

/* The pieces are shown as they were dealt, since each racer changes only their own copy. */
static void fill_overview(Scene *scene, const View *view, void *context) {
    const RaceScreen *screen = context;
    const BoardPane *pane = &screen->play.pane;
    const Maze *maze = view->maze;
    if (view_detail(view) >= DETAIL_PIECES)
        scene_add_pieces(scene, maze, &pane->board.game->board.pieces);
    /* Each racer has a hunter of their own, so none is shown. */
    scene->actor_count = 0;
    for (size_t i = 0; i < maze->goal_count; i++)
        scene_add_feature(scene, maze, maze->goals[i], FEATURE_GOAL);
    for (const RacerMark *racer = pane->racers; racer < pane->racers + pane->racer_count; racer++)
        scene_add_racer(scene, racer->game, racer->moment, racer->letter, racer->colour);
    if (screen->own_slot != NO_SLOT && !runner_has_finished(screen->race, screen->own_slot))
        scene_add_actor(scene, maze, race_screen_game(screen, screen->own_slot)->now.player,
                        ACTOR_PLAYER);
}

/* Walls shift for each racer apart, so the overview shows this racer's. */
static int leader_still_racing(const Race *race) {
    int place = 1;
    while (place < race->record->count &&
           runner_has_finished(race, race_slot_in_place(race, place)))
        place++;
    return race_slot_in_place(race, place);
}

static void paint_spectator_heading(const RaceScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    const RaceRecord *record = screen->race->record;
    const int slot = screen->followed != NO_SLOT   ? screen->followed
                     : screen->own_slot != NO_SLOT ? screen->own_slot
                                                   : race_slot_in_place(screen->race, 1);
    char left[160], right[96] = "";
    PRINT(left, "%s%s", screen->session ? "" : "Replay · ", record->title);
    if (screen->followed != NO_SLOT)
        PRINT_MORE(left, " · following %s", record->entrants[slot].racer.name);
    if (screen->followed != NO_SLOT && pane_is_first_person(&screen->play.pane))
        PRINT(right, "Facing %-5s   ", WAYS[pane_facing(&screen->play.pane).facing].name);
    PRINT_MORE(right, "Steps %-3u  ", (unsigned)race_screen_game(screen, slot)->now.steps);
    PRINT_MORE(right, "Par %u   %s", (unsigned)screen->play.pane.board.game->board.par,
               time_label((uint32_t)MAX(screen->time, 0), false).text);
    put_blanks(ui, (Rect){0, 0, 1, ui_window(ui).columns});
    put_heading(ui, left, right);
}

/* A racer could watch on a second connection, so fog hides the maze from all who have not
 * finished. */
static bool maze_is_hidden(const RaceScreen *screen) {
    const RaceSession *session = screen->session;
    return session && session->room.running && screen->race == &session->race &&
           screen->race->runners->game->board.foggy &&
           (screen->own_slot == NO_SLOT || !runner_has_finished(screen->race, screen->own_slot));
}

void paint_race_as_spectator(RaceScreen *screen, Footer footer) {
    BoardPane *pane = &screen->play.pane;
    pane->unfogged = true;
    pane->takes_moves = false;
    show_racer(screen,
               screen->followed != NO_SLOT ? screen->followed : leader_still_racing(screen->race));
    if (maze_is_hidden(screen))
        put_centred(pane->screens->ui, ui_window(pane->screens->ui).rows / 2, pane_area(pane),
                    "The maze is hidden until the race ends.", LOOK(STYLE_PLAIN));
    else if (screen->followed != NO_SLOT) pane_paint(pane, NULL);
    else
        overview_paint(&(View){.ui = pane->screens->ui,
                               .maze = &pane->board.game->board.maze,
                               .area = pane_area(pane),
                               .scenery = screen->race->record->scenery},
                       fill_overview, screen);
    paint_spectator_heading(screen);
    paint_footer(screen, footer);
}

void paint_watching(Ui *ui, void *context) {
    RaceScreen *screen = context;
    const int slot = screen->own_slot;
    const bool late = race_session_is_latecomer(screen->session);
    char text[500] = "", news[240] = "";
    add_news(screen, news, sizeof news);
    if (slot != NO_SLOT && runner_has_finished(screen->race, slot))
        PRINT(text, "Solved! You came %s, in %s. The others have %d s.",
              ordinal(screen->race->runners[slot].place).text,
              time_label(runner_time(screen->race, slot), true).text, seconds_left(screen));
    else if (late) PRINT(text, "%s %s", latecomer_text(screen->session, "Press Enter").text, news);
    else PRINT(text, "%s%s", slot != NO_SLOT ? "You gave up. " : "", news);
    const KeyHelp keys[] = {
        {KEY_CODE_TAB, NULL, "follow a racer"},
        command_help(ui, COMMAND_NEW, late && screen->session->room.is_public ? "race now" : NULL),
        view_help(ui, screen->race->runners->game),
        chat_key_help(screen),
        {KEY_CODE_ESCAPE, NULL, "leave"},
        command_help(ui, COMMAND_QUIT, "quit")};
    paint_race_as_spectator(screen, (Footer){text, LOOK_WITH(STYLE_GOAL, BOLD), keys, COUNT(keys)});
}

bool spectator_handle_key(RaceScreen *screen, Input input, int command) {
    const Arrow arrow = ui_arrow(screen->play.pane.screens->ui, input);
    const int stops = screen->race->record->count + 1;
    if (input.key == KEY_CODE_TAB || arrow == ARROW_DOWN || arrow == ARROW_UP) {
        screen->followed = cycle(screen->followed + 1, arrow == ARROW_UP ? -1 : 1, stops) - 1;
        pane_reset(&screen->play.pane);
        return true;
    }
    if (command == COMMAND_VIEW && screen->followed == NO_SLOT)
        screen->followed = leader_still_racing(screen->race);
    if (screen->followed == NO_SLOT) return false;
    show_racer(screen, screen->followed);
    return pane_handle_view_key(&screen->play.pane, command);
}
