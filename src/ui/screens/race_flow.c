/* Which screen a room shows, for as long as the player stays in it. */
#include "arena.h"

/* A rival's move shows within this and a frame. Each look that finds one costs a frame. */
enum { LOOK_MS = 60 };

static void tell(void *meet) {
    meet_send(meet);
}

static bool has_news(void *meet) {
    return meet_has_news(meet);
}

static void paint_own_result(Ui *ui, void *context) {
    Arena *arena = context;
    const Room *room = &arena->meet->room;
    const bool in_cup = room->programme.track == CUP_TRACKS && room->cup_races < CUP_RACES;
    const KeyHelp keys[] = {{KEY_CODE_ENTER, NULL,
                             arena->meet->invitation.spectating     ? "go on"
                             : in_cup || arena->own_seat == NO_SEAT ? "next race"
                                                                    : "rematch"},
                            {'r', NULL, "replay"},
                            talk_help(arena),
                            {KEY_CODE_ESCAPE, NULL, room->open ? "leave" : "lobby"},
                            command_help(ui, COMMAND_QUIT, "quit")};
    paint_result(arena, keys, COUNT(keys));
    talk_paint(arena);
}

static bool result_turn(Arena *arena) {
    Visit *visit = arena->stage.visit;
    Meet *meet = arena->meet;
    Input input = ui_next(visit->ui, paint_own_result, arena, NEVER);
    Error error;
    if (input.kind != INPUT_KEY || talk_respond(arena, input)) return true;
    const bool again = input.key == KEY_CODE_ENTER || input.key == ' ',
               back = input.key == KEY_CODE_ESCAPE;
    if (ui_command(visit->ui, &input) == COMMAND_QUIT) ui_leave(visit->ui);
    else if (input.key == 'r') race_replay_screen(visit, &meet->room.card, arena->own_seat, meet);
    if (back && meet->room.open) return false;
    if ((!again && !back) || meet_move_on(meet, again, &error)) return true;
    visit_report(visit, &error);
    return false;
}

static bool take_turn(Arena *arena, Phase phase) {
    switch (phase) {
    case MEET_COUNTDOWN: return countdown_turn(arena);
    case MEET_RACING: return racing_turn(arena);
    case MEET_WATCHING: return watching_turn(arena);
    case MEET_RESULT: return result_turn(arena);
    default: return lobby_turn(arena);
    }
}

void race_screens(Visit *visit, const Invitation *invitation) {
    Ui *ui = visit->ui;
    Meet meet;
    Arena arena = {.stage.visit = visit, .race = &meet.race, .meet = &meet};
    Error error;
    bool ok = meet_open(&meet, visit->seat, invitation, &error), stays = true;
    ui_keep_lookout(ui, (Lookout){tell, has_news, &meet, LOOK_MS});
    for (Phase shown = MEET_OUTSIDE; ok && stays && !ui_is_leaving(ui);) {
        if (meet_phase(&meet) != shown) {
            arena_reset(&arena);
            ui_take_keys_literally(ui, false);
        }
        arena.own_seat = meet.own_seat;
        arena.time = meet_time(&meet);
        stays = take_turn(&arena, shown = meet_phase(&meet));
        ok = meet_tend(&meet, &error);
    }
    ui_keep_lookout(ui, (Lookout){0});
    ui_take_keys_literally(ui, false);
    if (!ok) visit_report(visit, &error);
    meet_close(&meet);
}
