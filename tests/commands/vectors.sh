#!/bin/sh
# Reading mazes from SVG and PDF. The libraries that draw them must print nothing.
. tests/commands/common
cd "$scratch"

# reads FILE CODE
reads() {
    same "$1 $("$MAZEPLAY" convert "$1" 2>&1)" "$1 $("$MAZEPLAY" generate "$2")"
}

# Our own files.
for format in svg pdf; do
    for code in prim:7x5:1 wilson:150x150:1 prim:9x9:2:ends=far; do
        "$MAZEPLAY" generate $code -o own.$format
        reads own.$format $code
    done
    for game in prim:7x5:1+fog prim:7x5:1+keys=1 prim:5x5:1:grid=hex+gems=1; do
        "$MAZEPLAY" generate $game -o game.$format
        ends 2 "of a game cannot be read back; JSON can, and its code is $game\$" solve game.$format
    done
    "$MAZEPLAY" generate prim:5x5:1:floors=2 -o floors.$format
    ends 2 'several floors' solve floors.$format
    # A maze whose ends were moved has a packed code, which a page breaks into lines.
    "$MAZEPLAY" convert prim:40x40:1 --start 39,0 -o moved.$format
    "$MAZEPLAY" solve moved.$format >out
done
# The page has no room for this game's code.
"$MAZEPLAY" convert prim:200x200:1+fog -f json | sed 's/"code":"[^"]*",//' | "$MAZEPLAY" convert - -o large.pdf
ends 2 'of a game .* its code is board:' solve large.pdf
# Earlier versions wrote no subject, and so have a long code only in lines.
"$MAZEPLAY" convert prim:40x40:1+keys=1 -f json | sed 's/"code":"[^"]*",//' | "$MAZEPLAY" convert - -f pdf |
    LC_ALL=C sed 's|/Subject|/Ignored|' >earlier.pdf
ends 2 'of a game .* its code is board:' solve earlier.pdf
"$MAZEPLAY" book --count 1 --seed 1 -o book.pdf 2>err
ends 2 'a book that mazeplay made' solve book.pdf
"$MAZEPLAY" generate prim:1000x1000:1 -o fine.svg
ends 2 'too fine' solve fine.svg
# With five pixels to a cell, a letter of the caption can pass for a line of the grid.
"$MAZEPLAY" generate prim:6000x4:1 -o long.svg
reads long.svg prim:6000x4:1

# SVG as other programs write it. Its walls are those of prim:7x5:1, 10 units apart.
walls=$("$MAZEPLAY" generate prim:7x5:1 -f ascii | awk '{
    y = int((NR - 1) / 2)
    for (x = 0; x <= 7; x++) {
        if (substr($0, 4 * x + 1, 1) == "|") printf "M%d %dv10", 10 * x + 5, 10 * y + 5
        is_gap = x + y == 0 || x + y == 11 && y == 5
        if (substr($0, 4 * x + 2, 1) == "-" && !is_gap) printf "M%d %dh10", 10 * x + 5, 10 * y + 5
    } }')
space='xmlns="http://www.w3.org/2000/svg"'
path="<path id=\"walls\" d=\"$walls\" stroke=\"black\" stroke-linecap=\"square\" fill=\"none\"/>"
# svg ATTRIBUTES CONTENT
svg() {
    echo "<svg $space xmlns:xlink=\"http://www.w3.org/1999/xlink\" $1>$2</svg>"
}
box='viewBox="0 0 80 60"'
svg "$box" "$path" >box.svg
svg 'width="80" height="60"' "$path" >pixels.svg
svg 'width="20.4mm" height="15.1mm"' "$path" >mm.svg
svg 'width="210mm" height="297mm" viewBox="-10 -20 100 141"' "$path" >page.svg
svg '' "$path" >no-size.svg
svg 'width="100%" height="100%"' "$path" >percent.svg
svg "$box" "$path<title>Board: Prim: 1+1</title>" >words.svg
sed 's/black/white/' box.svg >white.svg
sed 's/<svg xmlns=/<n:svg xmlns:n=/; s/<path/<n:path/; s/<.svg/<\/n:svg/' box.svg >prefix.svg
{
    printf '\357\273\277<?xml version="1.0" encoding="UTF-8"?>\r\n<!-- A maze -->\r\n'
    echo '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
    cat box.svg
} >declared.svg
{ printf '\n  <!-- A maze -->\n' && cat box.svg; } >comment.svg
{ echo '<?xml version="1.0" encoding="UTF-16"?>' && cat box.svg; } | iconv -f UTF-8 -t UTF-16 >wide.svg
for name in box pixels mm page no-size percent words white prefix declared comment wide; do
    reads $name.svg prim:7x5:1
