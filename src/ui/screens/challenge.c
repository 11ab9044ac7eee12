/* A challenge on the screen: the sender's wait, and the offer that its target sees. */
#include "club.h"

#include <mazeplay/modes/challenge.h>
#include <mazeplay/modes/game.h>
#include <mazeplay/ui/term/bell.h>

static void refresh(void *context, bool has_news) {
    const Screens *screens = context;
    club_refresh(screens->player, has_news);
    const Challenge *challenge = challenge_received(screens->player);
    Club *club = screens->player->club;
    Sentence text = {""};
    if (challenge && challenge->sent_at != club->announced &&
        settings_is_on(screens->player->settings, BELL))
        ring_bell();
    club->announced = challenge ? challenge->sent_at : 0;
    if (challenge) PRINT(text.text, "%s challenges you to a race", challenge->sender_name);
    ui_set_offer(screens->ui, text.text,
                 challenge ? challenge->sent_at + CHALLENGE_MS - monotonic_ms() : 0);
}

/* The clock of an interrupted game stands still during the race. */
static void answer(void *context, bool accepts) {
    Screens *screens = context;
    AcceptedChallenge accepted;
    if (!accepts) challenge_decline(screens->player);
    if (!accepts || !challenge_accept(screens->player, &accepted)) return;
    Session *session = accepted.interrupted;
    const bool playtest = screens->playtest,
               timed = session && session->type->kind == SESSION_GAME &&
                       game_session_clock_runs((const GameSession *)session);
    if (timed) session_pause(session, true, ui_now(screens->ui));
    screens->playtest = false;
    ui_dismiss_notice(screens->ui);
    const bool played = play_screens(screens, &accepted.race);
    screens->playtest = playtest;
    if (timed) session_pause(session, false, ui_now(screens->ui));
    challenge_return(screens->player, &accepted, played);
}

void follow_club_news(Screens *screens) {
    ui_set_news_hook(screens->ui, (NewsHook){refresh, answer, screens});
}

typedef struct {
    const PlayerContext *player;
    SentChallenge sent;
} Wait;

static bool wait_is_over(void *context) {
    Wait *wait = context;
    return !challenge_is_waiting(wait->player, &wait->sent);
}

void challenge_screen(Screens *screens, const RosterEntry *person) {
    Ui *ui = screens->ui;
    Wait wait = {.player = screens->player};
    Sentence text;
    Menu menu = {
        .title = "Challenge", .text = text.text, .backdrop = paint_logo_backdrop, .live = true};
    StartRequest race;
    Error error;
    if (!challenge_begin(screens->player, person, &wait.sent, &error)) {
        ui_report_error(ui, &error);
        return;
    }
    PRINT(text.text, "Waiting for %s to answer.", person->name);
    menu_add(&menu, 0, "Withdraw", "The race starts as soon as they accept.");
    ui_set_poll_hook(
        ui,
        (PollHook){.has_changed = wait_is_over, .context = &wait, .period_ms = CHALLENGE_POLL_MS});
    while (!wait_is_over(&wait) && menu_run(ui, &menu).id == MENU_STALE) continue;
    ui_set_poll_hook(ui, (PollHook){0});
    if (challenge_finish(screens->player, &wait.sent, &race)) play_screens(screens, &race);
}
