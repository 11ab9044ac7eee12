#compdef mazeplay
# Commands, options and most names are read from mazeplay's own output, so they stay up to date.
local program=$words[1] list
local -a entries

case $words[CURRENT-1] in
-a|--algorithm) list=algorithms ;;
-f|--format) list=formats ;;
--solver) list=solvers ;;
--shape) list=shapes ;;
--grid) list=grids ;;
--difficulty) entries=(easy medium hard) ;;
--paper) entries=(a4 letter a5 6x9) ;;
--style) entries=(classic children adults) ;;
--per-page) entries=(1 2 4 6) ;;
--ends) entries=(corners far) ;;
--view) entries=(first top) ;;
--graphics) entries=(auto text sixel kitty) ;;
--rules) list=rules ;;
list) entries=(algorithms solvers shapes grids formats rules levels themes) ;;
esac

if [[ -n $list ]]; then
    entries=(${(f)"$($program list $list | sed 's/  */:/')"})
elif (( ! $#entries )) && [[ $PREFIX == -* ]]; then
    entries=(${(f)"$($program ${words[2]:#-*} --help 2>/dev/null |
        sed -n 's/^  ....\(--[a-z-]*\) [A-Za-z,]*  *\(.*\)/\1:\2/p')"})
elif (( CURRENT == 2 )); then
    entries=(${(f)"$($program --help | sed -n 's/^  \([a-z][a-z]*\) [][A-Z.]*  *\(.*\)/\1:\2/p')"})
fi

if (( $#entries )); then _describe mazeplay entries; else _files; fi
