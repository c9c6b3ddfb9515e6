# Pexeso.

## Picture sets

set-bad-line = expected > NAME FOLDER BACK and perhaps a name file, with double quotes around a field that has spaces
set-empty-list = lists no picture set: only lines that begin with > count
set-too-many-sets = lists more than the limit of { $limit } sets
set-no-such-set = has no set { $name }
set-last-gone = Your last set, "{ $name }", cannot be opened.
set-no-such-number = there is no set number { $number }: the list has { $count }
set-bad-origin = expected a number and a name, such as 1 Animals
set-not-built-in = not among the built-in pictures
set-empty-folder = holds no JPEG or other picture
set-no-set = this is not a photo, a folder or a word list
set-not-with-photos = several files make a set only if all are photos from one folder; the set editor takes photos from anywhere
set-only-back = holds no { $extension } picture but the back
set-none-readable = holds no picture that can be read: { $flaw }
set-too-many-faces = holds more than the limit of { $limit } pictures
set-named-twice = "{ $name }" is named twice
set-no-such-face = the set has no face { $file }
set-none-picked = picks no picture, so all are used; a line looks like > fox "Red fox"
set-face-gone = the set no longer has { $file }
set-bad-deal = expected { $grid } cards in pairs
set-too-small = the set { $name } has { $has ->
    [one] 1 picture
   *[other] { $has } pictures
}, and { $grid } cards need { $needs }
set-copy = it is a copy of { $original }
set-unnamed = (line { $line })
set-fewer-cards = { $cause }; choose fewer with -cards
set-bad-reading = expected words such as encoding=windows-1250, header=false or range=2-5
set-no-span = expected numbers such as 2-5 or 2,5,10
set-bad-span = its range must rise, from { $least } to { $most } at the widest
set-other-encoding = this is not UTF-8; save it as "CSV UTF-8"
set-bad-columns = expected two different columns from 1 to { $limit }, such as 2,3
set-no-such-sheet = there is no sheet { $number }: the file has { $count }
set-header = "{ $text }" is taken for the header
set-doubtful-header = "{ $text }" is taken for the header, but may be a pair
set-may-be-header = "{ $text }" is dealt, but may be a header
set-heading = "{ $text }" is taken for a heading
set-may-be-heading = "{ $text }" is dealt, but may be a heading
set-no-mate = "{ $text }" has no mate, and is left out
set-further-cell = the further cell "{ $text }" is not on the cards
set-and-other-rows = { $cause } (other rows to check: { $count })
set-no-name = give the list a name
set-no-pairs = no pair was found; expected two columns, or lines such as "dog - Hund"
set-too-many-pairs = there are more than the limit of { $limit } pairs
set-long-cell = "{ $start }…" has more than the limit of { $limit } letters
set-no-font = no font on this computer has { $letter } ({ $code }); install the package { $package }, and start the game again
set-no-glyph = the font has no { $letter } ({ $code }); a picture of it would do
set-no-such-file = there is no file { $file } beside the list
set-empty-pair = pair { $number } is empty
set-name-taken = this name is taken; a set is saved as a new folder

## The board and the players

players-no-name = each player needs a name
grid-shape = expected COLUMNSxROWS, such as 6x4
grid-size = a game has 2 to { $cards } cards, at most { $side } each way
players-count = a game needs 1 to { $limit } players
players-long-name = a name has at most { $limit } letters

## The window

pexeso-title = Pexeso
pexeso-motto = Turn the cards and find the pairs

## The computer's talk

talk-know-both = I know both cards
talk-guess-both = I guess both cards
talk-know-second = I know second card
talk-guess-second = I guess second card
talk-unknown-second = I don't know second card
talk-shown-before = It was shown before
talk-known = I have known this
talk-guessed = I have guessed this
talk-forgotten = I have not known this
talk-new-card = This is a new card
talk-lucky = I am lucky
talk-unlucky = Just my luck
talk-missed = I was not successful
talk-random = I choose randomly
talk-waiting = I wait for you to show a new card

## Dialogs

