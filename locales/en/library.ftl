# The library: My games, people, drafts and trouble with saving.

## My games

command-my-games = My games
library-kind = { $choice ->
   *[pexeso] Pexeso
    [checkers] Checkers
    [go] Atari Go
    [flip] Flip
}
library-stage = { $choice ->
   *[unfinished] Unfinished
    [studied] Study
    [finished] Finished
    [draft] Draft
}
library-shelf = { $choice ->
   *[all] All
    [unfinished] Unfinished
    [finished] Finished
    [bin] Bin
}
library-empty = { $choice ->
   *[all] Every game is here from its first move.
    [unfinished] No game is unfinished.
    [finished] No game is finished yet.
    [bin] The bin is empty.
}
library-when = Last played
library-players = Players
library-result = Result
library-moves = Moves
library-about = { $kind ->
    [pexeso] Set
    [flip] Coin
   *[other] Event and notes
}
library-draft = { $kind ->
    [pexeso] A set in the making
    [flip] Flips typed for the trick
   *[other] A position being set up
}
library-human = Human
library-computer = Computer
library-count = { $games ->
    [one] 1 game
   *[other] { $games } games
}
library-reading = Reading the library…
library-look = Look at it
library-export = Export…
library-bring-in = Bring in…
library-brought-in = { $games ->
    [one] The file had 1 game, which is now in the library.
   *[other] The file had { $games } games, which are now in the library.
}
library-put-in-bin = Put in the bin
library-binned = It is in the bin, from which you can take it out again.
library-take-out = Take it out
library-taken-out = It is back among your games.
library-empty-bin = Empty the bin…
library-empty-question = { $games ->
    [one] Delete this game?
   *[other] Delete these { $games } games?
}
library-for-good = That cannot be undone.
library-delete = Delete
library-deleted = Deleted.
library-not-opened = It cannot be opened: { $cause }.

## Going on with a game or a draft

resume-draft-question = { $kind ->
    [pexeso] Go on with the set you were making?
    [flip] Go on with the flips you were typing?
   *[other] Go on with the position you were setting up?
}
resume-notes = “{ $notes }”
resume-stays = Whichever you choose, it stays in My games.
resume-not-now = Not now
editor-kept = The set waits in My games as a draft.
returning-title = Welcome back
returning-question = Is one of these yours?
returning-game = { $name }, after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
returning-mine = That is mine
returning-new = I am new here

## People

command-people = People
people-choose = Choose a person
people-name = Name
people-face = Picture
people-class = Class
people-no-name = No name
people-add = Add a person
people-new-advice = Type a name, and a class if there is one. Enter adds the person and goes on to the next. A click on the face gives another.
people-nameless-advice = This is what was played with no name. It can be given to a person.
people-tally = { $games ->
    [one] 1 game
   *[other] { $games } games
}, and { $exercises ->
    [one] 1 problem
   *[other] { $exercises } problems
} solved
people-no-results = Results of Pexeso and Flip are listed here.
people-delete-result = Delete this result…
people-delete-result-question = Delete this result?
people-merge = Merge into…
people-claim = Give it to…
people-merge-question = Give it all to { $heir }?
people-merge-what = The games, results and progress of “{ $name }” will belong to “{ $heir }”. That cannot be undone.
people-merge-verb = Merge
people-remove = Remove…
people-remove-question = Remove { $name }?
people-remove-what = Their games, results and progress are deleted for good. A game with another person stays, without this name.
people-remove-verb = Remove

## A game's own file

command-save-as = Save as
title-with-file = { $game } – { $file }
title-behind = { $game } – { $file } (unsaved changes)
saved-beside-changed = The game had been changed or deleted in the file, so yours is added as game { $number } to { $path }
saved-beside-unreadable = Part of the game could not be read, so yours is added as game { $number } to { $path }
saved-position-only = Only the position is saved. Notes and other moves stay in My games; SGF can hold them.
saved-dropping-moves = Saved. The game as it was, with the moves that you deleted, is in the bin of My games.
file-holds-other = this file holds something else; choose another name
file-of-other-game = this is a file of another game, which { $program } opens
file-exists = this file exists; choose another name
file-locked = cannot save: another program holds the lock

## When the library cannot be written

library-busy = another program is using the library
library-full = the disk is full
library-read-only = the library's folder or file is read-only
library-no-locks = your home folder has no file locks, which the library needs
library-newer = the library is from a newer release
library-damaged = the library is damaged
library-gone = another window has deleted it
library-foreign = this is not a library of these games
library-failed = { $cause }
warning-not-written = Not saved yet: { $cause }.
unsaved-title = Not saved yet
unsaved-heading = Some of your work is not saved yet
unsaved-because = Saving fails because { $cause }.
unsaved-slow = Saving is taking long.
unsaved-advice = This window closes as soon as it works. You can also save the work to a file elsewhere, such as on a stick, and bring it in later from My games.
unsaved-elsewhere = Save elsewhere…
unsaved-quit = Quit and lose it
damage-title = The library was damaged
damage-explanation = A new one has been made from all that could still be read, so some games or results may be missing. The damaged file is kept as:
library-disk-error = the disk gives an error
