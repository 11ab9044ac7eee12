/* Every limit of a server. mazeplay-host(8) states them. */
#ifndef MAZEPLAY_STORE_HOSTED_H
#define MAZEPLAY_STORE_HOSTED_H

/* A game. A puzzle or a maze that moves needs most of the memory for its planner, and so gets fewer
 * actions. */
enum { HOSTED_CELLS = 40000, HOSTED_SIDE = 500 };
enum { HOSTED_ACTIONS = 100000, HOSTED_DYNAMIC_ACTIONS = 20000 };
/* A board in the editor. */
enum { HOSTED_SKETCH_CELLS = 2500 };
/* One deal, hint or film. With the program, its window and its game, these bytes keep a process
 * under 16 MB. */
enum { HOSTED_WORK_SECONDS = 2, HOSTED_WORK_BYTES = 4 << 20 };

/* A visit. A client can claim any size of window, and curses would allocate some 90 bytes for each
 * character. The command has room for the largest maze as a packed board. */
enum { HOSTED_ROWS = 80, HOSTED_COLUMNS = 250, HOSTED_COMMAND_BYTES = 16 << 10 };
enum { HOSTED_DEFAULT_IDLE_SECONDS = 900 };

/* What the system holds a process to, should the bounds above have a hole. The program and its
 * libraries add some 5.5 MB to the data. */
enum { HOSTED_DATA_BYTES = 23 << 19, HOSTED_PROCESSOR_SECONDS = 900, HOSTED_OPEN_FILES = 64 };

/* What is kept of a player. The counts are macros, for SQL to spell them. */
#define HOSTED_GAMES 50
/* The editor opens no new board past the first. Several connections at once can get to the second.
 */
#define HOSTED_SKETCHES 10
#define HOSTED_MAX_SKETCHES 20
#define HOSTED_LATEST_MAZES 200
#define HOSTED_LONGEST_MAZES 100
#define HOSTED_DEPTHS 100
#define HOSTED_DAYS 3660
#define HOSTED_HINTED_MAZES 1000
#define HOSTED_DESCENTS 20 /* of each: the unfinished, the daily, the best and the latest */
enum { HOSTED_RUN_BYTES = 1 << 20, HOSTED_GUEST_RUN_BYTES = HOSTED_RUN_BYTES / 8 };
/* What may wait for the database: in memory, and in spool files. */
enum { HOSTED_QUEUE_BYTES = 1 << 20, HOSTED_SPOOL_BYTES = 1 << 20 };
/* The writes that the database has rejected, of all players together. */
enum { HOSTED_SET_ASIDE_BYTES = 4 << 20 };

/* Rooms, while people are in them. A log is begun afresh between races once it is past the second
 * size, which leaves room for the longest race that there can be. */
enum { HOSTED_ROOMS = 512, HOSTED_QUOTA_MB_PER_ROOM = 8, HOSTED_DEAD_ROOM_MS = 120000 };
enum { HOSTED_ROOM_BYTES = 4 << 20, HOSTED_STALE_LOG_BYTES = 128 << 10 };
/* A key may be in this many at once. Nobody may be in more than half of them. */
enum { HOSTED_ROOMS_PER_KEY = 4 };
/* What a connection may add to logs by joining, choosing, calling and getting ready. */
enum { HOSTED_CHAT_BURST_BYTES = 24 << 10, HOSTED_CHAT_BYTES_PER_SECOND = 200 };
/* Finished races, at home too. One is kept while it is among the latest of one of its players. */
enum { HOSTED_RACES = 2000, HOSTED_RACES_PER_PLAYER = 20, HOSTED_RACE_BYTES = 64 << 10 };

/* The whole server. */
enum { HOSTED_DEFAULT_QUOTA_MB = 1024 };
enum { HOSTED_CONNECTIONS = 400, HOSTED_CONNECTIONS_PER_ADDRESS = 64 }; /* of `serve` */
enum { HOSTED_NEW_PLAYERS_PER_HOUR = 600, HOSTED_NEW_PLAYERS_PER_ADDRESS = 120 };

#endif
