# Flip.

## The window

flip-title = Flip
flip-motto = Outguess a coin that reads you
flip-band = Luck stays in the band 19 times in 20.
flip-above = More right than wrong
flip-below = More wrong than right
flip-coin-row = Coin
flip-flips-row = Flips
flip-field = flips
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
luck-high = Luck alone does this well or better { $well }.
luck-low = Luck alone does this well or better { $well }, and this badly { $badly }.
luck-always = nearly always
luck-often = { $times } times in 100
luck-seldom = once in { $games } games
luck-never = less than once in a million games
flip-habits = Your habits
flip-no-habit = No habit stood out
flip-no-habit-praise = That is as hard as it sounds.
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
    The line goes up with each hit and down with each miss. Luck stays inside the band 19 times in 20, so a line that leaves it below means that you are being read. The discs show your latest guesses, with a tick for a hit and a cross for a miss.

    At the end you are told how often luck does as well, and which habits stood out in your guesses. In a short game, luck can look like a habit too.

    # Keys
    You need not wait for the coin to land.
