# Checkers.

## Positions

position-shape = expected a position such as { $example }
squares-numbered = 1 to { $last }
squares-algebraic = a1 to h8
position-no-square = { $item } is not a square from { $range }, or a range of them
position-repeated = square { $square } is given twice

## Moves

move-unreadable = { $text } is not a move such as { $example }, on squares { $range }
move-blocked = { $text } is illegal: { side-name } has no move
move-must-capture = { $text } is illegal: { side-name } must capture, with { $captures }
move-refused = { $text } is illegal: { $why }
move-illegal = { $text } is illegal for { side-name }
move-ambiguous = { $text } is ambiguous: it could be { $meanings }
move-undecided = { $text } is ambiguous: it could be { $meanings }, and the later moves do not decide

## PDN

pdn-no-game = holds no game in PDN
pdn-too-many-games = more games than the limit of { $limit }
pdn-too-many-tags = more tags than the limit of { $limit }
pdn-too-many-moves = more moves than the limit of { $limit }
pdn-too-many-notes = more notes and moves in variations than the limit of { $limit }
pdn-too-deep = variations are nested deeper than the limit of { $limit }
pdn-long-tag = a tag is longer than the limit of { $limit } bytes
pdn-open-comment = a comment's {"}"} is missing
pdn-open-variation = a variation's ) is missing
pdn-bad-tag = expected a tag such as [{ $name } "text"]
pdn-not-a-move = { $word } is not a move such as 11-15
pdn-other-game-type = GameType { $kind } is no kind of draughts that is known here: 20 to 26, 28 or 29, on its usual board
pdn-other-variant = the variant { $kind } is no kind of draughts that is known here
pdn-several-rules = no rules are named, so { checkers-rules } draughts was taken; { $others } would fit too
pdn-without-game-type = { $cause }; the game names no rules, and was read as { checkers-rules } draughts
pdn-in-fen = FEN: { $cause }
pdn-in-move = move { $number } { $cause }
pdn-in-game = game { $number }: { $cause }

## Models

model-no-group = has faces in none of the groups { $groups }
model-unknown-group = the group "{ $name }" is left out; the groups are { $groups }

## The window

checkers-title = Checkers
checkers-motto = Jump and be crowned, in 3D
checkers-lesson-win = { side-name } to move and win.
checkers-lesson-hold = { side-name } to move. Find the move that holds the position.
checkers-lesson-go-on = Good! Find the next move.
checkers-lesson-misses = That move lets the chance pass.
checkers-lesson-loses = That move loses, as the board shows.
checkers-lesson-exercises = Win a piece or the game. Any move that wins as well is accepted.
choose-several-ways = More than one way leads there. Choose each landing in turn.
choose-finish = Finish the jump, or press Esc to take it back.
choose-capture = You must capture, with a piece that stands on a star.
choose-own-piece = That piece belongs to the other side.
choose-blocked = That piece cannot move. Its way is blocked.
checkers-search = Search
checkers-time = Master's time
checkers-position = Position
checkers-position-hint = Empty for the usual start, or a FEN such as { $example }
checkers-ballot = Open with three moves drawn by lot (English rules only)
checkers-time-unit = milliseconds a move
analysis-wins = { side-name } wins in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
analysis-wins-by-tables = { side-name } wins, by the tables
analysis-draw-by-tables = Draw, by the tables
analysis-winning-moves = Winning moves: { $moves }
analysis-drawing-moves = Drawing moves: { $moves }
analysis-losing-moves = Losing moves: { $moves }
analysis-leads = { side-name } leads by { $men }
choose-target = Choose a square with a dot.
choose-next-jump = Jump on.
checkers-depth = Depth { $depth }
checkers-last-move = Last move: { $route }
checkers-typing = Your move: { $typed }_   Enter plays it.
checkers-try = Try { $hint }.
checkers-must-capture = { side-name } to move, and must capture.
checkers-over = Game over. { $reason } Review, in the Study menu, finds the move that decided it.
checkers-no-pieces = { side-other } has no pieces left.
checkers-no-move = { side-other } has no move left.
checkers-repetition = The same position came { $times ->
    [4] four
   *[3] three
} times.
checkers-quiet-moves = { $moves } moves each, and only kings stepped.
checkers-countdown = This ending must be won in { $moves } moves.

## Players

