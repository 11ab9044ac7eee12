#include <mazeplay/ui/view/pixel_art.h>

ArtColour art_colour(char code, Hue own_hue) {
    switch (code) {
    case '*': return (ArtColour){own_hue, 255, false, 0};
    case '#': return (ArtColour){own_hue, 200, false, 0};
    case '+': return (ArtColour){own_hue, 145, false, 0};
    case '-': return (ArtColour){own_hue, 90, false, 0};
    case 'w': return (ArtColour){HUE_SAND, 255, false, '#'};
    case 'b': return (ArtColour){HUE_EARTH, 170, false, '|'};
    case 'g': return (ArtColour){HUE_GREY, 150, false, '='};
    case 'y': return (ArtColour){HUE_GOLD, 215, false, 'o'};
    case 'f': return (ArtColour){HUE_GOLD, 255, true, '^'};
    case 'F': return (ArtColour){HUE_COPPER, 200, true, '^'};
    case 'r': return (ArtColour){HUE_RED, 235, true, 'O'};
    case 'e': return (ArtColour){HUE_GOLD, 255, true, 'O'};
    default: return (ArtColour){HUE_GREY, 8, false, ' '};
    }
}