pexeso-broken-set = Cannot be used
pexeso-players = Players
pexeso-own-pictures = Your own pictures…
pexeso-own-board = Columns × rows
pexeso-board = Board
delay-before = Before its move
delay-between = Between its cards
delay-both = With both cards up
delay-field = a delay
mind-field = remembered moves
pexeso-other-count = With another number of players, a new game begins.
pexeso-names-hint = Put spaces between names. A name that starts with @ or * is a computer.
pexeso-computers = Computer players
pexeso-exact = Exactly remembered moves
pexeso-total = All remembered moves
pexeso-strategy-row = Strategy
pexeso-talk-row = The computer's talk
pexeso-leave-pairs = Leave found pairs on the table
pexeso-delays = The computer's delays, in tenths of a second
pexeso-type = Type { $mark }
pexeso-pairs = { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
}{ $lone ->
    [1] {" "}and a lone card
   *[0] {""}
}
pexeso-strategy = { $choice ->
   *[open] Open
    [spiteful] Spiteful
    [expert] Expert
}
pexeso-talk = { $choice ->
   *[0] Silent
    [1] Names
    [2] Comment
    [3] Kibitz
}
pexeso-kept = { $set }, { $grid }, with { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
} left. Pairs so far: { $scores }.
pexeso-level = { $choice ->
   *[toddler] Toddler
    [easy] Easy
    [normal] Normal
    [hard] Hard
    [perfect] Perfect
}
seat-person = Person
seat-computer = Robot: { $level }
seat-own-mind = as set
seats-add = Add a player
seats-many = { $count } players, who are named in Settings
pexeso-own-words = Your own words…
pexeso-paste-words = Paste words
pexeso-see-pairs = See the pairs…
pairs-title = The pairs of your list
pairs-my-words = My words
pairs-sheet = Sheet
pairs-columns = Columns
pairs-counts = Pairs: { $pairs }. Rows left out: { $others }.
pairs-next-remark = Next marked row
pairs-use = Use these pairs
pexeso-halves = Two halves, and a card from each
pexeso-has-header = The first row is a header
pexeso-turning-row = A miss turns back
pexeso-turning-back = { $choice ->
   *[both] Card by card
    [click] At any click
    [wait] By itself
}
pexeso-speak = Say each card aloud
pexeso-practice = Practice: deal the pairs that are due for the players
pexeso-gentle = A small, gentle game
pexeso-gentle-ends = The game that is on the table will wait in My games.
pexeso-mode-row = Game
pexeso-mode = { $choice ->
   *[memory] Memory
    [face-up] Face up
    [timed] Face up, against the clock
}
pexeso-robots-sit-out = Robots sit out a face-up game.
pexeso-join = Click two cards that go together.
pexeso-not-a-pair = These two are not a pair.
pexeso-miss-costs = Not a pair. That costs { $seconds } s.
pexeso-time = Time: { $time }
lesson-numbers = Numbers
lesson-tables = Tables
lesson-example = Type numbers such as 2-5 or 2,5,10.
lesson-step = { $choice ->
   *[60] Whole hours
    [30] Half hours
    [15] Quarters of an hour
    [5] Five minutes
}
lesson-alphabet = { $choice ->
   *[en] English alphabet
    [cs] Czech alphabet
    [de] German alphabet
    [es] Spanish alphabet
    [pt] Portuguese alphabet
    [ru] Russian alphabet
}

## Printing

print-title = Print cards
print-cards = Cards
print-all = The whole set ({ $pairs })
print-dealt = This game's pairs ({ $pairs })
print-two-backs = The two kinds of card have different backs
print-advice = This saves a PDF. Print it at actual size on both sides, turning over the long edge, and cut along the marks.

## Results

results-title = Results
results-bad-line = result { $number } cannot be read
results-none = No results yet
results-how = Each game that a person finishes is noted here under their name. Names are typed in New game.
results-games = { $name }: { $games ->
    [one] 1 game
   *[other] { $games } games
}
results-measure = In each game, how often a card's mate was found if it had been shown before
results-missed = Most often missed
results-export = Export all as CSV…
pupils-results = Class results
pupils-everybody = Everybody
pupils-pupil = Pupil
pupils-mean = Mean
pupils-hardest = Hardest pairs
pupils-set = Set
pupils-count = Pupils
pupils-misses = Misses
pupils-face-up = face up
pupils-own-set = { $name } (own)
pupils-export = Export as CSV…
pupils-measure = Right answers in each pupil's last { $games } games with a set

## The set editor

editor-title = Make a set
editor-first = One card
editor-second = Its mate
editor-back = The back
editor-empty = Type words or choose a file. Left empty, it is the same as the other card.
editor-file = File…
card-editor-clear = Clear
editor-other-back = Another back
editor-add = Add a pair
editor-add-photos = Add photos…
editor-join = Pair with next
editor-remove = Remove
card-editor-advice = Drag a photo and zoom it to crop it. Your photos themselves are never changed.
gallery-pictures = Pictures
gallery-school = School
gallery-own = My sets
gallery-no-own = The sets that you make stay here. "Add a set" takes your own pictures or words.
my-sets-add = Add a set
my-sets-new = New…
my-sets-edit = Edit…
my-sets-copy = Copy…
my-sets-restore = Undo delete
my-sets-deleted = "{ $name }" is deleted. It can be brought back.
my-sets-not-kept = To keep it in My sets, choose Copy.
pexeso-two-pictures = Two pictures
pexeso-picture-and-word = Picture and word: { $language }
pexeso-languages = Spoken in
pexeso-usual-voice = Usual voice
editor-add-built-in = Add pictures…
editor-put-back = Undo remove
editor-pictures-title = Built-in pictures
editor-pictures-ticked = Ticked: { $count }
editor-pictures-add = Add
editor-usual-name = My cards