checkers-player = { $choice ->
   *[human] Human
    [computer] Computer
}
checkers-level = { $choice ->
    [beginner] Beginner
    [novice] Novice
    [very-easy] Very easy
    [light] Light
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [harder] Harder
    [club] Club
    [strong] Strong
    [county] County
    [expert] Expert
    [champion] Champion
   *[master] Master
}
checkers-level-in-text = { $level ->
    [beginner] beginner
    [novice] novice
    [very-easy] very easy
    [light] light
    [easy] easy
    [medium] medium
    [hard] hard
    [harder] harder
    [club] club
    [strong] strong
    [county] county
    [expert] expert
    [champion] champion
   *[master] master
}
checkers-seat = { $player ->
   *[human] Human
    [computer] Computer, { checkers-level-in-text }
}
checkers-kept-player = { $player ->
   *[human] human
    [computer] computer, { checkers-level-in-text }
}
checkers-engine-hint = The program must speak the Hub 2 protocol, as Scan does.
checkers-kept = { $choice ->
    [english] {""}
   *[other] { checkers-rules } rules.{" "}
}Black ({ $black }) has { $blacks ->
    [one] 1 piece
   *[other] { $blacks } pieces
}, and White ({ $white }) has { $whites ->
    [one] 1 piece
   *[other] { $whites } pieces
}. It is move { $number }.

## Commands

checkers-flat = Flat board
checkers-top = From the top
checkers-flip = From the other side
checkers-numbers = Square numbers

## Help. Each line is a paragraph, and # begins a heading. The table of keys follows it.

checkers-help =
    # How to play
    Take all of the other side's pieces, or leave them no move.

    Click one of your pieces, then a square with a dot. You can also drag the piece there. If you can capture, you must: the pieces that can do so stand on a star. If the same piece can jump again, it must go on. Click each landing in turn.

    { checkers-help-rules }

    # Other rules
    New game has International, Russian, Italian and more, each with a line on what differs. If a move is not allowed, the line under the board says why.

    # Looking around
    Drag beside the pieces, or anywhere with the right button, to walk round the board. The wheel zooms. The View menu looks from the top or from the other side, and puts you back in your seat. The last move has gold corners.

    # Help with your game
    Hint shows a good move. Undo and Redo go back and on as far as you like, and a click in the list of moves goes straight there. While you look back, the computer waits.

    Move now makes the computer play its best move so far. On your own turn, it moves for you.

    The grid shows the computer at work: a line for each piece that it tests, and a column for each direction.

    { study-help }

    A lead is counted in men. Set up a position opens an editor, and the View menu has a flat board.

    # Levels
    There are fourteen, from Beginner to Master, and each scores about three points in four against the one before. Settings changes the level, or who plays a side, in the middle of a game. Games are opened and saved as PDN.

    # Keys
    Arrows move the blue frame, and Space chooses its square. Or type a move, such as 11-15, and press Enter. Where squares have letters, type c3-d4, and hold Shift for the commands on a to h. Esc takes a choice back. Shift and the arrows walk round the board.

checkers-help-rules =
    # Rules in this game: { checkers-rules }
    { $choice ->
       *[english]
            { checkers-help-black-first } { checkers-help-men-forwards } { checkers-help-any-capture }

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [international]
            The board has 10 by 10 squares. { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Three pieces with a king among them have 16 moves.
        [brazilian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-most-pieces }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending }
        [russian]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            A man that reaches the far row is crowned at once. If it can capture on from there, it does so as a king. { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } { checkers-help-diagonal-ending } Three or more kings with no man have 15 moves. When both sides have a king and nothing is taken or crowned, it is a draw after 30 moves with four or five pieces on the board, and after 60 with six or seven.
        [pool]
            { checkers-help-black-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Three kings have 13 moves to catch a lone king, or it is a draw.
        [czech]
            { checkers-help-white-first } { checkers-help-men-forwards } If a king can capture, you must capture with a king. Otherwise you may choose any capture.

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } { checkers-help-small-endings } Three kings have 15 moves, but only 5 if the lone king stays on the long diagonal.
        [italian]
            { checkers-help-white-first } { checkers-help-men-forwards } A man cannot take a king. Among several captures, you must take the most pieces. If that leaves a choice, you must take with a king, then take the most kings, and then take a king as early as you can.

            { checkers-help-crowning-ends-move } { checkers-help-kings-step }

            { checkers-help-draws }
        [spanish]
            The pieces stand on the light squares. { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws }
        [portuguese]
            { checkers-help-white-first } { checkers-help-men-forwards } { checkers-help-most-pieces-and-kings }

            { checkers-help-crowning-ends-move } { checkers-help-kings-fly }

            { checkers-help-draws } Three kings have 12 moves to catch a lone king, from when one of them first stands on the long diagonal.
        [unified-pool]
            { checkers-help-white-first } { checkers-help-men-both-ways } { checkers-help-any-capture }

            { checkers-help-crowning-at-rest } { checkers-help-kings-fly }

            { checkers-help-draws } Three kings have 13 moves to catch a lone king, or it is a draw.
    }
