/* The hosted commands `boards`, `publish` and `withdraw`. */
#ifndef CLI_HOST_BOARDS_H
#define CLI_HOST_BOARDS_H

#include "host.h"

HostedPlay host_play_board;
HostedPrint host_print_boards, host_publish, host_withdraw;

#endif
