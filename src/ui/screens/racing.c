/* The keys and the messages of a race that is on. */
#include "arena.h"

static int seconds_left(const Arena *arena) {
    return (int)MAX((race_deadline(arena->race) - arena->time + 999) / 1000, 0);
}

/* Empty while the end is far off. */
static void add_deadline(const Arena *arena, char *text, size_t size) {
    enum { NEAR_SECONDS = 60 };
    const int leader = race_seat_in(arena->race, 1);
    if (runner_has_finished(arena->race, leader))
        print_more(text, size, "%s has finished. ", arena->race->card->entrants[leader].racer.name);
    if (*text || seconds_left(arena) <= NEAR_SECONDS)
        print_more(text, size, "The race ends in %d s.", seconds_left(arena));
}

static Look word_to_racer(const Arena *arena, char *text, size_t size) {
    Game *game = arena->meet->game;
    Look look = LOOK_WITH(STYLE_DANGER, BOLD);
    if (arena->asking == ASKING_TO_GIVE_UP)
        print_to(text, size, "Give up this race? y gives up, and any other key races on.");
    else if (game->now.outcome != PLAYING && game->now.outcome != WON)
        print_to(text, size, "%s Undo, and race on.", loss_words(game).text);
    else if (game_is_hopeless(game)) print_to(text, size, HOPELESS_WORDS);
    else look = LOOK(STYLE_PLAIN);
    if (!*text) print_to(text, size, "%s", arena->stage.remark);
    add_warning(&arena->stage, text, size, &look);
    if (*text) return look;
    if (!arena->stage.panel_columns) print_to(text, size, "%s", talk_heard(arena->meet).text);
    if (!*text) add_deadline(arena, text, size);
    if (*text || game->journal.count || !arena->stage.panel_columns) return LOOK(STYLE_GOAL);
    print_to(text, size, "Go! %s", track_advice(arena->race->card));
    return look;
}

static void paint_racing(Ui *ui, void *context) {
    Arena *arena = context;
    const Game *game = arena->meet->game;
    const Maze *maze = &game->board.maze;
    const bool inside = stage_is_inside(&arena->stage);
    char text[400] = "";
    const Look look = word_to_racer(arena, text, sizeof text);
    const KeyHelp keys[] = {
        command_help(ui, UP, maze_is_open(maze, game->now.player, UP) ? "go up" : NULL),
        command_help(ui, DOWN, maze_is_open(maze, game->now.player, DOWN) ? "go down" : NULL),
        {0, "arrows", inside ? "walk, turn" : "move"},
        running_help(ui, !inside),
        command_help(ui, WAIT, game->board.lively ? "wait" : NULL),
        command_help(ui, COMMAND_UNDO, "undo"),
        talk_help(arena),
        command_help(ui, COMMAND_VIEW, game->board.rules.of[RULE_FIRST_PERSON] ? NULL : "view"),
        {KEY_CODE_ESCAPE, NULL, "give up"},
        command_help(ui, COMMAND_QUIT, "quit")};
    arena_paint_racing(arena, (Footer){text, look, keys, COUNT(keys)});
}

/* With no order, the next stride of a run. */
static void give_order(Arena *arena, const Order *order) {
    Stage *stage = &arena->stage;
    Events events;
    Error error;
    stage_expect_order(stage);
    if (!(order ? meet_act(arena->meet, *order, &events, &error)
                : meet_stride(arena->meet, &events, &error)))
        visit_report(stage->visit, &error);
    PRINT(stage->remark, "%s", arena->meet->news.text);
    stage_show_order(stage, order ? *order : (Order){.kind = ORDER_RUN}, events);
}

static const char *refusal_of(int command) {
    switch (command) {
    case COMMAND_HINT: return "A race has no hints.";
    case COMMAND_PAUSE: return "A race has no pause.";
    case COMMAND_HELP: return "Be the first at the star. The rest of the help can wait.";
    case COMMAND_NEW:
    case COMMAND_RESTART: return "A race has one maze and one start. Undo takes a step back.";
    default: return NULL;
    }
}