## Players who have not been named. Each is one word.

pexeso-friend = Friend

## The status line

pexeso-pass = Pass the turn
pexeso-your-turn = Your turn: turn a card.
pexeso-turn = { $name }'s turn: turn a card.
pexeso-playing = { $name } is playing.
pexeso-found = { $name } found a pair.
pexeso-go-again = A pair! Go again.
pexeso-find-twin = Now find its twin.
pexeso-no-match = No match. Click both cards to turn them back.
pexeso-find-mate = Now find the card that goes with it.
pexeso-find-in-other-half = Now find its mate in the other half.
pexeso-no-match-any = { $choice ->
    [wait] No match. Remember where they are!
   *[click] No match. Click anywhere to go on.
}
pexeso-other-too = Turn the other card back too.
pexeso-over = Game over. { $headline }
pexeso-loading = Loading pictures: { $done } of { $all }
pexeso-moves = Moves: { $moves }
pexeso-pairs-left = { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
} left
left-out = { $pictures ->
    [one] 1 picture
   *[other] { $pictures } pictures
} left out: { $list }
left-out-heif = { $file } (install libheif-examples)
left-out-damaged = { $file } (damaged)
left-out-unknown = { $file } (unknown format)
left-out-copy = { $file } (a copy)
talk-kibitzer = Kibitzer
talk-line = { $names }.  { $speaker }: “{ $remarks }.”

## The end of a game

pexeso-all-found = All pairs found!
pexeso-wins = { $name } wins!
pexeso-tie = It's a tie!
pexeso-alone-result = { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
} in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
pexeso-win-result = { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
} of { $all }, in a game of { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
pexeso-tie-result = { $names } have { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
} each.
pexeso-best = Your best: { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}. Perfect memory averages { $average }.
pexeso-new-best = A new record! { pexeso-best }
pexeso-average = Perfect memory averages { $average } moves.

## Help. Each line is a paragraph, and # begins a heading. The table of keys follows it.

pexeso-help =
    # How to play
    Every picture is on two cards. Find the pairs!

    Click a card to turn it over, then click another. If they are the same, the pair is yours and you go again. If they are not, look as long as you like, then click both cards to turn them back. Now it is the next player's turn.

    When all pairs are found, whoever has the most wins. Playing alone, try to finish in as few moves as you can. With an odd number of cards, one card has no twin and stays on the table.

    The game follows xpexeso, which Petr Olšák wrote in 1999.

    # For small children
    The teddy bear starts a small game against a forgetful computer, in which missed cards turn back by themselves. Settings has that for any game, and can have each card said aloud.

    # New game
    Choose the cards, the size of the board, and who plays. Click a player's face to change it, and the button under the name to choose a person or a computer, from Toddler to Perfect. Playing alone, you see your best result for each size.

    Under My sets, "Add a set" has "Your own pictures", which makes cards from the photos in a folder. "Your own words" takes two columns from a spreadsheet or a typed list, which you can also paste. There, and in the sets of sums and letters, the two cards of a pair differ, and they can lie in two halves.

    # For teachers
    The More menu makes a set of your own photos, words and sounds, prints cards to cut out, and shows each person's results. Practice, in Settings, deals the pairs that are due to be repeated. In New game the cards can lie face up, which shows what a pupil knows. Class results has one table for the whole class.

    # Passing
    The player whose turn it is has an arrow and a gold button. Between moves, click another player's button to give them the turn. That also stops a computer that has not yet turned its first card.

    # Players
    In Settings, type the names with spaces between them, like this: Anna Ben @Robot
    A name that starts with @ or * is played by the computer. All @ players share one memory, and all * players share another. With one name you play alone.

    # The computer does not cheat
    It knows only the cards that everyone has seen, and it forgets as you do. Its memory is counted in moves that found no pair.

    Exactly remembered moves: it knows just where the cards of the last so many moves are.
    All remembered moves: further back, up to this number, it knows only roughly, and may turn a card next to the right one.

    Set both to 0 and it turns cards blindly. Set both to 100 and it forgets nothing.

    When it does not know where the twin of its first card is, an open player tries an unknown card. A spiteful player turns one that everyone knows, so that you learn nothing. That also spares half of its memory. An expert counts the cards and does whichever is best. Sometimes it turns two known cards and leaves the risk to you.

    # Talk
    Silent: the computer says nothing.
    Names: it names the pictures that are turned.
    Comment: it also tells you why it chose its cards.
    Kibitz: it also tells you what it knew during your moves. The kibitzer uses the @ memory, even when no @ player is in the game.

    # Delays
    The computer waits before its move, between its two cards, and with both cards up. Each wait is set in tenths of a second. The game stands still while a dialog is open.

    # Keys
    Arrows move the ring, and Space or Enter turns the card in it.
