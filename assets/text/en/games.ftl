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
cram-symmetric = The board looks the same after a half turn, and no domino overlaps its own image.
cram-make-symmetric = One domino makes the board look the same after a half turn, with no room left across the centre.
cram-copy = On such a board the second player answers each domino with its image, always has a move, and so makes the last one.
idea-symmetry = Can you make the board symmetric, and then copy?
game-domineering = Domineering
rule-domineering = Left lays upright dominoes, and Right flat ones.
illegal-upright = Left's dominoes stand upright, and need a free cell above or below.
illegal-flat = Right's dominoes lie flat, and need a free cell to one side.
detail-bash = at most { $m }
bash-divide-misere = Set aside the stone that will be taken last. { $n } = 1 + { $k } × { $block } + { $r }: the rest is { $k } full { $k ->
    [one] block
   *[other] blocks
  } of { $block }, and { $r } over.
