# Words that all four games share. An error starts in lower case and has no full stop.

list-or = { $others } or { $last }
list-and = { $others } and { $last }
error-sentence = { $error }.
side-label = { $choice ->
   *[black] Black
    [white] White
}

# These two are for messages that have a $side.
side-name = { $side ->
   *[black] Black
    [white] White
}
side-other = { $side ->
   *[black] White
    [white] Black
}

## Values of options and kept settings

value-out-of-range = expected a number from { $least } to { $most }
value-not-among = expected { $words }

## Warnings over the status line

warning-set-aside = Some settings could not be used. Their file has been set aside.
warning-not-saved = The settings could not be saved. That will be tried again.
warning-waiting = Your last game waits until its pictures are back.
warning-not-resumed = The game cannot be resumed now. It is still kept.
warning-not-opened = That game cannot be opened.

## Why an action is refused

refusal-computers-move = It is the computer's move.
refusal-others-move = It is another player's move.
refusal-game-over = The game is over. Undo, or start a new game.
refusal-illegal = The rules do not allow that.

## Fields of dialogs

field-number = { $name } must be a number from { $least } to { $most }
field-empty = {""}
field-no-match = no game has these words
field-time = the time
field-increment = the increment
field-rows = rows
field-columns = columns

## Commands, menus and keys

command-back-to-game = Back to the game
command-new-game = New game
command-settings = Settings
command-engine = Engine
engine-choice = { $choice ->
   *[built-in] Built in
    [outside] Another program
}
engine-program = Program
engine-arguments = Arguments
engine-open-quote = a quote in the arguments is not closed
engine-chosen = { $name } now plays and analyses.
engine-no-answer = the engine did not answer "{ $command }" in time
engine-would-resign = the engine would resign here
command-open = Open
command-save = Save
command-mute = Sound off or on
command-games = Games
command-help = Help
command-quit = Quit
command-full-screen = Full screen
command-undo = Undo
command-redo = Redo
command-hint = Hint
command-first = First position
command-last = Last position
command-resign = Resign
command-move-now = Move now
command-draw = Offer a draw
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-reset-view = Reset the view
menu-file = File
menu-play = Play
menu-view = View
menu-more = More
key-control = Ctrl+{ $letter }
key-control-comma = Ctrl+comma
key-named = { $name ->
    [PageUp] Page Up
    [PageDown] Page Down
   *[other] { $name }
}

## Checkers and Go

match-to-move = { side-name } to move.
match-looking-back = { side-name } to move. Redo goes on, and a new move starts a variation.
match-studying = { side-name } to move. You move both sides.
match-ended-here = The game ended here, { $result }. { side-name } would move.
match-draw = It's a draw
match-resign = Resign for { side-name }?
match-will-win = { side-other } then wins the game.
match-offers-draw = { side-name } offers a draw
match-takes-draw = Does { side-other } agree?
match-agree = Agree
match-thinking = { side-name } is thinking…
match-finding-hint = Looking for a good move…
match-no-move = No move: { $cause }. The game is kept, and Move now tries again.
match-you-win = You win!
match-wins = { side-name } wins

## The end of every game's help

help-ending =
    F10 opens the menus, and the arrows and Enter choose in them. Tab goes from button to button, and Esc closes a dialog or a menu.

    # Other displays
    Invite guests, in a menu, lets people play or watch from displays of their own.

    # Stopping
    You can quit at any time. The game is kept after every move, and the next start offers to resume it. My games has every game, finished or not, and People has everybody who has played under a name.

    # Credits
    The letters are from the DejaVu fonts.

## Dialogs

failure-heading = { $game } cannot start
list-holds = This file holds { $games ->
    [one] 1 game
   *[other] { $games } games
}
list-found = { $games ->
    [one] 1 game
   *[other] { $games } games
} with { $search }_
saved-over = Saved as game { $number } of { $path }
saved-added = Added as game { $number } to { $path }
saved-new = Saved as { $path }
save-exists = { $name } exists
chooser-recent = Recent
chooser-home = Home
chooser-new-folder = New folder
chooser-all-files = Show all files
chooser-no-recent = The files that you open or save will be listed here.
chooser-no-files = There is no file of the right kind here.
chooser-unreadable = This folder cannot be read.
chooser-listing = Reading the folder…
chooser-several = Choose pictures
chooser-slash = a name cannot hold a slash
chooser-dot = a name that begins with a dot would hide the folder
chooser-ticked = { $count ->
    [0] Click the pictures that you want, or choose the whole folder.
   *[other] Pictures chosen: { $count }
}
dialog-choose-folder = Choose a folder
dialog-sure = Are you sure?
clock-label = Clock
clock-minutes = minutes, 0 for none
clock-increment = seconds a move
dialog-ok = OK
dialog-start = Start
dialog-play-again = Play again
dialog-level = Level
dialog-cancel = Cancel
dialog-close = Close
dialog-name = Name
dialog-choose = Choose
list-number = No.
list-rules = Rules of games that name none
list-search = Type to search
list-title = Choose a game
games-waiting = Each game waits for you as you left it.
resume-resume = Resume
resume-question = Go on with your last game?
save-cannot-add = Replacing it loses all that it holds. You can go back and choose another name.
save-replace = Replace

