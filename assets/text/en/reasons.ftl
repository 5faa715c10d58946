why-unknown = The outcome is unknown.
why-more = …and { $n } more.
why-over = No move is left, so the player to move has lost.
why-over-misere = No move is left, so in misère play the player to move has won.
why-all-moves = There are { $n } winning moves:
why-some-moves = These moves win, and there may be others:
the-mover = The player to move
why-stuck-wins = { $who } has no move, and so wins.
why-stuck-loses = { $who } has no move, and so loses.
why-worth-nothing = It is a P-position, so it plays like an empty heap.
why-binary = In binary, { $list }.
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
why-loopy = The graph has a cycle, so play may never end and Grundy values do not apply. The whole position is labelled backwards instead.
why-backwards = A position with no move is P. One with a move to P is N, and one whose moves all lead to N is P.
why-backwards-misere = In misère play a position with no move is N. One with a move to P is N, and one whose moves all lead to N is P.
why-rest-draws = Whatever never gets a label is a draw, D.
why-loopy-n = A move leads to a P-position, so the player to move can force a win.
why-loopy-p = Every move leads to an N-position, so the player to move cannot even hold a draw.
why-loopy-d = No move leads to a P-position, but one keeps the draw: neither player need ever lose.
why-leads-to = { $play }, which leaves a position of class { $letter }.
idea-loopy = Label backwards from the dead ends, and head for a P-position.
tutor-drawn = From there, the best that either player can force is a draw.
predict-d = Neither: it is a draw
confirm-move = Confirm move
clear-picks = Clear
