# Lessons, exercises and ratings, which checkers and Go share.

school-lessons = Lessons
lesson-number = Problem { $number } of { $count }
lesson-solved = Well done!
lesson-again = Again
lesson-previous = Previous
lesson-next = Next
lesson-own = Your own problems…
lesson-too-many = it holds more than { $most } problems
school-practice = Practice
school-practice-text = Each exercise fits your rating. Those that you miss come back later.
school-own = From your games
school-chapters = Chapters
school-step = Step { $number } of { $count }
school-your-turn = Your turn
school-try-again = Try again
school-play = Play
school-play-text = Lessons will wait for you. To go on with them now, choose Next.
school-more-chapters = ↓ { $count } more
school-solved-with-hint = Solved with a hint. Solve it alone another time, and it gets its tick.
school-examining = Checking this problem…
school-unusable = Problem { $number } cannot be used: { $cause }.
school-unreadable = These problems cannot be read: { $numbers }. The others are kept.
school-no-problems = there are no problems here
school-as-games = Open as games…
school-status = Your game waits. Esc goes back to it.
school-rating = Rating
school-rated = Rated { $rating }
school-no-rating = Your first exercise gives you a rating.
school-exercises = Exercises
school-class = Class…
command-learn = Learn from your mistakes
school-mistakes = This game's mistakes
school-you-played = In the game, { $played } was played here. Find a better move.
mistakes-about = Try each bad move again. The positions join your exercises in Lessons.
mistakes-whose = Mistakes
mistakes-checking = the moves are being checked
mistakes-none = this side has no mistake with a clear answer
mistakes-left-out = Left out, with no clear answer: { $count }
mistakes-begin = Begin
school-class-title = Lessons of the class
school-class-measure = Finished lessons and solved exercises. A rating with ? has not yet settled.
school-no-pupils = A pupil is listed here after trying a problem under a name.
school-help =
    # Lessons
    A lesson first shows its idea, step by step, and then has problems for you. The sign over the board says what to do. After a wrong move, the board shows what would follow, and you can try again.

    A problem gets its tick when you solve it with no hint. Type your name above the chapters, and your ticks and your rating are kept for you.

    # Practice
    Practice picks exercises that fit your rating. Only your first try at an exercise changes the rating, and a hint counts as a miss. Missed exercises come back later.

    # Keys
    Enter goes on, H gives a hint, and A begins again. Page Up and Page Down go to the previous and the next problem. Ctrl+O opens a file of your own problems.
