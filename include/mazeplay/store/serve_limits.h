/* The limits on the connections of `mazeplay serve`. mazeplay-host(8) documents them. */
#ifndef MAZEPLAY_STORE_SERVE_LIMITS_H
#define MAZEPLAY_STORE_SERVE_LIMITS_H

/* Those that have logged in. An IPv6 network counts as one address, and loopback has no limit of
 * its own. */
enum { SERVE_CONNECTIONS = 2000, SERVE_CONNECTIONS_PER_ADDRESS = 64 };
/* Those that wait for a process, those that have one and are logging in, and how many of the latter
 * may be silent: they had sent nothing when they got it. */
enum { SERVE_QUEUE = 512, SERVE_LOGINS = 64, SERVE_SILENT_LOGINS = 8 };
/* The time for each step before the game, in which a person may be checking a fingerprint or typing
 * a passphrase; the same for a silent connection; and the same while another needs the place. */
enum { SERVE_STEP_MS = 30000, SERVE_SILENT_STEP_MS = 10000, SERVE_CROWDED_STEP_MS = 3000 };
/* Enough for an agent with many keys, of which --keys lists the last. */
enum { SERVE_LOGIN_ATTEMPTS = 100, SERVE_KEYS_FILE_BYTES = 1 << 20 };
/* How long a connection may stay with no game, and with no answer to keepalives. */
enum { SERVE_UNUSED_MS = 20000, SERVE_KEEPALIVE_MS = 30000, SERVE_DEAD_MS = 120000 };
/* When the server stops: the time for all games to save, and for a game's last output to arrive. */
enum { SERVE_STOP_MS = 10000, SERVE_LAST_OUTPUT_MS = 1500 };

#endif
