# Printing games of checkers and Go, and the paper of all that is printed.

print-paper = Paper
paper-size = { $choice ->
   *[a4] A4
    [letter] Letter
}
command-print-games = Print
command-mark-diagram = Print a diagram here
command-mark-figure = Begin a printed figure here
print-games = Games
print-this-game = This game
print-listed = All in the list ({ $games })
print-layout-row = Layout
print-layout = { $choice ->
   *[book] Book
    [six] 6 problems a page
    [twelve] 12 problems a page
}
print-heading = Title
print-games-advice = This saves a PDF. “{ $command }” in the Study menu adds a picture to a book, or a problem to a worksheet. Print problems on both sides of the paper, and their solutions will be overleaf.
print-saved-problems = Problems printed: { $problems }. Saved as { $path }
print-left-out = The PDF is saved. Games left out: { $games }
print-left-out-game = game { $number }: { $cause }
print-no-set-up = a problem needs a set-up position or a move that is marked for a diagram
print-not-a-pdf = this file is not a PDF, so it is not replaced
print-own-input = this is the file of the games, so it is not replaced
print-nothing = not written, since no game could be printed
print-game = Game { $number }
print-round = round { $round }
print-notes-by = Notes by { $name }
print-after = After { $played }
print-engine = Engine:
print-name = Name
print-problem = Problem { $number }
print-solutions = Solutions
print-to-win = { side-name } to move and win.
print-to-draw = { side-name } to move and draw.
print-go-figure = Figure { $number }
print-go-diagram = Dia. { $number }
print-go-instead = instead of { $number } in { $figure }
print-go-continued = continues { $figure }
print-go-move = { $side ->
   *[black] Black
    [white] White
} { $number }
print-go-at = { $number } at { $place }
print-go-pass = { $number } passes
