/* The process that speaks SSH with one client. It offers one session at a time, which runs the game
 * whatever the client asks for, and refuses all else. */
#ifndef SERVER_CONNECTION_H
#define SERVER_CONNECTION_H

#include "ssh_library.h"

#include <mazeplay/server.h>

/* What all connections share. */
typedef struct {
    const ServerConfig *config;
    const char *database;
    ssh_bind bind;
} Service;

typedef enum {
    REPORT_KEYS_EXCHANGED,
    REPORT_LOGIN_FAILED, /* `text` is for the organiser */
    REPORT_LOGGED_IN,    /* the answer is a report too, with any reason to turn the client away */
} ReportKind;

/* How a login is getting on, as the connection tells the server's main process. */
typedef struct {
    ReportKind kind;
    char text[508];
} Report;

/* Each is false unless a whole report went through the socket. */
bool report_send(int socket, ReportKind kind, const char *text);
bool report_receive(int socket, Report *report);

/* Serves the client, and ends the process. SIGTERM ends the game first, so that it is saved. */
_Noreturn void connection_run(const Service *service, int socket, int report_socket);

#endif
