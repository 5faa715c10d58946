why-unknown = The outcome is unknown.
why-more = …and { $n } more.
why-over = No move is left, so the player to move has lost.
why-over-misere = No move is left, so in misère play the player to move has won.
why-all-moves = { $n ->
    [one] There is just one winning move:
   *[other] There are { $n } winning moves:
  }
why-some-moves = These moves win, and there may be others:
the-mover = The player to move
why-stuck-wins = Moving first, { $who } has no move, and so wins.
why-worth-nothing = It is a P-position, so it plays like an empty heap.
why-even-columns = Every column has an even number of ones: { $equation }.
why-odd-columns = The { $n ->
    [one] column
   *[other] columns
  } for { $names } { $n ->
    [one] has
   *[other] have
  } an odd number of ones: { $equation }, which is not 0.
why-shrink = The highest odd column is { $column }, and { $part } has a one there. So it can drop from { $value } to { $value } ⊕ { $total } = { $target }, which makes every column even.
why-grow = A move can also raise a value: { $part } can go from { $value } to { $value } ⊕ { $total } = { $target }, which makes every column even.
gist-value-zero = That position has Grundy value 0.
gist-value = That position has Grundy value { $value }, not 0.
gist-search = { $verdict }, as a search of the moves shows.
gist-balanced = The columns are balanced: { $equation }.
gist-unbalanced = The columns are not balanced: { $equation }.
loopy-partizan = A graph with a cycle cannot be summed with a partizan game.
tutor-drawn = From there, the best that either player can force is a draw.
predict-d = Neither: it is a draw
confirm-move = Confirm move
clear-picks = Clear