## Clocks and endings

clock-unreadable = expected minutes and the seconds that each move adds, such as 5+3, each at most { $most }; or off
refusal-in-study = Nobody is playing now. Untick Study to play.
refusal-counting = The game is being counted. Accept the count, or choose Play on.
refusal-not-counting = Nothing is being counted now.
refusal-draw = The computer would rather play on.
refusal-cannot-show = The record goes on, but that cannot be shown: { $cause }.
refusal-bad-set-up = That cannot be set up: { $cause }.
match-reason = { $choice ->
   *[rules] The game is over.
    [resignation] { side-other } has resigned.
    [time] { side-other } has run out of time.
    [agreement] Both sides have agreed.
    [count] The board has been counted.
}
detail = { $choice ->
   *[black] Black
    [white] White
    [result] Result
    [event] Event
    [date] Date
}

## Languages

language-name = English
decimal-mark = .
command-wood = Wooden look
command-language = Language
language-of-system = As the system has it

## Guests on other displays

command-guests = Invite guests
guests-title = Guests
guests-join-advice = Anybody on this machine can run “{ $program } -join” and type the code. You then let them in.
guests-invite = Invite
guests-stop = Stop inviting
guests-copy = Copy
guests-display-advice = Or open the game on a display that you may use, such as :1.
guests-open = Open there
guests-here = on this display
guests-computer = the computer
guests-waiting = waiting for { $name }
guests-watching = Watching
guests-to-guest = Seat a guest
guests-to-host = Play it here
guests-to-computer = Give to computer
guests-send-away = Send away
guests-unnamed = Guest { $display }
guests-left = { $name } has gone, and the seat waits. Ctrl+D gives it to another.
warning-guest-display = A guest's display cannot be used. Ctrl+D tells why.
refusal-host-only = Only the host can do that.
refusal-watching = You are watching.
consent-title = A request
consent-question = Do you agree?
consent-topic = { $choice ->
   *[new-game] Another player would like to start a new game.
    [undo] Another player would like to take back the last move.
    [change] Another player would like to go to another position.
    [draw] The other player offers a draw.
    [study] The host would like to stop playing, and study the game.
    [count] The other player accepts the count that is on the board.
}
consent-yes = Yes
consent-no = No
consent-waiting = Waiting for an answer…
consent-declined = The answer is no.
match-your-move = Your move, with { $side ->
   *[black] Black
    [white] White
}.
join-bad-code = a code has twelve letters and digits, such as 7KQM-3XPA-9TRW
join-no-game = no game on this machine has that code
join-other-version = the host runs another version of this program
join-full = the game has no room for more guests
join-broken = the host does not answer: { $cause }
join-ended = the host has ended the game
field-full = Too long: at most { $letters } letters

## Letting guests in

guests-code = Code: { $code }
guests-knock = { $count ->
    [one] { $count } guest waits
   *[other] { $count } guests wait
} (Ctrl+D)
guests-at-door = Waiting to come in
guests-seats = Seats
guests-let-in = Let in
guests-let-all-in = Let all in
guests-turn-away = Turn away
guests-account = Account: { $account }
guests-no-account = Unknown account
guests-returning = returning
guests-new = new
join-heading = Join a game
join-advice = Type the code that the host has given you.
join-button = Join
join-waiting = Waiting for the host
join-waiting-advice = The code is right. The game appears here when the host lets you in.
join-parted = Your visit is over
join-stopped = the host's program has been stopped
join-sent-away = the host has sent you away
join-turned-away = the host has not let you in
join-lost = the connection to the host has broken

## Work on other threads

work-cancelled = the work was cancelled
work-panicked = the work failed through a fault in this program
match-failed = The computer has failed to find a move.
match-weighing-draw = The computer is thinking about the draw…
dialog-cancelling = Stopping…
dialog-saving = Saving the file…
dialog-reading = Reading the file…
form-more-options = More options
level-gentle = Gentle
level-strong = Strongest
clock-none = No clock
clock-usual = { $minutes } min, and { $seconds } s a move
clock-own = Other clock
match-you = You
