game-nim = Nim
rule-nim = Take any number of stones from one heap.
nim-take-all = With one heap, taking all { $n } makes the last move.
nim-forced = One stone is left, and the player to move must take it.
nim-leave-one = With one heap of { $n }, take all but one: the opponent must take the last stone.
nim-worth = A Nim heap of { $value } is worth just that: { $value }.
idea-last-move = Can you make the last move now?
idea-not-last = Make your opponent take the last stone.
game-simple-nim = Take 1 to 3
game-bash = Bash game
game-capped-nim = Capped Nim
rule-bash = Take { $m ->
    [one] exactly 1 stone
    [2] 1 or 2 stones
   *[other] 1 to { $m } stones
  } from a heap.
illegal-bash = A move takes at most { $m }, and that would be { $n }.
bash-divide = { $n } = { $k } × { $block } + { $r }: that is { $k } full { $k ->
    [one] block
   *[other] blocks
  } of { $block }, and { $r } over.
bash-pairing = Whatever x one player takes, from 1 to { $m }, the other can take { $block } − x. Such a round removes exactly one block.
bash-take-remainder = So take the { $r } over. That leaves { $left }, a multiple of { $block }; then finish each block that the opponent starts.
bash-whole-blocks = Nothing is over, so the player to move must start each block of { $block }, and the opponent finishes it, the last one too.
bash-misere-take = The last stone loses, so leave 1 more than a multiple of { $block }: take { $amount }, leaving { $left }. Block by block, the opponent is left with the last stone.
bash-misere-lost = The opponent finishes each block, and the player to move is left to take the stone set aside, which loses.
bash-worth = Whole blocks of { $block } cancel out. { $n } mod { $block } = { $value }, so it plays like a Nim heap of { $value }.
gist-multiple = { $n } is a multiple of { $block }.
gist-remainder = { $n } is { $r } more than a multiple of { $block }.
idea-bash = Leave a multiple of { $block }.
idea-bash-misere = Leave 1 more than a multiple of { $block }.
game-divisor = Divisor game
rule-divisor = Subtract a divisor that is smaller than the number.
illegal-divisor = Subtract a divisor of { $n } that is smaller than { $n }.
subtract = subtract { $n }
other-divisor = Another…
odd = odd
even = even
divisor-rule = Play ends at 1, which is odd. Parity decides everything: odd numbers lose, and even numbers win.
divisor-misere-rule = In misère play whoever faces 1 has won, so 2 loses and 3 wins. From 4 on, odd numbers lose and even numbers win.
divisor-misere-two = From 2 the only move leaves 1, and the opponent has won.
divisor-misere-three = From 3, subtracting 1 leaves 2, which loses.
divisor-odd = { $n } is odd, so whatever can be subtracted is odd ({ $divisors }), and every move leaves an even number.
divisor-even = { $n } is even.
divisor-hand-back = The opponent then subtracts 1 and hands back an odd number, again and again, down to 1.
divisor-misere-hand-back = The opponent then subtracts 1 and hands back an odd number; from 4, the opponent leaves 2 instead.
divisor-give-odd = Subtracting an odd divisor ({ $divisors }) hands the opponent an odd number.
divisor-misere-give = So leave 2, or an odd number from 5 up. The divisors that do so: { $divisors }.
divisor-worth = { $n } = 2^{ $value } × { $odd }. The value is the number of factors 2, so it plays like a Nim heap of { $value }.
idea-divisor = Hand your opponent an odd number.
idea-divisor-misere = Hand your opponent 2, or an odd number from 5 up.
game-wythoff = Wythoff's game
rule-wythoff = Take any amount from one heap, or the same from both.
illegal-queen = The queen moves only left, down, or diagonally down and left.
square = square ({ $x }, { $y })
both = both
take-first = take { $n } from the first heap
take-second = take { $n } from the second heap
take-both = take { $n } from both heaps
take-both-amount = Take from both heaps…
wythoff-misere = In misère play (0, 1), (1, 0) and (2, 2) lose, in place of (0, 0), (1, 2) and (2, 1). Every other position keeps its outcome.
wythoff-special-p = Heaps of { $small } and { $large } are one of the pairs that lose only in misère play.
wythoff-special-n = Heaps of { $small } and { $large } lose in normal play, but win here.
wythoff-difference = The heaps differ by { $large } − { $small } = { $d }.
wythoff-pair = Just one pair with difference { $d } loses: { $low } and { $high }, because ⌊φ × { $d }⌋ = { $low }.
wythoff-pair-misere = Just one pair with difference { $d } loses, and it is among those three.
wythoff-match = The smaller heap is exactly { $small }, so this is that pair.
wythoff-mismatch = The smaller heap is { $small }, not { $low }, so the player to move can win.
wythoff-no-way = A move keeps one heap, or keeps the difference. No other losing pair shares either with this one, so no move reaches one.
wythoff-keep-difference = Taking from both heaps keeps the difference { $d }, and reaches the losing pair ({ $a }, { $b }).
wythoff-keep-heap = The heap of { $kept } belongs to the losing pair ({ $a }, { $b }), which is reached by shrinking the other heap.
gist-wythoff-p = The difference is { $d }, and the smaller heap is ⌊φ × { $d }⌋ = { $small }.
gist-wythoff-n = With a difference of { $d }, the smaller heap would have to be { $low } to lose, and it is { $small }.
idea-wythoff = Find the losing pairs that share a heap, or the difference, with this position.
rule-queen = Move the queen any distance left, down, or diagonally down and left.
queen-left = move the queen { $n } { $n ->
    [one] square
   *[other] squares
  } left, to { $square }
