/* What one process tells the others of a player: to look for news, to end, or their new name. */
#include <mazeplay/engine/maze.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/roster.h>

#include <poll.h>
#include <unistd.h>

typedef enum { MAIL_END, MAIL_NAME, MAIL_KINDS } MailKind;

typedef struct {
    uint64_t to; /* an entry's id, so that the slot's next owner ignores it */
    char text[248];
} Mail;

/* One signal, with any mail, for all the processes that match. */
typedef struct {
    const Roster *roster;
    int64_t player;
    const char *key; /* NULL for any */
    int signal;
    MailKind kind;
    const char *text; /* NULL for no mail */
    int count;        /* of the processes that got it */
} Delivery;

static bool write_mail(const Roster *roster, int slot, MailKind kind, const Mail *mail) {
    return pwrite(roster->mail, mail, sizeof *mail,
                  ((off_t)slot * MAIL_KINDS + kind) * (off_t)sizeof *mail) == sizeof *mail;
}

static bool read_mail(const Roster *roster, MailKind kind, Mail *mail) {
    if (!roster->own.id ||
        pread(roster->mail, mail, sizeof *mail,
              ((off_t)roster->own.slot * MAIL_KINDS + kind) * (off_t)sizeof *mail) !=
            sizeof *mail ||
        mail->to != roster->own.id)
        return false;
    mail->text[sizeof mail->text - 1] = '\0';
    make_printable(mail->text);
    return true;
}

/* The signal goes even if the mail cannot be written: a full disk must not stop a ban. */
static void deliver_to(void *context, const RosterEntry *entry) {
    Delivery *delivery = context;
    Mail mail = {.to = entry->id};
    if (entry->player != delivery->player || entry->id == delivery->roster->own.id ||
        (delivery->key && entry->key_hash != scramble_text(delivery->key)))
        return;
    if (delivery->text) {
        PRINT(mail.text, "%s", delivery->text);
        write_mail(delivery->roster, entry->slot, delivery->kind, &mail);
    }
    delivery->count += roster_signal(delivery->roster, entry, delivery->signal);
}

static int deliver(Delivery delivery, int signal) {
    delivery.signal = signal;
    roster_read(delivery.roster, false, deliver_to, &delivery);
    return delivery.count;
}

void roster_wake_player(const Roster *roster, int64_t player) {
    deliver((Delivery){.roster = roster, .player = player}, NEWS_SIGNAL);
}

void roster_rename(const Roster *roster, int64_t player, const char *name) {
    deliver((Delivery){.roster = roster, .player = player, .kind = MAIL_NAME, .text = name},
            NEWS_SIGNAL);
}

/* Asking again is how it learns who is left. That also catches a process that was just signing in.
 * A stopped process has to be continued before it can end. */
int roster_end_sessions(const Roster *roster, int64_t player, const char *key, const char *reason) {
    enum { PATIENCE_MS = 5000, POLL_MS = 50 };
    const Delivery all = {.roster = roster, .player = player, .key = key};
    const int64_t deadline = monotonic_ms() + PATIENCE_MS;
    Delivery told = all;
    int most = 0;
    told.text = reason;
    for (int left; (left = deliver(told, END_SESSION_SIGNAL));) {
        const bool overdue = monotonic_ms() >= deadline;
        most = MAX(most, left);
        deliver(all, overdue ? SIGKILL : SIGCONT);
        poll(NULL, 0, POLL_MS);
        if (overdue) break;
    }
    return most;
}

bool roster_end_reason(const Roster *roster, Error *reason) {
    Mail mail;
    if (!read_mail(roster, MAIL_END, &mail)) return false;
    error_set(reason, "%s", mail.text);
    return true;
}

bool roster_take_new_name(const Roster *roster, char name[NAME_SIZE]) {
    Mail mail;
    if (!read_mail(roster, MAIL_NAME, &mail)) return false;
    write_mail(roster, roster->own.slot, MAIL_NAME, &(Mail){0});
    print_to(name, NAME_SIZE, "%s", mail.text);
    return true;
}
