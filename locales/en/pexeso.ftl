# Pexeso.

## Picture sets

set-bad-line = expected > NAME FOLDER BACK and perhaps a name file, with double quotes around a field that has spaces
set-empty-list = lists no picture set: only lines that begin with > count
set-too-many-sets = lists more than the limit of { $limit } sets
set-no-such-set = has no set { $name }
set-no-such-number = there is no set number { $number }: the list has { $count }
set-bad-origin = expected a number and a name, such as 1 Animals
set-not-built-in = not among the built-in pictures
set-empty-folder = holds no JPEG or other picture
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

## The board and the players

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

mind-toddler = Toddler
mind-easy = Easy
mind-normal = Normal
mind-hard = Hard
mind-perfect = Perfect
pexeso-broken-set = Cannot be used
pexeso-players = Players
pexeso-own-pictures = Your own pictures…
pexeso-pictures = Pictures
pexeso-board = Board
pexeso-computer = Computer
pexeso-to-beat = To beat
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
pexeso-against-computer = Against the computer
pexeso-two-people = Two people
pexeso-alone = Alone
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

## Players who have not been named. Each is one word, and the computer keeps its @.

pexeso-you = You
pexeso-friend = Friend
pexeso-robot = @Computer

## The status line

pexeso-pass = Pass the turn
pexeso-your-turn = Your turn: turn a card.
pexeso-turn = { $name }'s turn: turn a card.
pexeso-playing = { $name } is playing.
pexeso-found = { $name } found a pair.
pexeso-go-again = A pair! Go again.
pexeso-find-twin = Now find its twin.
pexeso-no-match = No match. Click both cards to turn them back.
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

    # New game
    Choose the pictures, the size of the board, who plays, and how good the computer is, from Toddler to Perfect. "Your own pictures" makes cards from the photos in a folder. Playing alone, you see your best result for each size.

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
