/* libssh is loaded when `serve` starts, because it brings OpenSSL and Kerberos along, which would
 * slow the start of every game. So its functions are called through a table: ssh_channel_write is
 * ssh.channel_write. Their types come from libssh's own headers. */
#ifndef SERVER_SSH_LIBRARY_H
#define SERVER_SSH_LIBRARY_H

#include <mazeplay/base.h>

#include <libssh/callbacks.h>
#include <libssh/libssh.h>
#include <libssh/server.h>

// clang-format off
#define SSH_FUNCTIONS(X)                                                                           \
    X(bind_accept_fd)                                                                              \
    X(bind_free)                                                                                   \
    X(bind_new)                                                                                    \
    X(bind_options_set)                                                                            \
    X(channel_close)                                                                               \
    X(channel_free)                                                                                \
    X(channel_new)                                                                                 \
    X(channel_read_nonblocking)                                                                    \
    X(channel_request_send_exit_status)                                                            \
    X(channel_write)                                                                               \
    X(channel_write_stderr)                                                                        \
    X(clean_pubkey_hash)                                                                           \
    X(event_add_session)                                                                           \
    X(event_dopoll)                                                                                \
    X(event_new)                                                                                   \
    X(get_error)                                                                                   \
    X(get_fingerprint_hash)                                                                        \
    X(get_poll_flags)                                                                              \
    X(get_publickey_hash)                                                                          \
    X(get_status)                                                                                  \
    X(handle_key_exchange)                                                                         \
    X(init)                                                                                        \
    X(key_free)                                                                                    \
    X(key_type)                                                                                    \
    X(key_type_from_name)                                                                          \
    X(key_type_to_char)                                                                            \
    X(message_auth_reply_success)                                                                  \
    X(message_subtype)                                                                             \
    X(message_type)                                                                                \
    X(new)                                                                                         \
    X(pki_export_privkey_base64)                                                                   \
    X(pki_export_pubkey_base64)                                                                    \
    X(pki_generate)                                                                                \
    X(pki_import_privkey_file)                                                                     \
    X(pki_import_pubkey_base64)                                                                    \
    X(send_keepalive)                                                                              \
    X(set_auth_methods)                                                                            \
    X(set_blocking)                                                                                \
    X(set_channel_callbacks)                                                                       \
    X(set_counters)                                                                                \
    X(set_message_callback)                                                                        \
    X(set_server_callbacks)                                                                        \
    X(string_free_char)
// clang-format on

typedef struct {
#define SSH_MEMBER(name) __typeof__(ssh_##name) *(name);
    SSH_FUNCTIONS(SSH_MEMBER)
#undef SSH_MEMBER
} SshFunctions;

extern SshFunctions ssh;

/* Fills in `ssh`, unless that is done already. */
bool ssh_library_load(Error *error);
/* Appends a public key as "TYPE BASE64". A player is stored under this text, so it must be exactly
 * what OpenSSH writes for the same key. */
bool text_add_public_key(Text *text, ssh_key key, Error *error);
enum { FINGERPRINT_SIZE = 64 };
/* Writes "SHA256:...", as ssh-keygen -l does. */
bool public_key_fingerprint(ssh_key key, char fingerprint[FINGERPRINT_SIZE], Error *error);

#endif