/* With nobody else in an open race there is no one to end it, and no friend to come back to. */
static void quit(Arena *arena) {
    const Room *room = &arena->meet->room;
    if (room->open && room_count_present(room, arena->meet->now) == 1) meet_give_up(arena->meet);
    ui_leave(arena->stage.visit->ui);
}

static void respond(Arena *arena, Input input) {
    Stage *stage = &arena->stage;
    const int command = ui_command(stage->visit->ui, &input);
    const bool giving_up = arena->asking == ASKING_TO_GIVE_UP,
               running = arena->asking == ASKING_WAY;
    Order order;
    input.run |= running;
    arena->asking = ASKING_NOTHING;
    stage->remark[0] = '\0';
    if (giving_up && input.key == 'y') meet_give_up(arena->meet);
    else if (input.key == KEY_CODE_ESCAPE && stage->map) stage_adjust(stage, COMMAND_MAP);
    else if (input.key == KEY_CODE_ESCAPE)
        arena->asking = giving_up ? ASKING_NOTHING : ASKING_TO_GIVE_UP;
    else if (command == COMMAND_QUIT) quit(arena);
    else if (command == COMMAND_RUN) {
        arena->asking = running ? ASKING_NOTHING : ASKING_WAY;
        PRINT(stage->remark, "%s", running ? "" : "Run which way?");
    } else if (refusal_of(command)) PRINT(stage->remark, "%s", refusal_of(command));
    else if (!stage_adjust(stage, command) && stage_steer(stage, input, command, &order))
        give_order(arena, &order);
}

bool racing_turn(Arena *arena) {
    Ui *ui = arena->stage.visit->ui;
    Meet *meet = arena->meet;
    arena->stage.match.game = meet->game;
    const int64_t stride = meet->trek_due == NEVER ? NEVER
                                                   : ui_now(ui) + meet->trek_due - monotonic_ms(),
                  frame = stage_next_frame(&arena->stage);
    const Input input = ui_next(ui, paint_racing, arena, frame == NEVER ? stride : frame);
    if (meet_phase(meet) != MEET_RACING) return true;
    if (input.kind == INPUT_TIME && monotonic_ms() >= meet->trek_due) give_order(arena, NULL);
    if ((input.kind == INPUT_KEY || input.kind == INPUT_CLICK) && !talk_respond(arena, input))
        respond(arena, input);
    return true;
}

static void paint_watching(Ui *ui, void *context) {
    Arena *arena = context;
    const int seat = arena->own_seat;
    char text[400] = "", deadline[128] = "";
    add_deadline(arena, deadline, sizeof deadline);
    if (seat != NO_SEAT && runner_has_finished(arena->race, seat))
        PRINT(text, "Solved! You came %s, in %s. The others have %d s.",
              ordinal(arena->race->runners[seat].place).text,
              time_label(runner_time(arena->race, seat), true).text, seconds_left(arena));
    else if (seat == NO_SEAT && meet_member(arena->meet))
        PRINT(text, "Waiting for the next race. %s", deadline);
    else PRINT(text, "%s%s", seat != NO_SEAT ? "You gave up. " : "", deadline);
    const KeyHelp keys[] = {{KEY_CODE_TAB, NULL, "follow a racer"},
                            command_help(ui, COMMAND_VIEW, "view"),
                            talk_help(arena),
                            {KEY_CODE_ESCAPE, NULL, "leave"},
                            command_help(ui, COMMAND_QUIT, "quit")};
    arena_paint_watching(arena, (Footer){text, LOOK_WITH(STYLE_GOAL, BOLD), keys, COUNT(keys)});
}

bool watching_turn(Arena *arena) {
    Ui *ui = arena->stage.visit->ui;
    Input input = ui_next(ui, paint_watching, arena, NEVER);
    if (input.kind != INPUT_KEY || talk_respond(arena, input)) return true;
    const int command = ui_command(ui, &input);
    /* The key that won is often still held. */
    const bool overshot = arena->own_seat != NO_SEAT && ui_arrow(ui, input) != NO_ARROW;
    if (command == COMMAND_QUIT) ui_leave(ui);
    return overshot || arena_look_about(arena, input, command) || input.key != KEY_CODE_ESCAPE;
}
