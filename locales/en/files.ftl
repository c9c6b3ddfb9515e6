# What can be wrong with a file that any game reads or writes.

file-on-line = line { $line }: { $cause }

## Reading and saving

file-too-large = larger than the limit of { $megabytes } MB
file-long-line = the line is longer than the limit of 1 MB
file-bad-letters = this is not UTF-8, so some letters will be wrong
file-other-encoding = this is not { $name }, so some letters will be wrong; name its encoding with -encoding, such as -encoding windows-1252
file-not-in-encoding = cannot save: the file is in { $name }, which lacks some of these letters; save under a new name
file-no-such-game = there is no game { $number }: the file has { $count }
file-not-utf8 = this line is not UTF-8; save the file as UTF-8
file-open-quote = the closing quote is missing
table-too-many-cells = the table has more than { $limit } cells
table-too-many-sheets = the workbook has more than { $limit } sheets
table-unpacks-too-large = the workbook unpacks to more than the limit of { $megabytes } MB
table-damaged = this is not an xlsx or ods workbook, or it is damaged
table-old-or-locked = this workbook is in the old xls format or has a password; save it as xlsx or ods without one
file-not-a-file = this is not a file
file-on-other-machine = this file is on another computer, { $machine }; copy it to the computer that runs the game
file-not-local = this is not a file on this computer; save it here first
drop-title = Dropped file
drop-too-many = these are too many files at once; drop their folder instead
drop-only-one = only one file at a time can be dropped here
drop-missing = there is no such file on the computer that runs the game
drop-dialog-open = the open dialog takes no files; close it, and drop the file again
drop-no-game-file = this is not a .pdn, .sgf or .nogo file; photos and word lists go on Pexeso, and a library on My games
drop-other-kind = this dialog takes only files with these endings: { $endings }
file-read-only = cannot save: the file is read-only
file-no-reader = cannot save: nothing is reading from it
file-unsaved = cannot save: { $cause }
file-just-changed = cannot save: the file has just been changed by another program
file-would-outgrow = cannot save: the file would grow past its limit of size
file-open-game = cannot save: a game in the file is not closed, and would run into this one
file-games-would-join = cannot save: a game in the file is not closed, and would run into its new neighbour
file-changed-since = cannot undo: the file has been changed since
file-same-file = the games are in this file already; choose another
file-lost-letters = some letters of this game are not in the encoding of the file

## Kept settings and games

kept-missing = { $field } is missing
kept-in-field = { $field }: { $cause }
kept-impossible = item { $number }, { $item }, is not possible
kept-no-header = there is no line such as "xparlor 1"
kept-other-format = this is format { $version }, from another release
kept-repeated = this is given twice
kept-too-many-keys = this is past the limit of { $limit } keys
kept-no-end = it is cut short: there is no line "end"
kept-past-the-value = the value is not so long
kept-lone-backslash = a backslash stands for nothing

## Pictures

picture-no-heif-decoder = HEIC and AVIF need heif-dec or heif-convert: install the package libheif-examples (or libheif-tools)
picture-unsupported = camera raw and JPEG XL cannot be read: export it as JPEG
picture-unknown-format = this is not a picture in any known format
picture-damaged = the picture is damaged
picture-cut-short = the file ends before the picture does
picture-odd-jpeg = this kind of JPEG is not supported
picture-bad-jpeg = { $detail }
picture-bad-heif = libheif cannot decode it: it is damaged, or a plugin such as libheif-plugin-libde265 is missing
picture-too-large = { $width }x{ $height } is outside the limit of 1 to { $side } pixels each way and { $megabytes } MB

## SVG

svg-damaged = { $detail }
svg-too-slow = this drawing would take too long to paint; save it as a PNG
svg-too-much-memory = this drawing would take too much memory to paint; save it as a PNG
svg-no-painter = the process that paints SVG cannot be started: { $cause }
svg-extreme = a number in it is too large or too small to draw with

## XPM

xpm-no-size = the file ends before the size; is this an XPM picture?
xpm-few-colors = the file ends before the last colour
xpm-few-rows = the file ends before the last row
xpm-bad-size = expected the width, height, number of colours and characters per pixel
xpm-too-large = { $width }x{ $height } is larger than the limit of { $limit }x{ $limit }
xpm-too-many-colors = more colours than the limit of { $limit }
xpm-no-color = expected a colour such as "c #ff0000"
xpm-unknown-color = unknown colour "{ $name }"
xpm-unknown-code = no colour has the code "{ $code }"
xpm-short-row = this row has { $pixels } of { $width } pixels

## Wavefront OBJ

obj-bad-vertex = expected three numbers between -{ $limit } and { $limit }
obj-long-name = the name is longer than the limit of { $limit } bytes
obj-too-many = more than the limit of { $faces } faces or { $groups } groups
obj-too-large = the faces exceed the limit of { $area } in area or { $edges } in edges
obj-unknown-material = the material "{ $name }" is not one of { $known }
obj-unknown-vertex = { $word } is not one of the { $vertices } vertices so far
obj-few-corners = a face needs three or more corners

## Diagrams

diagram-ending = the name must end in .png or .svg
