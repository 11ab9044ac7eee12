/* The hosted command `who`. */
#include "host.h"

#include <stdio.h>

bool host_who(Host *host, FILE *out, Error *error) {
    WhoIsOn who = {0};
    Text text = {0};
    bool ok = who_read(&host->club.roster, WHO_EXACT, &who, error);
    who_describe(&who, &text);
    if ((ok = ok && text_ok(&text, error))) fputs(text.bytes, out);
    text_free(&text);
    who_free(&who);
    return ok;
}
