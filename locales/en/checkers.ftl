# Checkers.

## Positions

position-shape = expected a position such as B:W21,22,K30:B1,2
position-no-square = { $item } is not a square from 1 to 32, or a range of them
position-repeated = square { $square } is given twice

## Moves

move-unreadable = { $text } is not a move such as 11-15, on squares 1 to 32
move-blocked = { $text } is illegal: { side-name } has no move
move-must-capture = { $text } is illegal: { side-name } must capture, with { $captures }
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
pdn-other-game-type = GameType { $kind } is not English draughts, which is 21
pdn-in-fen = FEN: { $cause }
pdn-in-move = move { $number } { $cause }
pdn-in-game = game { $number }: { $cause }

## Models

model-no-group = has faces in none of the groups { $groups }
model-unknown-group = the group "{ $name }" is left out; the groups are { $groups }

## The window

checkers-title = Checkers
checkers-motto = Jump and be crowned, in 3D
choose-several-ways = More than one way leads there. Choose each landing in turn.
choose-finish = Finish the jump, or press Esc to take it back.
choose-capture = You must capture, with a piece that has a gold ring.
choose-blocked = That piece cannot move.
choose-elsewhere = The piece cannot go there.
checkers-search = Search
checkers-time = Master's time
checkers-position = Position
checkers-position-hint = Empty for the usual start, or a FEN such as B:W21,22,K30:B1,2
checkers-ballot = Open with three moves drawn by lot
checkers-time-unit = milliseconds a move
analysis-wins = { side-name } wins in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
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
checkers-repetition = The same position came three times.
checkers-forty-moves = Forty moves each, and only kings stepped.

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
checkers-kept = Black ({ $black }) has { $blacks ->
    [one] 1 piece
   *[other] { $blacks } pieces
}, and White ({ $white }) has { $whites ->
    [one] 1 piece
   *[other] { $whites } pieces
}. It is move { $number }.

## Commands

checkers-move-now = Move now
checkers-flat = Flat board
checkers-top = From the top
checkers-flip = From the other side
checkers-numbers = Square numbers

## Help. Each line is a paragraph, and # begins a heading. The table of keys follows it.

checkers-help =
    # How to play
    Take all of the other side's pieces, or leave them no move. Black moves first.

    Click one of your pieces, then a square with a dot. You can also drag the piece there.

    A man steps one square forwards, along the dark squares. It captures by jumping over an enemy piece to the empty square behind it. If you can capture, you must: the pieces that can do so have a gold ring. If the same piece can jump again, it must go on. Click each landing in turn.

    A man that reaches the far row is crowned, and that ends the move. A king steps and jumps backwards too.

    The game is a draw when the same position comes a third time, or after forty moves each with no capture and no move of a man.

    # Looking around
    Drag beside the pieces, or anywhere with the right button, to walk round the board. The wheel zooms. The View menu looks from the top or from the other side, and puts you back in your seat. The last move has gold frames.

    # Help with your game
    Hint shows a good move. Undo and Redo go back and on as far as you like, and a click in the list of moves goes straight there. While you look back, the computer waits.

    Move now makes the computer play its best move so far. On your own turn, it moves for you.

    The grid shows the computer at work: a line for each piece that it tests, and a column for each direction.

    { study-help }

    A lead is counted in men. Set up a position opens an editor, and the View menu has a flat board.

    # Levels
    There are fourteen, from Beginner to Master, and each scores about three points in four against the one before. Settings changes the level, or who plays a side, in the middle of a game. Games are opened and saved as PDN.

    # Keys
    Arrows move the blue frame, and Space chooses its square. Or type a move, such as 11-15, and press Enter. Esc takes a choice back. Shift and the arrows walk round the board.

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