checkers-help-black-first = Black moves first.
checkers-help-white-first = White moves first.
checkers-help-men-forwards = A man steps one square diagonally forwards. It captures forwards only, by jumping over an enemy piece to the empty square behind it.
checkers-help-men-both-ways = A man steps one square diagonally forwards. It captures forwards or backwards, by jumping over an enemy piece to the empty square behind it.
checkers-help-crowning-ends-move = A man that reaches the far row is crowned, and that ends the move.
checkers-help-crowning-at-rest = A man is crowned if its move ends on the far row. If it can capture on from there, it must, and it stays a man.
checkers-help-kings-step = A king steps one square, and it steps and jumps backwards too.
checkers-help-kings-fly = A king flies: it moves any distance along a free diagonal, takes a piece from afar, and lands on any empty square behind it. It must land where it can capture again, if there is such a square.
checkers-help-any-capture = Among several captures, you may choose any.
checkers-help-most-pieces = Among several captures, you must choose one that takes the most pieces.
checkers-help-most-pieces-and-kings = Among several captures, you must take the most pieces, and then the most kings.
checkers-help-draws = The game is a draw when the same position comes a { $choice ->
    [italian] fourth
   *[other] third
} time, or after { $choice ->
   *[english] 40
    [international] 25
    [brazilian] 20
    [russian] 15
    [pool] 30
    [czech] 15
    [italian] 40
    [spanish] 20
    [portuguese] 20
    [unified-pool] 30
} moves each with no capture and no move of a man.
checkers-help-small-endings = One or two pieces with a king among them have 5 moves to beat a lone king, or it is a draw.
checkers-help-diagonal-ending = Three pieces with a king among them have 5 moves if the lone king stays on the long diagonal.

## The position editor

editor-piece = { side-name } { $is_king ->
    [true] king
   *[false] man
}
editor-to-move = To move
editor-clear = Clear
editor-usual = Usual start
editor-advice = A click puts the piece on a square, or takes it off.
editor-no-piece = each side needs a piece

## Rule sets

# The rule sets that New game lists first, by the words of the -rules option.
checkers-own-rules = english
command-tables = Endgame tables
tables-title = Endgame tables
tables-about = With endgame tables, the master and the analysis know for certain who wins when few pieces are left. The tables of { $pieces } pieces are built automatically.
tables-offer = { $rules }: tables of { $pieces } pieces can be built.
tables-ready = { $rules }: the tables of { $pieces } pieces are ready.
tables-time = Time
tables-minutes = about { $minutes } min
tables-disk = On disk
tables-memory = Memory while building
tables-megabytes = { $megabytes } MB
tables-begun = { $percent }% is already built.
tables-building = { $rules }: building the tables of { $pieces } pieces…
tables-meanwhile = You can close this window and play meanwhile. If you stop or quit, the next build goes on from there.
tables-build = Build
tables-stop = Stop
tables-stopped = the building of the tables was stopped
tables-no-folder = there is no cache folder to keep the tables in
tables-disk-full = the disk is full. Make room for { $folder } and build again; the finished tables are kept
tables-failed = the tables could not be built: { $cause }
checkers-rules-label = Rules
checkers-rules = { $choice ->
   *[english] English
    [international] International
    [brazilian] Brazilian
    [russian] Russian
    [pool] Pool
    [czech] Czech
    [italian] Italian
    [spanish] Spanish
    [portuguese] Portuguese
    [unified-pool] Unified pool
}
checkers-rules-line = { $choice ->
   *[english] Men take forwards, kings step one square, and any capture will do.
    [international] On 10x10. Men take backwards too, kings fly, and you must take the most pieces.
    [brazilian] International rules on 8x8: men take backwards, kings fly, and the most pieces must go.
    [russian] Men take backwards, kings fly, and a man is crowned in the middle of a capture.
    [pool] Men take backwards, kings fly, and any capture will do.
    [czech] Men take forwards, kings fly, and a king must capture before a man.
    [italian] A man cannot take a king, kings step one square, and you must take the most pieces.
    [spanish] Men take forwards, kings fly, and you must take the most pieces, then the most kings.
    [portuguese] As Spanish, on the dark squares, with 12 moves for three kings to catch one.
    [unified-pool] As Pool, but White moves first and the squares are a1 to h8.
}
must-take-most-from-here = you must take the most pieces: { $count } from here
must-take-most = you must take the most pieces: { $count } from square { $from }
must-take-with-king = you must take with a king, such as the one on { $from }
must-take-most-kings = you must take the most kings: { $count }, with { $better }
must-take-kings-first = you must take the kings as early as you can, with { $better }
must-take-on = the capture goes on: { $better }
must-land-to-go-on = the king must land where it can take on, such as on { $landing }
man-takes-no-king = a man cannot take a king