queen-down = move the queen { $n } { $n ->
    [one] square
   *[other] squares
  } down, to { $square }
queen-diagonally = move the queen { $n } { $n ->
    [one] square
   *[other] squares
  } diagonally, to { $square }
queen-special-p = The queen stands on { $square }, one of the squares that lose only in misère play.
queen-special-n = The queen stands on { $square }, which loses in normal play, but wins here.
queen-diagonal = The queen stands on { $square }. Column and row differ by { $large } − { $small } = { $d }, as they do all along her diagonal.
queen-losing-square = Just one square on that diagonal loses: { $square }, because ⌊φ × { $d }⌋ = { $low }.
queen-losing-square-misere = Just one square on that diagonal loses: { $square }, which is among those three.
queen-match = That is the very square on which the queen stands.
queen-mismatch = The queen is not on that square, so the player to move can win.
queen-no-way = A move keeps to her row, her column or her diagonal. No other losing square lies on any of them, so no move reaches one.
queen-by-row = Along her row, the queen reaches the losing square { $square }.
queen-by-column = Down her column, the queen reaches the losing square { $square }.
queen-by-diagonal = Along her diagonal, the queen reaches the losing square { $square }.
gist-queen-p = The queen stands on { $square }, the one losing square of her diagonal: ⌊φ × { $d }⌋ = { $small }.
gist-queen-n = The one losing square of the queen's diagonal is { $losing }, and she stands on { $square }.
idea-queen = Find the losing squares in the queen's row, column and diagonal.
axis-column = Column
axis-row = Row
axis-ratio-queen = Row ÷ column
plot-pairs = The P-positions lie near two lines
plot-pairs-misere = The P-positions in misère play
plot-ratio = The ratio closes on φ
axis-rank = Difference of the pair
axis-ratio = Larger heap ÷ smaller heap
series-slopes = Slopes φ and 1/φ
series-phi = φ = 1.618…
game-cram = Cram
rule-cram = Lay a domino on two free cells, either way.
cover = cover { $first }–{ $second }
illegal-covered = That cell is not free.
illegal-cram = A domino needs two free cells side by side.
game-domineering = Domineering
rule-domineering = Left lays upright dominoes, and Right flat ones.
illegal-upright = Left's dominoes stand upright, and need a free cell above or below.
illegal-flat = Right's dominoes lie flat, and need a free cell to one side.
detail-bash = at most { $m }
bash-divide-misere = Set aside the stone that will be taken last. { $n } = 1 + { $k } × { $block } + { $r }: the rest is { $k } full { $k ->
    [one] block
   *[other] blocks
  } of { $block }, and { $r } over.
