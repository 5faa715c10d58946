expected-symbol = Expected “{ $symbol }” here.
unexpected = “{ $found }” was not expected here. Put spaces between heaps, and “+” before another game.
number-negative = { $found } is negative, and a number here cannot be.
number-not-whole = { $found } is not a whole number.
number-missing = A number is missing here.
number-expected = Expected a whole number, but found “{ $found }”.
number-past-digits = { $found } is past the limit of 1,000 digits.
number-past-machine = { $found } is past this game's limit of 2^63 - 1.
text-too-long = Written out, this position is past the limit of 32 MB.
too-many-heaps = A position can have at most 1,000,000 heaps.
ambiguous-comma = Is “{ $first },{ $second }” one heap or two? Write “{ $first }{ $second }” for one, or “{ $first } { $alone }” for two.
wrong-count = This game needs { $wanted } numbers, as in “{ $example }”, but has { $found }.
parameter-zero = The number in brackets must be at least 1, as in “{ $example }”.
parameter-missing = This game needs its rule in brackets after its name, as in “{ $example }”.
misere-comes-first = “misere” applies to the whole sum, so write it once, at the start.
game-missing = Start with the name of a game, as in “nim 3 4 5”.
game-unknown-nearest = There is no game called “{ $name }”. Did you mean “{ $nearest }”?
game-unknown = There is no game called “{ $name }”. The games are { $known }.
nothing-after-plus = A game is missing after the “+”.
pattern-blanks = Write “_” for each number that varies, one to three times, as in “nim _ _”.
divisor-zero = A number in the divisor game must be at least 1.
grid-symbols = A row is made of { $symbols }, and “/”, “|” or a new line ends it, as in “{ $example }”.
grid-too-large = A board can be at most { $most } by { $most }, or a single row or column of { $longest }.
grid-ragged = The rows differ in length: row { $row } has { $found } { $found ->
    [one] cell
   *[other] cells
  }, and the first has { $wanted }.
grid-empty = A board needs at least 1 row and 1 column.
game-without-numbers = Name the game without its numbers, as in “nim” or “bash(4)”.
grid-row-end = A space does not end a row. Put “/” between the rows, as in “{ $example }”.
too-many-edges = A Hackenbush picture can have at most 1,000,000 edges.
too-many-arrows = A graph can have at most 1,000,000 arrows.
too-many-tokens = A graph can have at most 1,000,000 tokens.
too-many-coins = A row can have at most 1,000,000 coins.
hackenbush-some-colours = This edge has no colour, but others have. Give every edge B, R or G, or leave all without to make them green.
power-of-up-zero = The powers of up start at 1, as in ^<2>.
