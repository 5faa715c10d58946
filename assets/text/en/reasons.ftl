why-unknown = The outcome is unknown.
why-more = …and { $n } more.
why-over = No move is left, so the player to move has lost.
why-over-misere = No move is left, so in misère play the player to move has won.
why-others-over = Only { $part } has moves left.
why-others-cancel = The other parts add up to a P-position, where each move can be answered, so { $part } decides the game.
why-replies = Whatever the player to move tries, there is a reply. For example:
why-answered = { $play }. The reply is to { $reply }.
why-unanswered = { $play }. No reply saves the opponent.
why-last-move-loses = { $play }. The opponent then cannot move, and so wins.
why-only-move = The only winning move is to { $play }
why-all-moves = There are { $n } winning moves:
why-some-moves = These moves win, and there may be others:
why-mex-none = There is no move, so the value is 0.
why-mex = The options have the values { $values }. The least value missing (the mex) is { $value }, so this plays like a Nim heap of { $value }.
why-mex-unlisted = The mex of the options' values is { $value }, so this plays like a Nim heap of { $value }.
why-value-zero = Value 0 means that no move leads to value 0: every move hands the opponent a win.
why-value-positive = A value above 0 means that some move leads to value 0, where the opponent loses.
why-search = No formula covers this position, so it was searched: { $n } { $n ->
    [one] position
   *[other] positions
  } in all.
why-search-misere = In misère play the values of these parts do not add up, so the whole sum was searched: { $n } { $n ->
    [one] position
   *[other] positions
  } in all.
why-search-partizan = Left and Right have different moves, so each is tried as the first player. The search covered { $n } { $n ->
    [one] position
   *[other] positions
  }.
why-class = { $verdict }: the outcome class is { $letter }.
the-mover = The player to move
why-stuck-wins = { $who } has no move, and so wins.
why-stuck-loses = { $who } has no move, and so loses.
why-first-wins = { $who } can win by moving first. Here is where the moves lead:
why-first-loses = { $who } loses by moving first, since every move has an answer:
why-small-heaps = No heap has more than one stone, so each move takes exactly one.
why-small-parts = Every part plays like a heap of 0 or 1, and a move that makes one larger can be undone. So only the ones count.
why-ones-odd = The number of ones is { $n }, which is odd: the player to move will take the last, and lose.
why-ones-even = The number of ones is { $n }, which is even: the last move will fall to the opponent, who loses.
why-one-large = Only { $part } counts as more than one stone, so the player to move decides how many ones are left.
why-leave-odd = Elsewhere there { $n ->
    [one] is
   *[other] are
  } { $n } { $n ->
    [one] one
   *[other] ones
  }. Bringing it down to { $leave } leaves an odd number of ones, and the opponent must take the last.
why-misere-as-normal = Misère play differs from normal play only once nothing larger than a single stone is left. Until then, the same positions lose.
why-tame = These games are tame: even in misère play, each part behaves like Nim with the same value.
why-sprague-grundy = By the Sprague-Grundy theorem, each part plays like one Nim heap.
why-worth-nothing = It is a P-position, so it plays like an empty heap.
why-counts-as-large = Like the Nim heaps 2 and 2 together, it still counts as more than one stone.
why-binary = In binary, { $list }.
why-even-columns = Every column has an even number of ones: { $equation }.
why-any-move-unbalances = A move changes just one of these numbers, so it makes some column odd. The opponent evens it again each time, and wins.
why-odd-columns = The { $n ->
    [one] column
   *[other] columns
  } for { $names } { $n ->
    [one] has
   *[other] have
  } an odd number of ones: { $equation }, which is not 0.
why-shrink = The highest odd column is { $column }, and { $part } has a one there. So it can drop from { $value } to { $value } ⊕ { $total } = { $target }, which makes every column even.
why-grow = A move can also raise a value: { $part } can go from { $value } to { $value } ⊕ { $total } = { $target }, which makes every column even too.
gist-value-zero = That position has Grundy value 0.
gist-value = That position has Grundy value { $value }, not 0.
gist-search = { $verdict }, as a search of the moves shows.
gist-balanced = The columns are balanced: { $equation }.
gist-unbalanced = The columns are not balanced: { $equation }.
idea-search = Work backwards from the end: look for a move after which every reply can be answered.
idea-odd-ones = Leave only single stones, and an odd number of them.
idea-columns = Write the heaps in binary, and leave an even number of ones in every column.
idea-values = Find the Nim heap that each part is worth, then make the XOR of those values 0.
loopy-partizan = A graph with a cycle cannot be summed with a partizan game.
tutor-drawn = From there, the best that either player can force is a draw.
predict-d = Neither: it is a draw
confirm-move = Confirm move
clear-picks = Clear