verdict-draw = A draw: neither player can force a win
game-subtract = Subtraction game
rule-subtract = Take exactly one of these amounts from a heap: { $amounts }.
worth-by-period = From heap { $start } on, the values repeat every { $length }, as the periodicity theorem proves. So { $n } plays like { $like }, whose value is { $value }.
proof-subtraction = A move takes at most { $most }, so each value depends only on the { $most } before it. The values from { $start } to { $last } repeat every { $length }, which covers such a window, so all later ones do too.
proof-octal = A move takes at most { $most }, and the values from { $start } to { $last } repeat every { $length }. In any larger heap the larger side of a split lies in the periodic part, so the period holds for ever (the theorem of Guy and Smith).
split = split into { $left } and { $right }
take-from-left = take { $n } from the left end
take-and-split = take { $n }, with { $left } on one side and { $right } on the other
split-after = Split off…
take-after = Take { $n } after the first…
game-octal = Octal game
game-kayles = Kayles
game-dawson = Dawson's game
game-grundy = Grundy's game
game-lasker = Lasker's Nim
rule-kayles = Knock down one pin, or two that stand side by side.
rule-dawson = Knock down a pin together with its neighbours.
rule-grundy = Split a heap into two of different sizes.
rule-lasker = Take any number from a heap, or split a heap in two.
lasker-worth = A heap is worth its size, except that 3 and 4 change places, as do 7 and 8, and so on. { $n } mod 4 = { $r }, so its value is { $value }.
octal-bad-code = An octal code starts with “0.” or “4.”, followed by up to { $most } digits from 0 to 7.
either-clause = { $first }; or { $second }
octal-nothing = No move is allowed.
octal-split = split a row without taking any
octal-1 = take { $n } if that is the whole row
octal-2 = take { $n } from an end, leaving some
octal-3 = take { $n } from an end
octal-4 = take { $n } from the middle
octal-5 = take { $n } from the middle, or as the whole row
octal-6 = take { $n } from anywhere, leaving some
octal-7 = take { $n } from anywhere
value-sentence = The value is { $value }.
game-staircase = Staircase Nim
rule-staircase = Move any number of stones one stair down; from stair 1 they leave the game.
stair = stair { $n }
move-down = move { $n } down
move-from-stair = move { $n } down from stair { $stair }
dial-stairs = Stairs
staircase-even = Stones moved off an even stair can be moved on at once by the opponent, so the even stairs count for nothing.
staircase-odd = The odd stairs play as Nim heaps: their XOR, { $terms }, is { $value }.
idea-staircase = Play Nim on the odd stairs.
game-moore = Moore's Nim
rule-moore = Take any amounts from at least one and at most { $k } { $k ->
    [one] heap
   *[other] heaps
  }.
dial-heaps = Heaps
amount-from-heap = { $n } from heap { $heap }
take-amounts = take { $amounts }
moore-count = Write the heaps in binary and count the ones in each column: { $counts }.
moore-balanced = Every column's count is a multiple of { $base }.
moore-unbalanced = The count in the column for { $column } is { $ones }, which is not a multiple of { $base }.
moore-mend = Working from the highest such column down, changing at most { $k } { $k ->
    [one] heap
   *[other] heaps
  } makes every count a multiple.
moore-break = In the highest column that a move changes, it removes { $k ->
    [one] a single one
   *[other] from 1 to { $k } ones
  }, so that count stops being a multiple of { $base }. The opponent then mends it.
idea-moore = Leave a multiple of { $base } ones in every binary column.
game-fibonacci = Fibonacci Nim
rule-fibonacci = Take at most twice what was just taken; at first, not everything.
limit-now = Limit now: { $n }
fibonacci-misere = Set the last stone aside, and play normally for the other { $n }.
fibonacci-parts = As Fibonacci numbers, no two of them neighbours, { $n } = { $parts } (Zeckendorf).
fibonacci-short = The smallest part is { $smallest }, and the limit is only { $most }.
fibonacci-reach = The smallest part is { $smallest }, within the limit of { $most }.
fibonacci-answered = Taking less than that part leaves a new smallest part that the opponent can reach.
fibonacci-safe = Take that part. Any next part is more than twice as large, and so is out of the opponent's reach.
idea-fibonacci = Split the heap into Fibonacci numbers, largest first, and look at the smallest.
game-euclid = Euclid's game
rule-euclid = Subtract a multiple of the smaller number from the larger; the game ends at a 0.
euclid-multiple = { $large } is a multiple of { $small }, so one move can end the game.
euclid-close = { $large } ÷ { $small } is less than φ, so the only move leaves a ratio above φ.
euclid-far = { $large } ÷ { $small } is more than φ, so a move can leave a ratio between 1 and φ.
euclid-chain = { $large } = { $q } × { $small } + { $r }, so the moves are like those of a Nim heap of { $q } that ends at ({ $small }, { $r }), whose value is { $below }.
idea-euclid = Reach 0, or leave a ratio between 1 and φ = 1.618…
game-turtles = Turning Turtles
game-mock-turtles = Mock Turtles
game-ruler = Ruler
rule-turtles = Turn one or two coins.
rule-mock-turtles = Turn one, two or three coins.
rule-ruler = Turn any run of coins.
rule-coins = The rightmost must go from H to T.
coins-expected = Write the coins as H and T, as in “HTTH”.
coin = coin { $n }
turn-coins = turn { $n ->
    [one] coin
   *[other] coins
  } { $coins }
