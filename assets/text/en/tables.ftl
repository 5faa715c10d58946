tables = Tables
table = Table
table-game = Game
table-choose-game = Choose a game
table-from = From
table-to = To
table-cells = Values
table-empty = The table starts at { $from }, so it cannot end before that.
table-too-large = A table that is shown, drawn or studied holds at most { $most } positions.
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
guess-holds = The guess holds for { $ranges }: { $n } { $n ->
    [one] position
   *[other] positions
  }. That is evidence, not yet a proof.
guess-wrong-value = The smallest counterexample is { $place }: the guess gives { $claimed }, but the value is { $value }.
guess-wrong-verdict = The smallest counterexample is { $place }: the guess gives { $claimed }. { $verdict }.
guess-inverted = The guess is exactly inverted: true should mean that the player to move wins.
guess-true-for-both = Here true means that whoever starts wins, not that one particular side does.
kind-script = Script
kind-subtraction = Subtraction set
kind-octal = Octal code
choose-rule = Choose a rule
play-rule = Play it in the sandbox
script-help = Call leave(…) for each position that can be reached, or split(…) for independent parts. The script is saved as you type.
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
example-fraction = Example with a constant: take up to a k-th
example-shares = Example with many parts: equal heaps
example-skim = Example on a list: skim neighbouring heaps
example-two-sets = Example with two sides: different amounts
example-cutcake = Example with two sides: Cutcake
example-toppling = Example with two sides: Toppling Dominoes
table-heaps = This game has no position of exactly { $heaps } { $heaps ->
    [one] number
   *[other] numbers
  }.
table-too-many-numbers = A table has at most { $most } numbers.
table-count = A position of this table has { $wanted } { $wanted ->
    [one] number
   *[other] numbers
  }.
table-ends = Give one end for all the numbers, or one for each: the table has { $wanted }, not { $found }.
table-range = { $names } from { $from } to { $to }
table-failures = { $n ->
    [one] One position has
   *[other] { $n } positions have
  } no answer.
guess-passes-over = Positions at which the rule fails were left out.
guess-marked = It fails at { $n } of { $total } positions, which are crossed out.
guess-value-fails = value({ $numbers }) cannot be given. { $cause }
guess-value-range = The numbers of a table lie between 0 and { $most }.
guess-value-none = This game has no values.
guess-value-not-whole = That value is not a whole number of 64 bits.
column-canonical = canonical
runs = Runs
runs-help = Each run of equal outcomes, with its length
lines-help = Lengths of runs, and the period seen
line-for-each = For each { $name }
line-no-period = no period
line-period = period { $length } from { $start }
line-saltus = period { $length }, +{ $saltus }, from { $start }
losing-count-folded = { $n } { $n ->
    [one] set
   *[other] sets
  } of numbers
every-order = Every order
layer-lower = Lower { $name }
layer-raise = Raise { $name }
table-heap-count = { $n ->
    [one] 1 number
   *[other] { $n } numbers
  }
table-choose-heaps = How many heaps
table-stale = This table is out of date.
guess-help-list = h is the list. A number, such as xor(h), claims the value. A condition, such as h[0] != h[1], claims that the player to move wins.
guess-not-copied = This cannot be copied as a program. That needs a plain formula for who wins, without loops, value or the script's functions.
script-new = New
script-rename = Rename
script-delete = Delete
script-indent = Indent
script-functions = Functions
script-name = Name of the rule
script-restore = Bring back { $name }
script-bad-name = A name has 1 to { $most } characters, and no brackets or quotes.
script-name-taken = Another rule, or an example, has that name.
new-on-numbers = A rule on one to four numbers
new-on-a-list = A rule on a list of heaps
new-for-two-sides = A rule for two sides
