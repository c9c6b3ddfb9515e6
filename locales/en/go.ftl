# Atari Go.

## Boards and moves

board-size = a board is { $least } to { $most } each way, not { $height }x{ $width }
board-full = the board is full
board-captured = the game is already over: the string at row { $row }, column { $column } has no liberty
board-over = the game is over
board-outside = that is off the board: rows are 0 to { $row }, and columns 0 to { $column }
board-taken = that place is taken
board-no-liberty = a stone there would have no liberty
board-ko = that is a ko: play elsewhere before you take it back
board-repetition = that would bring back an earlier position: play elsewhere first
board-komi = expected whole or half points from -{ $most } to { $most }, such as 6.5
board-counted-size = a counted game has at most { $most } lines each way
board-handicap = this board has places for { $most } handicap stones
board-goals = expected 1 to { $most } stones, or Black's and White's, such as 3,5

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
nogo-other-goals = a nogo file holds only games of first capture; use .sgf

## SGF

sgf-no-game = holds no game in SGF, which begins with (;
sgf-not-go = this is not a game of Go, which is GM[1]
sgf-open-value = a ] is missing
sgf-too-long = more set-up values than the limit of { $limit }
sgf-too-many-nodes = more nodes than the limit of { $limit }
sgf-closed-early = moves follow the game's last ); a comment may hold a ] that should be written \]
sgf-unclosed = the game's last ) is missing, so the file may have been cut short
sgf-past-the-capture = the moves after the winning capture are kept, but cannot be shown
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
go-start = Opening
go-time = Time
go-empty = Empty board
go-crosscut = Crosscut
go-time-unit = milliseconds a move, at most
go-pass = Pass
go-no-passing = There is no passing at first capture, except in study.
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
go-try = Try the ring at { $spot }.
go-try-passing = Try a pass, in the Play menu.
go-has-passed = { side-other } has passed, and gives a stone. If you pass too, the game ends.
go-both-passed = Both have passed.
go-pass-offered = { side-other } has passed. If you pass too, the game is counted.
go-goal-area = More area (counted game)
go-komi = Komi
go-komi-usual = Usual: { $komi }
go-counted-line = Counted game, komi { $komi }
go-count-working = Looking for dead stones…
go-count-lead = { side-name } leads by { $margin }.
go-count-level = The count is level.
go-count-advice = Click stones to mark them dead or alive.
go-count-no-stone = Click a stone to mark it dead or alive, or choose Play on.
go-count-accept = Accept the count
go-count-resume = Play on
go-count-stones = Stones
go-count-territory = Territory
go-count-points = Points
go-count-result = { $more } points to { $fewer }.
go-only-captures = That is only for games that are won by capturing. Review shows the mistakes.
go-too-large-to-play = the computer plays a counted game up to { $most }x{ $most }; a larger one needs two people or an engine
go-too-large-to-judge = a counted game can be judged only on boards up to { $most }x{ $most }
go-engine-hint = The program must speak GTP, as GNU Go does. It plays only counted games.
go-engine-chosen = { $name } is now the computer in counted games.
gtp-board = an engine plays only on square boards up to { $most }x{ $most }
gtp-no-move = the engine answered "{ $text }", which is no move on this board
gtp-illegal-move = the engine chose { $spot }, but { $cause }
go-reached = { side-name } has taken { $stones ->
    [one] 1 stone
   *[other] { $stones } stones
}.
go-goal = To win, take
go-goal-field = the stones to take
go-goal-stones = { $stones ->
    [one] 1 stone
   *[other] { $stones } stones
}
go-for-black = for Black
go-for-white = for White
go-handicap = Handicap
go-next-level = Next: level { $level }
go-next-handicap = { $stones ->
    [0] Next: no handicap
   *[other] Next: handicap { $stones }
}
go-why = Why did I lose?
go-why-not-lost = This works only after a person has lost a game.
go-why-working = Looking for the move that would have saved you…
go-why-found = Move { $number } was your last chance. Try the ring at { $better }, and play on.
go-why-atari = Your { $stones ->
    [1] stone at { $spot } was
   *[other] stones at { $spot } were
} in atari at move { $number }.
go-why-self-atari = Your own move { $number } left your { $stones ->
    [1] stone
   *[other] stones
} at { $spot } too few liberties.
go-why-chased = After move { $number }, your { $stones ->
    [1] stone
   *[other] stones
} at { $spot } could be chased down.
go-why-saving = The ring at { $better } would have saved you.
go-why-too-late = By then, no move could help.
go-why-deeper = The deeper cause
go-why-no-deeper = Until then, the game was open.
go-why-hopeless = After the move that you played, the other side was too far ahead.
go-why-nothing = No single move would have saved this game.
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
go-level = { $choice }
go-kept = { go-player } against { $white ->
   *[h] human
    [e] computer
    [c] the original's computer
} on { $size }, after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.

