# The beginner's lessons in checkers. They speak to a child.

course-title = { $choice ->
   *[moving] Moving
    [capturing] Capturing
    [backwards] Capturing backwards
    [forced] You must capture
    [multiple] Many jumps
    [free-choice] Which capture?
    [most-pieces] Take the most
    [king-first] The king goes first
    [most-kings] Take the kings
    [precedence] Equal captures
    [crowning] Making a king
    [short-kings] Kings
    [flying-kings] Flying kings
    [passing-as-king] A king in mid-jump
    [passing-as-man] Only passing by
    [safe-kings] Men and kings
    [two-for-one] Give one, take two
    [breakthrough] Breaking through
    [opposition] The opposition
    [king-against-man] King against man
    [two-kings] Two kings to one
    [three-kings] Three kings to one
}
course-text = { $choice ->
   *[moving] A plain piece is called a man. It steps one square diagonally forwards. Click your man, and then a square with a dot.
    [capturing] Jump over a piece of the other side to the empty square behind it. That piece leaves the board.
    [backwards] A man never steps backwards, but it does capture backwards. So look behind you too!
    [forced] Whoever can capture must do it. So you can make the other side jump to where you want it.
    [multiple] If your piece can jump again after it lands, it must go on. Click each landing square in turn.
    [free-choice] If you have several captures, you may choose, even the smaller one. Look where your piece will land.
    [most-pieces] If you have several captures, you must choose one that takes the most pieces. Count before you jump.
    [king-first] If both a king and a man can capture, the king must do it.
    [most-kings] If two captures take equally many pieces, you must choose the one that takes more kings.
    [precedence] If captures take equally many pieces, capture with a king. Then take the most kings, and take them as early as you can.
    [crowning] A man that ends its move on the far row becomes a king. Take care that it is not captured on the way.
    [short-kings] A king steps one square, and jumps like a man. But it may do both backwards too.
    [flying-kings] A king goes as far as you like along a free diagonal, also backwards. It captures from afar, and goes on if it can.
    [passing-as-king] A man that lands on the far row during a capture is a king at once. It goes on capturing as a king.
    [passing-as-man] A man that can jump on from the far row must do so. It becomes a king only if it stops there.
    [safe-kings] A man may never capture a king. Only another king can do that.
    [two-for-one] Give one man away, so that the other side must jump to a bad square. Then take two.
    [breakthrough] Give a man away to pull a guard aside. Another man can then run through and become a king.
    [opposition] Stand straight in front of the other man, with one square between you. Nobody may pass, so it has to walk into your capture.
    [king-against-man] Stop the last man before it becomes a king. You win when the other side has no piece, or no move.
    [two-kings] Two kings beat one. Bring both close and push it to the edge. If it hides in a corner with two squares, step in and drive it out.
    [three-kings] A lone king is hard to catch, and often gets a draw. Three kings need a trap. You may have to give one or two away.
}
course-remark = { $choice ->
   *[board] Your men are the near ones. All pieces stay on the dark squares.
    [large-board] This big board has ten rows. Your twenty men are the near ones, on the dark squares.
    [mirrored-board] Your men are the near ones, on the dark squares. The dark corner is on your right.
    [light-board] Your men are the near ones, on the light squares. The light corner is on your right.
    [step] A man steps one square diagonally forwards, to an empty square.
    [their-turn] Then the other side has its turn.
    [never-back] Move any man that you like, left or right. A man never steps back.
    [neighbour] A man of the other side stands next to yours. The square behind it is empty.
    [jump] Your man jumps over it and takes it off the board.
    [covered] Here you cannot jump, because the square behind is not empty.
    [only-forwards] Nor can you take the man behind you. A man captures only forwards.
    [behind] This man has slipped behind yours. Is it safe there?
    [jump-back] No! Your man captures backwards too.
    [duty] Whoever can capture must capture. Watch how you can use that.
    [give] You give a piece away on purpose.
    [must-take] The other side has to capture, like it or not.
    [take-back] Now it is your turn to capture.
    [gaps] Two men stand in your way, each with an empty square behind it.
    [jump-on] Your man jumps, turns and jumps again. That is all one move!
    [two-captures] Here you could capture in two ways. Can you see both?
    [careless] You may choose this one. But look where your man has landed.
    [taken-back] Oh no! The other side takes it.
    [once-more] Let us go back and try the other way.
    [careful] This is better. You have taken a man, and yours is safe.
    [take-most] One way takes one man, and the other takes two. You must take the two.
    [king-must] The king must capture, and the man has to wait.
    [take-king] Each way takes one piece. You must take the king.
    [king-early] Each way takes a king and a man. You must choose the one that takes the king first.
    [far-row] Your man is one step from the far row.
    [crowned] Your man has reached the far row. Now it is a king!
    [king] This is your king. It can do more than a man.
    [king-step] A king steps one square, forwards or backwards.
    [king-jump] A king captures backwards too.
    [king-flight] A king flies over empty squares, forwards or backwards.
    [king-swoop] It captures from afar, and lands on any empty square behind the piece.
    [via-far-row] Your man can jump to the far row. What happens then?
    [on-as-king] It turns into a king there, and takes another man from afar!
    [still-man] It has to jump on. It did not stop on the far row, so it is still a man.
    [king-safe] Your man stands next to a king, but may not jump over it.
    [king-takes-king] Your king may. Only a king takes a king.
    [plan] There is nothing to capture yet. But you can set a trap.
    [take-two] Now you take two. You gave only one!
    [guarded] You want a king, but the other side guards the way.
    [run] The way is open. Your other man runs through.
    [too-late] The other side cannot stop it any more.
    [one-each] Each side has one man left. You can still win!
    [face] You stand straight in front of it. This is called the opposition.
    [no-safe-move] The other side has to move, and no move is safe.
    [won] The other side cannot move any more. You have won!
    [hunt] The other side has one piece left. Watch how to catch it.
    [close-in] Your king cuts off its way out.
    [flee] It tries to get away.
}
course-task = You play { side-name }. { $task }
course-task-further = Good! { $task }
course-moves-left = { $task } Moves left: { $moves }.
course-goal-reach = Bring a piece to the ring.
course-goal-swap = Make the other side capture, and then capture back.
course-goal-take = { $count ->
    [1] Capture a piece.
   *[other] Capture { $count } pieces in one move.
}
course-goal-obey = Find the capture that the rules ask for.
course-goal-safe = Capture so that the other side cannot capture back.
course-goal-gain = Take more pieces than you give.
course-goal-crown = Get a king.
course-goal-win = Win the game.
course-slip-elsewhere = That move does not lead to the ring in time.
course-slip-too-few = You can take more than that. Look for a longer way.
course-slip-taken = Now the other side captures, and your plan fails.
course-slip-no-gain = That way the other side gets away.
course-slip-no-king = That way you do not get a king in time.
course-slip-no-win = That way you cannot win in the moves that are left.
course-watch-first = First watch. Then press the button over the board.

## Why a piece cannot go there

misstep-no-piece = there is no piece on that square
misstep-others-piece = that piece belongs to the other side
misstep-onto-enemy = that piece belongs to the other side. A capture lands on the empty square behind a piece
misstep-occupied = that square is not empty
misstep-not-diagonal = pieces move only diagonally
misstep-backwards = a man cannot step backwards
misstep-takes-backwards = under these rules a man cannot capture backwards
misstep-man-too-far = that is too far: a man steps one square, or jumps over a piece next to it
misstep-king-too-far = that is too far: under these rules a king steps one square, or jumps over a piece next to it
misstep-over-own = you cannot jump over your own piece
misstep-over-two = one jump cannot pass over two pieces
misstep-must-capture = you must capture when you can
