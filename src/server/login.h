/* Decides who a client is. Clients try their keys first, and then the method keyboard-interactive,
 * which admits a guest without asking anything. The method "none" comes before the keys, so
 * accepting it would make everyone a guest; only the user name KEYLESS_USER may use it, for the
 * sake of clients that skip keyboard-interactive, as ssh does in BatchMode. */
#ifndef SERVER_LOGIN_H
#define SERVER_LOGIN_H

#include "ssh_library.h"

#define KEYLESS_USER "nokey"
/* How many of a client's refused keys are named to the organiser. */
enum { NAMED_KEYS = 3 };

typedef struct {
    const char *keys_path; /* NULL admits everyone */
    const char *address;

    int attempts; /* with any method but "none" */
    bool asked;   /* the client has tried some method */
    bool done;
    Text key; /* "TYPE BASE64" of the key whose signature was verified; empty for a guest */
    bool no_terminal;
    int refused_count;                          /* of the keys that it offered in vain */
    char refused[NAMED_KEYS][FINGERPRINT_SIZE]; /* the fingerprints of the first of them */
} Login;

/* Has the session ask `login` about each attempt. `callbacks` must last as long as the session, and
 * its userdata is then `login`. */
bool login_begin(Login *login, ssh_session session, ssh_server_callbacks callbacks);
/* Whether the client has used up its attempts. */
bool login_has_failed(const Login *login);
/* Says for the organiser why a client was not admitted. False if there is nothing to say. */
bool login_explain_refusal(const Login *login, Error *reason);
/* Logs a client that --keys kept out, and does nothing for any other. */
void login_log_refusal(const Login *login, const char *data_folder, bool with_address);

#endif