## Exercises

checkers-theme = { $choice ->
   *[two-for-one] Two for one
    [long-capture] Long capture
    [rebound] Rebound
    [combination] Combination
    [breakthrough] Breakthrough
    [king-trap] Trapping a king
    [quiet-move] Quiet move
    [finish] Finishing blow
}
checkers-difficulty = { $choice ->
   *[easy] Easy
    [medium] Medium
    [hard] Hard
}
mistakes-improve = { side-name } to move. Find a better move.
command-play-out = Play this position
ending-standard = Standard endings
ending-this-position = This position
ending-about = The computer plays perfectly, from the endgame tables. You are told at once if a move spoils your result.
ending-other-side = In the other problem, you play the other side.
ending-your-side = Your side
ending-waiting = Getting the endgame tables ready…
ending-still-won = The position is still won. Play on.
ending-hold = { side-name } to move and draw. Moves left to hold: { $moves }.
ending-resist = { side-name } to move. The position is lost, so hold out as long as you can.
ending-throws-win = That move throws the win away. Now it is a draw.
ending-too-slow = That is too slow. The rules now draw the game before you can win.
ending-win-to-loss = That move throws the win away, and even loses.
ending-throws-draw = That move throws the draw away. Now the game is lost.
ending-resisted = The game is over. No defence could have saved it.
ending-unknown = The endgame tables could not be read, so that move was not judged.
ending-no-tables = there are no endgame tables for this position
ending-tables-not-ready = the endgame tables are not ready yet
ending-needs-larger = this position has { $pieces } pieces, and needs the larger tables
ending-out-of-reach = this position has { $pieces } pieces, and the largest tables hold { $most }
command-print-exercises = Print exercises
sheet-theme = Theme
sheet-difficulty = Difficulty
sheet-any = Any
sheet-out-of = out of { $count }
sheet-none = no exercise fits this choice
sheet-advice = This saves a PDF of exercises picked at random. Print it on both sides, and the solutions will be overleaf.
ending-idea = { $choice ->
   *[opposition] Keep the opposition, so that the other side must give way.
    [double-corner] One king cannot catch another in a double corner.
    [two-kings] Two kings drive one out of the double corner.
    [patience] Two kings against a king and a man need patience. Keep them hemmed in.
    [exchange] Three kings beat two by forcing an exchange.
    [king-stops-men] The king must deal with both men.
    [long-diagonal] A lone king holds against three on the long diagonal.
    [lone-king] A lone king holds against three if it avoids the traps.
    [trap] A king can be trapped here.
    [three-kings] Three kings catch one that is kept off the long diagonal.
    [race] Count the moves of both sides before you choose a way.
}
problem-over = the game is already over
problem-illegal = { $text } is no legal move
problem-too-long = the solution has more than { $limit } moves
problem-no-point = no move is clearly better than the others
problem-refuted = { $text } fails to the reply { $reply }
problem-misses-win = the solution does not win, but { $better } does
problem-loses = the solution ends in a lost position
problem-stopped = the check was stopped

## Hub engines

hub-bad-position = expected W or B, and then one of w, b, W, B and e for each of { $squares } squares
hub-illegal-move = { $text } is no legal move
engine-not-started = the engine { $name } cannot be started: { $cause }
engine-ended = the engine has ended
engine-silent = the engine did not answer with "{ $word }" in time
engine-complains = the engine says: { $message }
engine-other-rules = the engine does not play { checkers-rules } draughts
engine-nonsense = the engine's answer makes no sense: { $cause }