done
"$MAZEPLAY" solve box.svg -o answer.png
svg "$box" '<circle cx="40" cy="30" r="25" fill="yellow"/>' >disc.svg
"$MAZEPLAY" generate --mask disc.svg -s 12x12 >out
ends 2 'no maze.*--crop' solve disc.svg
for before in '\0357\0273\0277' '\n'; do
    { printf '%b' "$before" && cat box.svg; } >edited.svg
    "$MAZEPLAY" solve edited.svg --json --crop 0,0,9999,9999 >out
done
# Cropping cannot help where the lines are about a pixel apart.
svg "$box" '<path d="M0 30h80" stroke="black" stroke-width="60" stroke-dasharray=".013 .017"/>' >blur.svg
ends 2 'too fine' solve blur.svg

# Each of these would show the walls if the other file were opened.
svg "$box" "$path" >other.svg
"$MAZEPLAY" generate prim:7x5:1 -o other.png
echo "$path" >other.xml
echo 'path { stroke: black }' >other.css
for folder in '' "$PWD/" "file://$PWD/"; do
    svg "$box" "<image xlink:href=\"${folder}other.png\" width=\"80\" height=\"60\"/>" >image.svg
    svg "$box" "<use xlink:href=\"${folder}other.svg#walls\"/>" >use.svg
    svg "$box" "<style>@import url(\"${folder}other.css\");</style><path d=\"$walls\" fill=\"none\"/>" >style.svg
    svg "$box" "<include xmlns=\"http://www.w3.org/2001/XInclude\" href=\"${folder}other.svg\"/>" >include.svg
    { echo "<!DOCTYPE svg [<!ENTITY other SYSTEM \"${folder}other.xml\">]>" && svg "$box" '&other;'; } >entity.svg
    for name in image use style; do ends 2 'draws nothing; files that it refers to' solve $name.svg; done
    for name in include entity; do ends 2 'the SVG \(draws nothing\|is damaged\)' solve $name.svg; done
done
svg "$box" "<image xlink:href=\"data:image/png;base64,$(base64 <other.png | tr -d '\n')\" width=\"80\" height=\"60\"/>" >inside.svg
reads inside.svg prim:7x5:1

head -c 300 box.svg >cut.svg
ends 2 'SVG is damaged or cut short' solve cut.svg
svg "$box" '' >empty.svg
ends 2 'SVG draws nothing' solve empty.svg
svg 'width="0" height="0"' "$path" >flat.svg
ends 2 'SVG has no area' solve flat.svg
echo '<?xml version="1.0"?><map/>' >map.xml
ends 2 'XML file is no SVG' solve map.xml
echo "<html><body>$(cat box.svg)</body></html>" >page.html
ends 2 'SVG is damaged.*root' solve page.html

# pdf PAGES CONTENT TRAILER: it has no table of offsets, so Poppler has something to complain of.
pdf() {
    cat <<END
%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages $1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 80 60] /Contents 4 0 R /Resources <</Font <</Damaged
    <</Type /Font /Subtype /TrueType /BaseFont /Damaged /FontDescriptor <</FontFile2 4 0 R>> >> >> >> >> endobj
4 0 obj <</Length ${#2}>> stream
$2
endstream endobj
5 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 80 60]>> endobj
trailer <</Root 1 0 R /Size 6 $3>>
%%EOF
END
}
lines="1 0 0 -1 0 60 cm 2 J $(echo "$walls" | tr M '\n' | awk -F '[ hv]' 'NF {
    printf "%d %d m %d %d l ", $1, $2, $1 + 10 * ($0 ~ /h/), $2 + 10 * ($0 ~ /v/) }') S"
pdf '/Kids [3 0 R 5 0 R] /Count 2' "$lines" '' >first.pdf
reads first.pdf prim:7x5:1
pdf '/Kids [3 0 R] /Count 1' "$lines BT /Damaged 1 Tf ( ) Tj ET" '' >font.pdf
reads font.pdf prim:7x5:1
pdf '/Kids [5 0 R 3 0 R] /Count 2' "$lines" '' >second.pdf
ends 2 'first page draws nothing' solve second.pdf
pdf '/Kids [] /Count 0' '' '' >none.pdf
ends 2 'PDF \(has no page\|is damaged\)' solve none.pdf
key=$(printf '%064d' 0)
pdf '/Kids [3 0 R] /Count 1' "$lines" "/ID [<00> <00>] /Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O <$key> /U <$key>>>" >locked.pdf
ends 2 'PDF needs a password' solve locked.pdf
for bytes in 9 300 1500; do
    head -c $bytes own.pdf >cut.pdf
    ends 2 'PDF is damaged or cut short' solve cut.pdf
done
# Poppler draws what it can of a damaged stream. The first one holds the page.
first=$(grep -abo -m 1 '^stream' own.pdf | cut -d : -f 1)
for offset in 100 300 500; do
    cp own.pdf flipped.pdf
    printf '\0\0' | dd of=flipped.pdf bs=1 seek=$((first + offset)) conv=notrunc 2>err
    ends 2 'PDF is damaged: .* checksum' solve flipped.pdf
done
