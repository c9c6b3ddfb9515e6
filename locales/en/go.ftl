# Atari Go.

## Boards and moves

board-size = a board is { $least } to { $most } each way, not { $height }x{ $width }
board-full = the board is full
board-captured = the game is already over: the string at row { $row }, column { $column } has no liberty
board-over = the game is over
board-outside = that is off the board: rows are 0 to { $row }, and columns 0 to { $column }
board-taken = that place is taken

## The original's files

nogo-header = expected the header HEIGHT WIDTH P1 P2 NEXT, such as 5 5 c h X
nogo-not-a-player = { $text } is not a player: expected h, c or e
nogo-huge-size = { $text } is far too large a size
nogo-not-a-size = { $text } is not a size
nogo-not-a-side = the next player is 0 or X, not { $text }
nogo-few-rows = the board ends after { $rows } of { $height } rows
nogo-too-many-rows = the board has more than its { $height } rows
nogo-bad-cell = { $letter } is not one of the board's characters . 0 X
nogo-row-length = this row has { $cells } cells instead of { $width }
nogo-finished = a nogo file cannot hold a finished game; use .sgf, or undo the last move

## SGF

sgf-no-game = holds no game in SGF, which begins with (;
sgf-not-go = this is not a game of Go, which is GM[1]
sgf-open-value = a ] is missing
sgf-too-long = more set-up values than the limit of { $limit }
sgf-too-many-nodes = more nodes than the limit of { $limit }
sgf-closed-early = moves follow the game's last ); a comment may hold a ] that should be written \]
sgf-unclosed = the game's last ) is missing, so the file may have been cut short
sgf-past-the-capture = the moves after the first capture are kept, but cannot be shown
sgf-bad-size = SZ[{ $size }] is not a size up to 52
sgf-bad-point = [{ $text }] is not a point of this board
sgf-in-value = { $name }[{ $text }]: { $cause }
sgf-board-too-large = SGF holds boards up to 52x52; a game under way can be saved as .nogo

## The command line

go-arguments = expected { $expected }; -help tells more
go-setup-arguments = P1 P2 HEIGHT WIDTH, such as h c 9 9, or the name of a saved game

## The window

go-title = Atari Go
go-motto = The first capture wins
go-losing-move = This move loses the game
go-no-liberty = Your stone would have no liberty, so it would be captured.
go-play-it = Play it
go-size = Size
go-start = Start
go-time = Time
go-empty = Empty board
go-crosscut = Crosscut
go-time-unit = milliseconds a move, at most
go-pass = Give the move away
go-no-passing = There is no passing in a game. In study there is.
go-tool-move = Move
go-tool-stone = A click sets up a stone for { side-name }. Esc goes back to moving.
go-tool-erase = A click takes a stone off. Esc goes back to moving.
go-tool-mark = A click makes the mark, or takes it off. Esc goes back to moving.
go-forced-win = { side-name } wins by force
go-better = { side-name } is a little better
go-far-better = { side-name } is clearly better
go-last-move = The last move
go-liberties = Liberties
go-ataris = Atari warnings
go-moves = Moves: { $moves }
go-try = Try the ring at row { $row }, column { $column }.
go-can-capture = { side-name } to move. You can capture!
go-in-atari = { side-name } to move. Atari! Your marked stones have one liberty left.
go-captured = { side-name } made the first capture.
go-self-captured = { side-other } took its own last liberty.
go-over = { $headline }. { $reason }

## Players

go-player = { $choice ->
   *[h] Human
    [e] Computer
    [c] The original's computer
}
go-seat = { $player ->
   *[h] Human
    [e] Computer, level { $level }
    [c] The original
}
go-level = { $level ->
    [1] 1, gentle
    [5] 5, strong
   *[other] { $level }
}
go-kept = { go-player } against { $white ->
   *[h] human
    [e] computer
    [c] the original's computer
} on { $size }, after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.

## Help. Each line is a paragraph, and # begins a heading. The table of keys follows it.

go-help =
    # How to play
    Be the first to capture a stone. Black begins, and the players take turns to put a stone on a crossing. Stones never move, and there is no passing.

    Stones of one colour that touch along the lines make a string. The empty crossings next to a string are its liberties. Take a string's last liberty, and you have captured it and won.

    A string with one liberty left is in atari. If it is yours, save it! If you take your own last liberty without capturing, you lose, so the game asks first.

    # What the marks mean
    A ring on a stone: the last move.
    Blue squares: the liberties of the string under the pointer, or else of the last move.
    A red ! on stones: they are in atari.
    Red crosses: the captured string.
    The View menu switches the first three off.

    # Help with your game
    Hint puts a blue ring on a good move. Undo and Redo go back and on as far as you like. While you look back, the computer waits. Settings changes the level, or who plays a side, in the middle of a game.

    Level 1 is for the very young. From level 2 the computer takes every capture and answers every atari. The original's computer does not look at the stones at all.

    { study-help }

    The tools above the moves set up stones, and make marks and letters.

    # Large boards
    The wheel zooms, and dragging moves the board. A click on the small map goes straight there.

    # Files
    A name that ends in .sgf keeps all the moves and notes, on boards up to 52x52. Any other ending, such as .nogo, keeps the position and the players, as the terminal game nogo does.

    # Keys
    Arrows move the cursor, ten lines at a time with Shift, and Space places a stone.