dial-coins = Coins
coins-apart = Each head is a game of its own, since two heads in one place would cancel.
turtles-worth = A head in place n is worth n.
mock-turtles-worth = A head in place n is worth 2n − 2 or 2n − 1, whichever has an odd number of binary ones.
ruler-worth = A head in place n is worth the largest power of 2 that divides n.
coins-sum = The heads play as Nim heaps: their XOR, { $terms }, is { $value }.
idea-coins = Give each head its value, and turn coins so that the XOR becomes 0.
game-chomp = Chomp
rule-chomp = Eat a square and all below and right of it. The crossed square cannot be eaten.
bite = bite at { $cell }
chomp-rows = The first row needs at least 1 square, and no row can be longer than the one above.
game-graph = Graph game
rule-graph = Slide one token along an arrow.
rule-endless = Play that never ends is a draw.
graph-vertex-expected = A vertex's name belongs here: letters or digits, as in graph(a>b b>c) a.
graph-no-token = Name the vertex of each token after the graph, as in graph(a>b b>c) a.
graph-unknown-vertex = The graph has no vertex “{ $name }”.
slide = slide from { $from } to { $to }
illegal-graph = Click an arrow that leaves a token.
edit-arrow = remove the arrow from { $from } to { $to }
edit-tokens = change the tokens on { $name }
editing-graph = Click a space for a vertex, a vertex for tokens, an arrow to remove it. Drag a vertex to another for an arrow, to a space to move it, or off the sheet to remove it.
game-hackenbush = Hackenbush
game-green-hackenbush = Green Hackenbush
rule-hackenbush = Cut one edge; whatever loses the ground falls.
rule-colours = Left cuts blue (B), Right cuts red (R), and either cuts green (G).
hackenbush-colour = An edge's colour belongs here: B, R or G, as in hackenbush BRG or hackenbush(0-1B 1-2R).
hackenbush-vertex = A vertex's number must be below 2^31.
hackenbush-loose = This edge is not joined to the ground, which is vertex 0.
green = green
blue = blue
red = red
cut-stalk = cut edge { $n } ({ $colour })
cut-edge = cut the { $colour } edge { $from }-{ $to }
edit-edge = change edge { $n }
dial-edges = Edges
editing-stalk = Click an edge to change its colour.
editing-hackenbush = Drag from the ground or a vertex to draw an edge. Click an edge to turn it from green to blue to red, and then remove it.
gallery-heaps = Taking from heaps
gallery-splitting = Splitting rows and heaps
gallery-numbers = Playing with numbers
gallery-coins = Turning coins
gallery-boards = Boards and drawings
gallery-two-sides = Two sides: Left against Right
gallery-others = More games
short-rule-capped-nim = Take 1 to 3 stones from any one of several heaps.
short-rule-octal = A code says how many pins may fall, and whether the row may split.
short-rule-euclid = Subtract a multiple of the smaller number from the larger.
short-rule-turtles = Turn one or two coins, the rightmost from heads to tails.
short-rule-mock-turtles = Turn up to three coins, the rightmost from heads to tails.
short-rule-ruler = Turn any run of coins, the rightmost from heads to tails.
short-rule-chomp = Eat a square and all below and right of it, but never the crossed one.
short-rule-hackenbush = Cut an edge of your colour; whatever loses the ground falls.
short-rule-toads = Toads go right and frogs go left, by a step or a jump over one opponent.
short-rule-clobber = Move one of your stones onto a neighbour of the other colour, and take it.
