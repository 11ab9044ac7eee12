/* A challenge in sentences: the sender's wait, and the question to its target. */
#include "club.h"

#include <mazeplay/modes/challenge.h>

enum { CTRL_N = 0x0e, CTRL_Y = 0x19 };

static void refresh(void *context, bool has_news, bool keys) {
    const TextUi *ui = context;
    Club *club = ui->player->club;
    club_refresh(ui->player, has_news);
    const Challenge *challenge = challenge_received(ui->player);
    if (!challenge && club->announced) speak("The challenge is over.");
    if (challenge && challenge->sent_at != club->announced)
        speak("%s%s challenges you to a race.",
              line_io_has_keys(ui->io) && settings_is_on(ui->player->settings, BELL) ? "\a" : "",
              challenge->sender_name);
    if (challenge && (challenge->sent_at != club->announced || keys != club->announced_keys))
        speak(keys ? "Press Ctrl-Y to accept, or Ctrl-N to decline." : "Type accept or decline.");
    club->announced = challenge ? challenge->sent_at : 0;
    club->announced_keys = keys;
}

static bool is_answer(const LineInput *input, int key, const char *word) {
    return input->kind == LINE_INPUT_KEY ? input->key == key : equals_nocase(input->line, word);
}

static bool take_answer(void *context, LineInput *input) {
    TextUi *ui = context;
    const bool accepts = is_answer(input, CTRL_Y, "accept");
    AcceptedChallenge accepted;
    if (!ui->player->club->announced || (!accepts && !is_answer(input, CTRL_N, "decline")))
        return false;
    ui->player->club->announced = 0;
    if (!accepts) {
        challenge_decline(ui->player);
        speak("Declined.");
    } else if (challenge_accept(ui->player, &accepted)) {
        const bool played = play_from_menu(ui, &accepted.race);
        challenge_return(ui->player, &accepted, played && !ui->quitting);
    }
    if (ui->quitting) *input = (LineInput){.kind = LINE_INPUT_END};
    return !ui->quitting;
}

void text_follow_club_news(TextUi *ui) {
    line_io_set_news_hook(ui->io, (LineNewsHook){refresh, take_answer, ui});
}

void text_challenge(TextUi *ui, const RosterEntry *person) {
    SentChallenge sent;
    StartRequest race;
    Error error;
    if (!challenge_begin(ui->player, person, &sent, &error)) {
        speak("%s", error.text);
        return;
    }
    speak("Waiting for %s to answer. Enter withdraws the challenge.", person->name);
    while (challenge_is_waiting(ui->player, &sent) &&
           read_input(ui, true, line_io_now(ui->io) + CHALLENGE_POLL_MS).kind == LINE_INPUT_TIMEOUT)
        continue;
    if (challenge_finish(ui->player, &sent, &race) && !ui->quitting) play_from_menu(ui, &race);
}
