tables = Tables
table = Table
table-game = Game
table-choose-game = Choose a game
table-from = From
table-to = To
table-cells = Values
table-empty = The table starts at { $from }, so it cannot end before that.
table-too-large = A table on screen or in a picture holds at most { $most } positions.
table-select = Click a value to see its position and its mex.
table-copied = The table is on the clipboard.
colour-map = Colour map
beside-misere = Beside misère
binary = Binary
row-width = Row width
plot-gestures = Scroll to zoom, drag to move.
pattern = Pattern
losing-count = { $n } of the { $total } positions
series-n = N-positions
series-deeper = Deeper: larger value
axis-with-variable = { $name } ({ $variable })
axis-number = Number
axis-nth = Number { $n }
axis-stones = Stones in the heap
axis-pins = Pins in the row
axis-rows = Rows
axis-columns = Columns
axis-coin = Place of the only head
axis-parameter = Number in the rule
axis-outcome = P at 0, others at 1
column-value = value
column-outcome = outcome
line-up = Show rows of { $width }
open-position = Open in the sandbox
period-found = Period { $length }, from n = { $start }
period-outcomes = The outcomes have period { $length }, from n = { $start }
period-saltus = Period { $length } with saltus { $saltus }, from n = { $start }
period-none = No period up to n = { $n }
period-maybe-later = One may yet appear further on.
period-seen = Seen up to n = { $n }, not proved.
period-proved = Proved.
period-one-number = A period needs a game of one number, such as kayles.
test-guess = Test my guess
test = Test
your-formula = Your formula
guess-help = A number, such as n % 4, claims the value. A condition, such as n % 4 != 0, claims that the player to move wins.
guess-help-two = A number, such as a ^ b, claims the value. A condition, such as a != b, claims that the player to move wins.
guess-fails = The guess cannot be worked out at { $place }. { $cause }
guess-no-values = This game has no Grundy values, so the guess must be true or false.
guess-kind = It must give a whole number, or true or false.
guess-holds = The guess holds for { $names } from { $from } to { $to }: { $n } { $n ->
    [one] position
   *[other] positions
  }. That is evidence, not yet a proof.
guess-wrong-value = The smallest counterexample is { $place }: the guess gives { $claimed }, but the value is { $value }.
guess-wrong-verdict = The smallest counterexample is { $place }: the guess gives { $claimed }. { $verdict }.
guess-inverted = The guess is exactly inverted: true should mean that the player to move wins.
kind-script = Script
kind-subtraction = Subtraction set
kind-octal = Octal code
choose-rule = Choose a rule
play-rule = Play it in the sandbox
script-help = moves takes one to four numbers. Call leave(…) for each position that can be reached, or split(…) for two to four independent parts. The script is saved as you type.
example-half = Example: take up to half
example-powers = Example: take a power of two
example-factors = Example: split into two factors
example-knight = Example: a knight heads for the corner
form-amounts = Which amounts may be taken?
form-digits = For each amount, what may be left of the heap?
leave-nothing = nothing
leave-one = one heap
leave-two = two heaps
game-graph-view = Game graph
label-next = Label the next
label-all = Label all
labels-outcomes = P and N
graph-too-large = More than { $most } positions can arise from here. Try a smaller position.
graph-begin = Each card is a position and each arrow a move. Labelling starts where play ends.
graph-end = { $name } has no move, so it gets { $label }.
graph-mex = { $name } can move to the values { $values }. The least that is missing is { $value }.
graph-n = { $name } can move to the P-position { $option }, so it is N.
graph-p = { $name } can move only to N-positions, so it is P.
graph-d = { $name } has no move to P, but need not move to N: a draw.
table-picture = Picture
tabulate-rule = Show its table