## Lessons

lesson-title = { $choice ->
   *[liberties] Liberties
    [atari] Atari
    [escaping] Escaping
    [connecting] Connect and cut
    [edge] Drive to the edge
    [double-atari] Double atari
    [ladders] Ladders
    [nets] Nets
    [races] Capturing races
    [snapback] Snapback
    [ko] Ko
    [two-eyes] Two eyes
    [life-and-death] Life and death
    [territory] Territory
    [ending] Ending the game
}
lesson-text = { $choice ->
   *[liberties] A stone breathes through the empty crossings next to it, along the lines. They are its liberties. Stones that touch share theirs. Take the last liberty, and they are captured.
    [atari] Stones with one liberty left are in atari: the next move can capture them. Before each move, look for ataris. If both sides are in atari, whoever moves captures first.
    [escaping] When your stones are in atari, add a stone on their last liberty. The longer string has new liberties. Count them: with three or more you are out of trouble.
    [connecting] Stones that touch only at a corner, or across a gap, are not joined. Connect your weak stones to strong ones, and they share all their liberties. Cut the other side's stones apart, and they stay weak.
    [edge] There are two ways to give atari. Choose the one that makes the stones run towards the edge, where the lines end and they find no new liberties.
    [double-atari] One stone can put two strings in atari at once. The other side can save only one. Look for two strings that each have two liberties, and share one.
    [ladders] Give atari so that the stones that run get only two liberties. Then do it again, always from the front. They zigzag across the board until they meet the edge.
    [nets] A ladder fails if it runs into friends. Then do not touch the stone at all: play where both of its ways out lead. It can struggle, but not escape.
    [races] When two strings surround each other, count their liberties. With as many as the other side, whoever moves first wins. Fill theirs, and never your own.
    [snapback] Here it takes three stones to win, and captured stones leave the board. Give one stone away. The string that takes it has just one liberty left, and you take them all.
    [ko] When one stone captures one stone and could be taken straight back, that is a ko. You must first play elsewhere. Make a threat, and if it is answered, take the ko.
    [two-eyes] An eye is a space that only your stones surround. Stones with two separate eyes can never be captured. Find the point that makes two.
    [life-and-death] Surrounded stones that cannot make two eyes are dead. Ask where the other side would play to make two eyes, and play there first.
    [territory] In Go, whoever has more of the board wins. Your territory is the empty points that only your stones surround. The edge helps, but one gap spoils it all.
    [ending] Take the last points between the walls. When nothing is left to gain, pass. After two passes, dead stones are taken off, and stones and territory are counted.
}
exercises-capture = Capture in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
exercises-hold = Save your stones
lesson-capture = { side-name } to play. Capture{ $stones ->
    [1] {""}
   *[other] {" "}{ $stones } stones
} { $moves ->
    [one] with this move
   *[other] within { $moves } moves
}.
lesson-go-on = Good! { $moves ->
    [one] Now capture.
   *[other] You have { $moves } more moves.
}
lesson-show = { $step ->
   *[liberties-1] This white stone has four liberties: the empty crossings next to it, along the lines.
    [liberties-2] Black puts a stone on one of them. Three are left.
    [liberties-3] After two more black stones, only one liberty is left.
    [liberties-4] Black takes the last liberty. The stone is captured, and leaves the board.
    [liberties-5] Stones that touch make a string, and share their liberties. A stone in the corner has only two.
    [atari-1] The white stone has two liberties left.
    [atari-2] Now it has only one. That is atari, and the red ! warns of it.
    [atari-3] Here both sides have a stone in atari. It is Black's turn.
    [atari-4] Black captures first. In the problems there is no red !, so count the liberties yourself.
    [escaping-1] The black stone is in atari. If Black does nothing about it…
    [escaping-2] …White captures it.
    [escaping-3] Once more. The stone's last liberty is also its way out.
    [escaping-4] Black adds a stone there. Together the two have three liberties, and have escaped.
    [connecting-1] One black stone is in atari. A gap parts it from its friends.
    [connecting-2] Black fills the gap. Now it is all one string, with many liberties.
    [connecting-3] Here White would like to connect its two stones on the square.
    [connecting-4] Black gets there first, and cuts them apart.
    [connecting-5] With no help from its friend, the lower stone runs in vain.
    [edge-1] Black can give atari on either square. Which one is better?
    [edge-2] Not the one on the edge: White runs into the open, and gets three liberties.
    [edge-3] So Black takes the other one. White can only run towards the edge.
    [edge-4] There the lines end, and White gets only two liberties.
    [edge-5] Black gives atari again, and captures.
    [double-atari-1] Each white stone has two liberties. They share the one in the middle.
    [double-atari-2] Black plays there, and both are in atari at once.
    [double-atari-3] White can save only one…
    [double-atari-4] …and Black captures the other.
    [ladders-1] The white stone has two liberties, and the edge is far away.
    [ladders-2] Black gives atari so that White must run along the black stones.
    [ladders-3] White runs, and again has only two liberties.
    [ladders-4] Black blocks from the front, and White has to turn.
    [ladders-5] And so on, always from the front. Each black move is an atari.
    [ladders-6] The ladder ends at the edge, and all its stones are captured.
    [nets-1] A ladder would fail here: it would run into the marked stone.
    [nets-2] So Black gives no atari, and plays where both ways out lead. That is a net.
    [nets-3] White tries one way, and Black blocks it.
    [nets-4] White tries the other way, and is captured.
    [races-1] The marked strings surround each other. Each has two liberties, and Black moves first.
    [races-2] Black fills one of White's liberties, from the side that costs none of its own.
    [races-3] White does the same. Now both are in atari.
    [races-4] Black wins the race by one move.
    [snapback-1] Here it takes three stones to win. The marked stones have two liberties.
    [snapback-2] Black plays right into atari. This stone is bait.
    [snapback-3] White captures it, but now has only one liberty itself.
    [snapback-4] Snap! Black plays on the same point again, and captures three stones.
    [ko-1] In the full game of Go, play goes on after a capture. Here Black can take one stone.
    [ko-2] Taking it straight back could go on for ever, so White may not. That is a ko.
    [ko-3] White first makes a threat somewhere else.
    [ko-4] Black answers the threat.
    [ko-5] Now White may take the ko back, and it is Black who must wait.
    [ko-6] If Black finds no threat, White fills the gap. That ends the ko.
    [two-eyes-1] The space inside the black stones is an eye. It is their last liberty.
    [two-eyes-2] White may play there, because that captures. One eye is not enough.
    [two-eyes-3] With two eyes, White may play in neither: its stone would have no liberty. Black lives for good.
    [two-eyes-4] These three points are still only one eye.
    [two-eyes-5] A stone in the middle makes two of them.
    [life-and-death-1] White would make two eyes on the square. But it is Black's turn.
    [life-and-death-2] Black takes that point. White is dead, although it still has liberties.
    [life-and-death-3] Here is why. Black can give atari at any time. White captures two stones, but its eye shrinks.
    [life-and-death-4] Black does it once more, and then captures everything.
    [territory-1] White's wall and the edge surround the points on the right. They are White's territory.
    [territory-2] Black has none yet, because White could walk in through this gap.
    [territory-3] Black closes the gap, and has 21 points of territory.
    [territory-4] Each stone is a point too. So Black has 21 + 7 = 28, and White has 14 + 7 = 21.
    [ending-1] The walls are finished. Only one point between them belongs to nobody.
    [ending-2] Black takes it, since every stone counts.
    [ending-3] Nothing is left to gain, so both pass. The marked stone could never make two eyes: it is dead.
    [ending-4] Its point goes to Black, who has 29 to 20. White gets some extra points, the komi, for moving second.
}
lesson-hold = { side-name } to play. Your stones are in danger. Save them.
lesson-ko-threat = White has just taken a ko. Make a threat first, and capture within 2 moves.
lesson-live = Black to play. Give the marked stones two eyes.
lesson-kill = Black to play. Keep the marked stones from making two eyes.
lesson-surround = Black to play. Close your border, and surround { $points } points.
lesson-finish = Black to play. Take a point that belongs to nobody, or pass if there is none.
lesson-finish-after-pass = White has passed. Is anything left to gain? If not, pass too.
lesson-find-dead = Both have passed. Click the dead stones, of either colour.
lesson-solved-live = Well done! With two eyes, your stones live.
lesson-solved-kill = Well done! White cannot make two eyes, and is dead.
lesson-solved-count = Well done! On the board, Black has { $black } points and White { $white }.
lesson-play-capture = You are ready for a game! Play Black against level { $level }. The first capture wins.
lesson-play-counted = Now you know Go! Play a whole game against level { $level }, and count it at the end.
lesson-escaped = { side-other } replies like this, and cannot be caught soon enough.
lesson-captured = { side-other } captures, as the numbers show.
lesson-self-captured = That takes your own last liberty.
lesson-lives = White answers, and lives with two eyes.
lesson-dies = After White's answer, your stones cannot make two eyes.
lesson-too-little = White goes into the gap. Your points of territory: { $points }.
lesson-point-left = A point between the walls was still free, and White takes it.
lesson-nothing-left = That move gains nothing, because the point already has an owner.
lesson-not-dead = Those stones are alive: they have room for two eyes.
lesson-not-a-stone = there is no stone there
lesson-not-the-answer = That is not the answer.
lesson-no-answer = this problem has no answer in its file, and no capture within { $moves } moves was found
lesson-no-right-line = each of its lines is marked as wrong, or has an illegal move

