# The study table of checkers and Go.

## Analysis and review

analysis-working = Analysing…
analysis-even = Even
analysis-won = { side-name } has won
review-show = Show me
review-checking = Taking a closer look…
review-undecided = No single move decided this game.
review-working = Reviewing position { $number } of { $count }…
review-lost = { side-name } lost it at move { $number }, with { $played }. Better was { $better }.
review-slipped = { side-name } slipped at move { $number }, with { $played }. Better was { $better }.
review-good-for = Good for { side-name }
review-must-wait = The computer is about to move. Wait, or press Undo first.
review-no-move = There is no move to review yet.
review-nothing-added = No review has added anything to this game.
review-here = Now: { $worth }.
analysis-depth = Depth { $depth }

## Commands

menu-study = Study
command-list = List of games
command-previous-game = Previous game
command-next-game = Next game
command-save-picture = Save a picture
command-copy-game = Copy the game
command-copy-position = Copy the position
command-paste = Paste
command-study = Study mode
command-analysis = Analysis
command-review = Review
command-find = Find this position
command-note = Write a note
command-better = The better move
command-promote = Promote to main line
command-delete = Delete from here
command-restore = Undo promote or delete
command-delete-review = Remove the review
command-set-up = Set up a position

## The panel

study-switch = Study: the computer waits
study-tab = { $choice ->
   *[moves] Moves
    [details] Details
    [find] Find
}
study-book = Book
study-promote = Promote
study-delete = Delete
study-set-up = Set-up
study-engine-line = Engine
study-how-to-draw = Drag with the right button for an arrow, or click with it for a circle.
study-game-note = A note on the game
study-move-note = A note on this move
study-drawn = Draw
study-unfinished = No result
find-working = Reading the games…
find-no-collection = The games of an open file, or else of My games, that reach the position on the board are listed here.
find-games = In { $games } of { $all ->
    [one] 1 game
   *[other] { $all } games
}
find-left-out = Left out for a fault: { $games ->
    [one] 1 game
   *[other] { $games } games
}
find-move = Move
find-count = Games
find-score = Score
find-results-of = Results for { side-name }
find-choose-reference = Choose a reference file
find-open-file = Open file
list-scope = { $choice ->
   *[all] All games
    [duplicates] Duplicates
    [unreadable] Games with faults
}
list-none = { $choice ->
   *[all] There is no game in this file.
    [duplicates] No two games have the same moves.
    [unreadable] Every game can be read.
}
list-tick-all = Tick all
list-tick-none = Tick none
list-how-to-tick = Tick games to copy, move or delete them.
list-ticked = Games ticked: { $games }
list-spare = Games ticked: { $games }. Each repeats the moves of a game that stays, and has no notes of its own.
list-copy = Copy
list-move = Move
list-save = Save this list
list-undo = Undo
list-where = Where to?
list-another-file = Another file
list-added-at-end = A file keeps its own games, and gets these after them.
list-copied = Games copied to { $place }: { $games }.
list-moved = Games moved to { $place }: { $games }.
list-deleted = Games deleted: { $games }. They are in the bin of My games.
list-stayed = Games that stay because of a fault: { $games }.
list-undone = The last change has been undone.
list-half-undone = The games are back, and are still in the other file too. { $cause }.
list-not-stored = Nothing was done, since My games cannot be saved: { $cause }.
list-changed-outside = Another program has changed the file, so nothing was done. The list now shows the file as it is.

## Notices

study-put-away = The last game waits in My games.
study-changes-put-away = The changes are not in the file. They wait in My games.
study-copied = Copied.
study-paste-too-long = The clipboard holds more than the limit of { $megabytes } MB.
study-not-pasted = Nothing was pasted. The clipboard: { $cause }.
study-no-file = No file of games is open.
study-game-of = Game { $number } of { $games }.
study-no-more-games = The list ends here.

## Encodings

encoding-title = Choose an encoding
encoding-heading = This file is not UTF-8
encoding-advice = Choose the line that reads right.

## Part of both games' help

study-help =
    # Clocks, resigning and draws
    New game can give each side a clock. The clocks start with the first move, and stand while you look back, study or have a dialog open. Resign and Offer a draw are in the Play menu.

    # Studying a game
    In Study mode the computer waits, and you move both sides. A new move in the past starts a variation, and erases nothing. Promote makes a variation the main line, and Delete takes away a move and all after it. Undo takes either back.

    Moves has the marks and a note for each move, and Details the names, date and result. Find lists the games of the open file that reach the position, and what was played next.

    Analysis shows the best three moves, and a click plays one. Review goes through the whole game, marks each mistake and adds the better line. Show me goes to the move that lost the game.
    Left and Right step through the moves, and so does the wheel over the list. Up and Down choose among variations. Ctrl and the arrows move the cursor. Drag with the right button to draw an arrow, or click with it for a circle. The same again takes it off. The lines that Review adds are labelled Engine, and the Study menu removes them.


    Save updates this game in its file or adds it, and leaves the others as they are. All games go into My games by themselves. You can also copy and paste games and positions, and save a picture.
study-not-unseen = In a game with a guest, this needs Study, to which the guest must agree.
