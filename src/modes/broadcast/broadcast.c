/* Writes a session's recording for its viewers. */
#include <mazeplay/engine/game/recording.h>
#include <mazeplay/modes/broadcast.h>
#include <mazeplay/modes/club.h>
#include <mazeplay/modes/descent.h>
#include <mazeplay/modes/game.h>

#include <inttypes.h>

/* NULL if the session is a game. */
static const Descent *descent_of(const Session *session) {
    return session->type->kind == SESSION_DESCENT ? &((const DescentSession *)session)->descent
                                                  : NULL;
}

static BroadcastPosition position_of(const Session *session) {
    const Descent *descent = descent_of(session);
    if (descent)
        return (BroadcastPosition){.attempt = (uint64_t)((const DescentSession *)session)->id,
                                   .actions = descent->actions.length};
    const GameSession *playing = (const GameSession *)session;
    const Game *game = playing->game;
    return (BroadcastPosition){.attempt = session->attempt,
                               .actions = game->journal.count,
                               .max_stars = game_max_stars(game),
                               .seconds = game->time / 1000,
                               .outcome = (Outcome)game->now.outcome,
                               .paused = playing->timing.paused && game->started};
}

static void write_time(Text *text, const Game *game, bool paused) {
    text_addf(text, "time %" PRIu32 " %s\n", game->time, paused ? "paused" : "running");
}

static void write_whole(Text *text, const Session *session, BroadcastPosition now) {
    const BoardView board = session_describe(session);
    if (descent_of(session)) {
        text_addf(text, "descent %" PRIu64 " ", now.attempt);
        descent_write(text, descent_of(session));
        text_add(text, "\n");
        return;
    }
    Sentence title = board.title;
    make_printable(title.text);
    text_addf(text, "game %" PRIu64 " %d %s\n", now.attempt, (int)board.scenery, title.text);
    recording_write(text, board.game);
    write_time(text, board.game, now.paused);
}

static void write_news(Text *text, const Session *session, BroadcastPosition sent,
                       BroadcastPosition now) {
    if (descent_of(session)) {
        if (now.actions > sent.actions)
            text_addf(text, "deeds %s\n", descent_of(session)->actions.bytes + sent.actions);
        return;
    }
    const Game *game = ((const GameSession *)session)->game;
    const Action *actions = game->journal.actions;
    if (now.actions > sent.actions) {
        text_add(text, "moves");
        journal_write(text, actions + sent.actions, now.actions - sent.actions,
                      sent.actions ? actions[sent.actions - 1].time : 0);
        text_add(text, "\n");
    }
    if (now.seconds != sent.seconds || now.outcome != sent.outcome || now.paused != sent.paused)
        write_time(text, game, now.paused);
}

static void stop_sending(Broadcast *broadcast) {
    broadcast_file_close(broadcast->file);
    broadcast->file = NULL;
    text_free(&broadcast->descent_actions);
}

/* Actions are not only added at the end. Hints that were seen earlier go in front, which lowers the
 * stars, and a descent that went on in another window is replaced. */
static bool continues_file(const Broadcast *broadcast, BroadcastPosition now) {
    const Descent *descent = descent_of(broadcast->session);
    return broadcast->file && now.attempt == broadcast->sent.attempt &&
           (descent ? !broadcast->descent_actions.failed &&
                          text_has_prefix(&descent->actions, &broadcast->descent_actions)
                    : now.max_stars == broadcast->sent.max_stars);
}

static void send_news(Broadcast *broadcast) {
    const Session *session = broadcast->session;
    const BroadcastPosition now = position_of(session);
    const bool continues = continues_file(broadcast, now);
    Text text = {0};
    if (continues) write_news(&text, session, broadcast->sent, now);
    /* A file that is full is begun anew, which leaves out its lines of time. */
    if (!continues || !broadcast_file_append(broadcast->file, &text)) {
        text_free(&text);
        write_whole(&text, session, now);
        stop_sending(broadcast);
        broadcast->file = broadcast_file_create(session->player->broadcasts, &text);
    }
    if (descent_of(session) && broadcast->file)
        text_add(&broadcast->descent_actions,
                 text_string(&descent_of(session)->actions) + broadcast->descent_actions.length);
    broadcast->sent = now;
    text_free(&text);
}

bool broadcast_is_allowed(const Broadcast *broadcast) {
    const PlayerContext *player = broadcast->session->player;
    return player->broadcasts && !player->guest && settings_is_on(player->settings, WATCHERS);
}

/* A board of the editor is its author's alone, and so is a private room. */
static bool is_private(const Session *session) {
    const Activity *activity = &session->player->club->roster.own.activity;
    return activity->kind != ACTIVITY_GAME && !activity->open_race;
}

typedef struct {
    int slot;
    char *name;
} NameSearch;

static void take_name(void *context, const RosterEntry *entry) {
    const NameSearch *search = context;
    if (entry->slot == search->slot)
        make_printable(
            print_to(search->name, NAME_SIZE, "%s", entry->player ? entry->name : "a guest"));
}

static void count_viewers(Broadcast *broadcast) {
    const PlayerContext *player = broadcast->session->player;
    const int before = broadcast->viewers;
    NameSearch search = {.name = broadcast->viewer_name};
    broadcast->counted_at = monotonic_ms();
    broadcast->viewers = broadcasts_count_viewers(player->broadcasts, &search.slot);
    if (broadcast->viewers != 1 || (before == 1 && search.slot == broadcast->viewer_slot)) return;
    broadcast->viewer_slot = search.slot;
    PRINT(broadcast->viewer_name, "somebody");
    roster_read(&player->club->roster, false, take_name, &search);
}

Sentence broadcast_viewers_text(const Broadcast *broadcast) {
    Sentence words;
    if (broadcast->viewers == 1) PRINT(words.text, "%s", broadcast->viewer_name);
    else PRINT(words.text, "%d people", broadcast->viewers);
    return words;
}

void broadcast_update(Broadcast *broadcast) {
    bool counts = false;
    if (!broadcast_is_allowed(broadcast) || is_private(broadcast->session)) broadcast->viewers = 0;
    else if ((counts = monotonic_ms() >= broadcast->counted_at + BROADCAST_POLL_MS / 2))
        count_viewers(broadcast);
    if (!broadcast->viewers || broadcast->session->type->kind == SESSION_RACE)
        stop_sending(broadcast);
    /* After a failure, such as a full disk, not every key tries again. */
    else if (broadcast->file || counts) send_news(broadcast);
}

void broadcast_end(Broadcast *broadcast) {
    if (broadcast->file) broadcast_update(broadcast);
    stop_sending(broadcast);
}
