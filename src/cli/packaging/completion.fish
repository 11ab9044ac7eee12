# Commands, options and most names are read from mazeplay's own output, so they stay up to date.
function __mazeplay_list
    mazeplay list $argv | string replace -r ' +' \t
end

function __mazeplay_options
    mazeplay (commandline -opc)[2] --help 2>/dev/null |
        string replace -rf '^  ....(--[a-z-]+) [A-Za-z,]* +(.*)' '$1\t$2'
end

complete -c mazeplay -f -n __fish_use_subcommand \
    -a "(mazeplay --help | string replace -rf '^  ([a-z]+) [][A-Z.]* +(.*)' '\$1\t\$2')"
complete -c mazeplay -n 'string match -q -- "-*" (commandline -ct)' -a '(__mazeplay_options)'
complete -c mazeplay -x -s a -l algorithm -a '(__mazeplay_list algorithms)'
complete -c mazeplay -x -s f -l format -a '(__mazeplay_list formats)'
complete -c mazeplay -x -l solver -a '(__mazeplay_list solvers)'
complete -c mazeplay -x -l shape -a '(__mazeplay_list shapes)'
complete -c mazeplay -x -l grid -a '(__mazeplay_list grids)'
complete -c mazeplay -x -l difficulty -a 'easy medium hard'
complete -c mazeplay -x -l paper -a 'a4 letter a5 6x9'
complete -c mazeplay -x -l style -a 'classic children adults'
complete -c mazeplay -x -l per-page -a '1 2 4 6'
complete -c mazeplay -x -l ends -a 'corners far'
complete -c mazeplay -x -l view -a 'first top'
complete -c mazeplay -x -l graphics -a 'auto text sixel kitty'
complete -c mazeplay -x -l rules -a '(__mazeplay_list rules)'
complete -c mazeplay -f -n '__fish_seen_subcommand_from list' -a 'algorithms solvers shapes grids formats rules levels themes'
