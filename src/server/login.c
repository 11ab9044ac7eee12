#include "login.h"

#include "authorized_keys.h"

#include <mazeplay/store/clock.h>
#include <mazeplay/store/serve_limits.h>
#include <mazeplay/store/visit_log.h>

#include <string.h>

bool login_has_failed(const Login *login) {
    return login->attempts > SERVE_LOGIN_ATTEMPTS;
}

static bool is_listed(const Login *login, const char *key, KeyRestrictions *restrictions) {
    Text file = {0};
    Error ignored; /* login_explain_refusal reports it */
    const bool listed =
        authorized_keys_read(login->keys_path, &file, &ignored) &&
        authorized_keys_admit(&file, key, login->address, unix_seconds(), restrictions);
    text_free(&file);
    return listed;
}

static void note_refused_key(Login *login, ssh_key key) {
    Error ignored;
    if (login->refused_count >= NAMED_KEYS ||
        public_key_fingerprint(key, login->refused[login->refused_count], &ignored))
        login->refused_count++;
}

/* A client first offers a key with no signature, to ask whether it would do. Anyone can offer
 * anyone's key, so an offer admits nobody: success then only asks for the signature. */
static int on_key(ssh_session session, const char *user, ssh_key key, char signature,
                  void *context) {
    Login *login = context;
    const bool verified = signature == SSH_PUBLICKEY_STATE_VALID;
    KeyRestrictions restrictions = {0};
    Text text = {0};
    Error ignored;
    (void)session, (void)user;
    login->asked = true;
    login->attempts++;
    const bool acceptable = (verified || signature == SSH_PUBLICKEY_STATE_NONE) &&
                            !login_has_failed(login) &&
                            key_type_is_accepted(ssh.key_type_to_char(ssh.key_type(key))) &&
                            text_add_public_key(&text, key, &ignored) &&
                            (!login->keys_path || is_listed(login, text.bytes, &restrictions));
    if (acceptable && verified) {
        login->done = true;
        login->key = text;
        login->no_terminal = restrictions.no_terminal;
    } else text_free(&text);
    if (!acceptable) note_refused_key(login, key);
    return acceptable ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
}

static bool admit_guest(Login *login) {
    return login->done = !login->keys_path;
}

static int on_none(ssh_session session, const char *user, void *context) {
    Login *login = context;
    (void)session;
    login->asked = true;
    return strcmp(user, KEYLESS_USER) == 0 && admit_guest(login) ? SSH_AUTH_SUCCESS
                                                                 : SSH_AUTH_DENIED;
}

/* Gets every request that has no callback of its own. Returning 1 has libssh give its default
 * answer, which refuses other methods, forwarding and subsystems. */
static int on_other_request(ssh_session session, ssh_message message, void *context) {
    Login *login = context;
    (void)session;
    if (ssh.message_type(message) != SSH_REQUEST_AUTH) return 1;
    login->attempts++;
    if (ssh.message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE || !admit_guest(login))
        return 1;
    /* If this fails, so does the session. */
    ssh.message_auth_reply_success(message, 0);
    return 0;
}

/* Without this, libssh would start Kerberos for a client that asks, though it is not offered. */
static ssh_string refuse_gssapi(ssh_session session, const char *user, int count,
                                ssh_string *mechanisms, void *context) {
    (void)session, (void)user, (void)count, (void)mechanisms, (void)context;
    return NULL;
}

bool login_begin(Login *login, ssh_session session, ssh_server_callbacks callbacks) {
    ssh_callbacks_init(callbacks);
    callbacks->userdata = login;
    callbacks->auth_none_function = on_none;
    callbacks->auth_pubkey_function = on_key;
    callbacks->gssapi_select_oid_function = refuse_gssapi;
    ssh.set_auth_methods(session, (int)(SSH_AUTH_METHOD_PUBLICKEY |
                                        (login->keys_path ? 0 : SSH_AUTH_METHOD_INTERACTIVE)));
    ssh.set_message_callback(session, on_other_request, login);
    return ssh.set_server_callbacks(session, callbacks) == SSH_OK;
}

typedef struct {
    char text[NAMED_KEYS * FINGERPRINT_SIZE + 64];
} RefusalText;

/* These words follow "a visitor". A key is only "offered", since the client has not proved that it
 * is theirs. */
static RefusalText describe_refused(const Login *login) {
    RefusalText words = {"with no key that --keys admits"};
    for (int i = 0; i < MIN(login->refused_count, NAMED_KEYS); i++)
        PRINT_MORE(words.text, "%s%s", i ? ", " : ", who offered ", login->refused[i]);
    if (login->refused_count > NAMED_KEYS)
        PRINT_MORE(words.text, " and %d more", login->refused_count - NAMED_KEYS);
    return words;
}

void login_log_refusal(const Login *login, const char *data_folder, bool with_address) {
    if (login->keys_path && login->asked && !login->done)
        visit_log_add_refusal(data_folder, "refused a visitor %s%s%s%s",
                              with_address ? "from " : "", with_address ? login->address : "",
                              with_address ? " " : "", describe_refused(login).text);
}

bool login_explain_refusal(const Login *login, Error *reason) {
    Text file = {0}, problems = {0};
    if (!login->asked || (!login->keys_path && login->attempts)) return false;
    if (!login->keys_path)
        error_set(reason, "a visitor with no key did not try to come as a guest; in BatchMode, "
                          "ssh needs the user name " KEYLESS_USER " for that");
    else if (!authorized_keys_read(login->keys_path, &file, reason))
        error_prefix(reason, "nobody can get in: --keys");
    else {
        authorized_keys_check(&file, unix_seconds(), &problems);
        const char *problem = text_string(&problems);
        error_set(reason, "refused a visitor %s%s%.*s", describe_refused(login).text,
                  *problem ? "; " : "", (int)strcspn(problem, "\n"), problem);
    }
    text_free(&file);
    text_free(&problems);
    return true;
}
