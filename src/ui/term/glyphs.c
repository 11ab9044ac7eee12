/* Substitutes for the characters that a terminal cannot show. */
#include "ui.h"

#include <string.h>

/* The font of the Linux console can be trusted for code page 437 and no more. */
static const char CODE_PAGE_437[] =
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■";

/* In these, each character is followed by its substitute. The console tries both, in order. */
static const char FOR_THE_CONSOLE[] = "╌·╎:╭┌╮┐╰└╯┘╴─╶─╵│╷│"
                                      "━─┃│┏┌┓┐┗└┛┘┣├┫┤┳┬┻┴╋┼╸─╺─╹│╻│";
static const char FOR_ASCII[] =
    "╌.╎:─-━-═-│|┃|║|█#▀\"▄,░:·.∙.•o●O○o★*☆+◆$⚑F▲<▼>↕x✦Z☺&←<→>↑^↓v‹<›>…~×x↖\\↘\\↗/↙/"
    "╱/╲\\≈~╳%▒O¤0╪H□t♥v■#◧+";

static uint32_t find_substitute(const char *pairs, uint32_t character) {
    for (const char *end = pairs + strlen(pairs); pairs < end;) {
        const uint32_t first = utf8_next(&pairs, end), second = utf8_next(&pairs, end);
        if (first == character) return second;
    }
    return 0;
}

uint32_t glyph_for(uint32_t character, bool unicode, bool console) {
    if (character < 0x80 || (unicode && (!console || utf8_has(CODE_PAGE_437, character))))
        return character;
    uint32_t found = unicode ? find_substitute(FOR_THE_CONSOLE, character) : 0;
    if (!found) found = find_substitute(FOR_ASCII, character);
    if (found) return found;
    const bool is_box_drawing = character >= 0x2500 && character < 0x2580;
    return is_box_drawing ? '+' : '?';
}