## Help. Each line is a paragraph, and # begins a heading. The table of keys follows it.

go-help =
    # How to play
    Be the first to capture a stone. Black begins, and the players take turns to put a stone on a crossing. Stones never move, and there is no passing.

    Stones of one colour that touch along the lines make a string. The empty crossings next to a string are its liberties. Take a string's last liberty, and you have captured it and won.

    A string with one liberty left is in atari. If it is yours, save it! If you take your own last liberty without capturing, you lose, so the game asks first.

    New here? Lessons has fifteen short ones, and many exercises.

    # Three stones, or five
    In New game, choose how many stones win. Each side may have its own number, and Black may have handicap stones. Captured stones then leave the board. You may not take your own last liberty, unless that captures. When one stone has just captured one stone, you may not take it straight back: that is a ko. A pass gives the other side a stone. After two passes in a row, whoever needs fewer stones wins.

    # A counted game
    This is Go itself. In New game, choose "More area". A capture no longer wins: each side gets a point for each of its stones on the board, and for each empty crossing that only its stones surround. White also gets the komi, for moving second. No position may come back, and a pass costs nothing.

    Pass when no move gains anything. After two passes, the stones that seem dead fade. Squares show Black's territory, and diamonds White's. Click a string to mark it dead or alive, and then accept the count. If you disagree, play on.

    The computer plays on boards up to 9x9. On larger ones, two people play, or the program that you choose under Engine in the Play menu.

    # What the marks mean
    A ring on a stone: the last move.
    Blue squares: the liberties of the string under the pointer, or else of the last move.
    A red ! on stones: they are in atari.
    Red crosses: the captured string.
    The View menu switches the first three off.

    # Help with your game
    Hint puts a blue ring on a good move. Undo and Redo go back and on as far as you like. While you look back, the computer waits. Settings changes the level, or who plays a side, in the middle of a game.

    After a lost game, "Why did I lose?" tells which stones were caught, and shows the move that would have saved them. Ask again for the deeper cause.

    Level 1 is for the very young, and each step, such as 1+ and 2-, is a little harder. After two wins or losses in a row, the window suggests another. From level 2 the computer takes every capture and answers every atari. The original's computer does not look at the stones at all.

    { study-help }

    The tools above the moves set up stones, and make marks and letters.

    # Large boards
    The wheel zooms, and dragging moves the board. A click on the small map goes straight there.

    # Files
    A name that ends in .sgf keeps all the moves and notes, on boards up to 52x52. Any other ending, such as .nogo, keeps the position and the players, as the terminal game nogo does.

    # Keys
    Arrows move the cursor, ten lines at a time with Shift, and Space places a stone.
go-own-size = Other size
go-own-goal = Other goal
