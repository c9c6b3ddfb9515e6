# Flip.

## The window

flip-title = Flip
flip-motto = Outguess a coin that reads you
flip-band = In 19 games of 20, luck never leaves the band.
flip-above = More right than wrong
flip-below = More wrong than right
flip-coin-row = Coin
flip-flips-row = Flips
flip-field = flips
flip-forget = Forget me
flip-remembered = { $guesses ->
    [0] With a name, the oracle remembers you in your next game.
    [one] The oracle remembers your last guess.
   *[other] The oracle remembers your last { $guesses } guesses.
}
flip-heads = Heads
flip-tails = Tails
flip-letter = { $is_heads ->
   *[true] H
    [false] T
}
flip-question = What is under the cup?
flip-outcome = { $is_heads ->
   *[true] Heads.
    [false] Tails.
} { $is_hit ->
   *[true] You were right!
    [false] You were wrong.
}
flip-score = { $score } right of { $done }
flip-count = Flip { $number } of { $flips }
flip-over = Game over

## Coins

flip-coin = { $choice ->
   *[classic] Classic
    [oracle] Oracle
    [fair] Fair
}
flip-coin-about = { $coin ->
   *[classic] This coin is not fair: it looks for patterns in your guesses.
    [oracle] This coin knows how people guess, and learns your ways fast.
    [fair] This coin is fair, so only luck counts.
}
flip-kept = You have { $score } right after { $done } of { $flips } flips, against the { $coin ->
   *[classic] classic
    [oracle] oracle
    [fair] fair
} coin.

## The verdict

flip-verdict = The verdict
flip-summary-usual = You got { $score } of { $flips } right, and that could just be luck.
flip-summary-high = You got { $score } of { $flips } right, which is more than luck usually gives!
flip-summary-unlucky = You got only { $score } of { $flips } right, but this coin is fair, so it was just bad luck.
flip-summary-read = You got only { $score } of { $flips } right, so the coin has probably worked out what you would say.
flip-show-numbers = Show the numbers
luck-high = Luck alone does this well or better { $well }.
luck-low = Luck alone does this badly or worse { $badly }.
luck-always = nearly always
luck-often = { $times } times in 100
luck-seldom = once in { $games } games
luck-never = less than once in a million games
flip-habits = Your habits
flip-no-habit = No habit stood out
flip-no-habit-caution = That proves nothing: a slight habit hides in so few flips.
flip-switches = You switched sides { $switches ->
    [one] once
   *[other] { $switches } times
}. Luck does so { $least } to { $most } times in 19 games of 20.
flip-surest = The coin was surest at { $count ->
    [one] flip
   *[other] flips
} { $flips }, and foresaw { $foreseen } of { $count }.
flip-runs = Runs of one side
flip-runs-length = The length of the run
flip-luck-line = The line is what luck gives on average.
flip-habit-side = You said { $is_heads ->
   *[true] heads
    [false] tails
} { $times } times in { $total }.
flip-habit = { $situation ->
   *[always] From one guess to the next
    [heads] After heads
    [tails] After tails
    [two-heads] After two heads
    [two-tails] After two tails
    [two-alike] After two alike
    [three-alike] After three alike
    [switch] Just after switching
    [hit] After a hit
    [miss] After a miss
} you { $is_switch ->
   *[true] switched
    [false] stayed
} { $times } times in { $total }.

## The class

class-command = The class
class-scores = Scores out of { $flips }
class-next = Next pupil
class-pupils = { $pupils ->
    [one] 1 pupil
   *[other] { $pupils } pupils
}
class-export = Export…
class-clear = New class
class-clear-question = Begin a new class?
class-clear-what = This page is emptied. Each pupil's results stay in People.
class-empty = Type a name and press Enter. Each finished game is added here.
class-status = { $name } got { $score }. The mean of { $games ->
    [one] 1 game
   *[other] { $games } games
} is { $mean }, and luck's is { $luck }.

## The judge

trick-title = Tossed or invented?
trick-kept = The flips wait in My games as a draft.
trick-how = Toss a real coin { $flips } times, and make up { $flips } more flips. Type both with H and T, in either order, and do not tell which is which.
trick-rate = With { $flips } flips I pick the invented one about { $percent } times in 100.
trick-rate-asked = With { $flips } flips, it is { $percent } times in 100.
trick-sequence = Sequence { $number }
trick-count = { $flips ->
    [one] 1 flip
   *[other] { $flips } flips
}
trick-judge = Which is which?
trick-answer = { $is_plain ->
   *[true] Sequence { $number } was invented.
    [false] My guess is that { $number } was invented, but both could be luck.
}
trick-both = Both look invented, and { $number } more so.
trick-odds = Sequence { $number }: a real coin looks this invented { $often }.
judge-side = { $is_heads ->
   *[true] Heads
    [false] Tails
} came { $times } times in { $total }.
judge-lean = { $situation ->
   *[always] From one flip to the next
    [heads] After heads
    [tails] After tails
    [two-heads] After two heads
    [two-tails] After two tails
    [two-alike] After two alike
    [three-alike] After three alike
    [switch] Just after a switch
} it { $is_switch ->
   *[true] switches
    [false] stays
} { $times } times in { $total }.
judge-runs = The longest run is only { $longest }.
judge-echo = A flip is { $is_alike ->
   *[true] like
    [false] unlike
} the one { $lag } before it { $times } times in { $total }.
judge-bad-letter = "{ $letter }" is no flip: use H and T, Y and N, or 1 and 0
judge-mixed = "{ $letter }" does not go with { $heads } and { $tails }
judge-too-long = a sequence may have at most { $limit } flips

## Help. Each line is a paragraph, and # begins a heading. The table of keys follows it.

flip-help =
    # How to play
    A coin lies under the cup. Guess heads or tails, and see how many you get right. Luck alone gets about half.

    The coin is always tossed before you guess, so it cannot cheat. But it is not fair: it looks for patterns in your earlier guesses, and leans the other way. People are bad at being random, and most score less than half.

    # The coins
    Classic: the coin of John S. James's game from 1977.
    Oracle: knows how people guess, and reads you much sooner. If you get nine ahead, it plays fair from then on.
    Fair: a true coin, for comparison.

    # The score
    The line goes up with each hit and down with each miss. In 19 games of 20, luck keeps the whole line inside the band, so a line that drops out of it is a sign that you are being read. The discs show your latest guesses, with a tick for a hit and a cross for a miss.

    At the end, Show the numbers tells you how often luck does as well, and which habits stood out in your guesses. Luck looks like a habit in at most 1 game of 20. The letters on white are the guesses of which the coin was surest.

    # Names and classes
    Give a name in New game, and the oracle remembers you from game to game until you tell it to forget.

    The class, in the More menu, lets pupils play in turn, and shows their scores and runs against luck. In the same menu, the computer tells an invented sequence from a tossed one.

    # Keys
    You need not wait for the coin to land.
class-coin-mean = Mean { $mean } of { $flips }
