## Chomp

chomp-top-row = top row
chomp-bottom-row = bottom row
chomp-left-column = left column
chomp-right-column = right column
chomp-eat-all = { $play }, which leaves the opponent nothing but the poisoned square.
chomp-gist-one-line = The bar is a single row or column, so one bite can eat all but the poison.
chomp-hint-one-line = Can you leave the opponent with no bite at all?
chomp-make-gap = { $play }, which leaves the { $first } just one square longer than the { $second }: { $long } and { $short }. Restore that gap after every reply.
chomp-keep-gap = The { $first } is just one square longer than the { $second }. Every bite spoils that and the second player restores it, until only the poison is left.
chomp-gap-widens = From a gap of one, a bite in the { $second } widens it. The answer is to shorten the { $first } by as much.
chomp-gap-closes = A bite in the { $first } leaves both equally long. The answer is to eat the last square of the { $second }.
chomp-gist-gap = The { $first } is just one square longer than the { $second }.
chomp-gist-other-gap = One bite can leave the { $first } just one square longer than the { $second }.
chomp-hint-gap = Compare the { $first } with the { $second }. Which gap between them could you always restore?
chomp-arms = The bar is a thin L with equal arms, and a bite changes only one arm. The second player copies it in the other, and so always has a move.
chomp-make-arms = { $play }, which leaves a thin L with equal arms. Then copy each bite in the other arm.
chomp-gist-arms = The bar is a thin L with equal arms.
chomp-gist-near-arms = One bite can leave a thin L with equal arms.
chomp-hint-arms = Can you leave a shape in which you can copy every bite?
chomp-steal = The first player wins a full rectangle, by strategy stealing. That proof shows that a winning bite exists but not which: finding it takes a search.
chomp-corner-wins = Imagine eating only the corner, { $corner }. If that leaves a P-position, it is a winning move.
chomp-corner-loses = If not, the opponent has a reply that leaves a P-position. That bite would eat { $corner } anyway, so you can make it yourself, as your first move.
chomp-gist-rectangle = A full rectangle of more than one square is always a win for the player to move.
chomp-hint-rectangle = Suppose you ate only the corner. If the opponent had a good reply, could you make that bite first?

## Cram

cram-copy = The board looks the same after a half turn, and no domino can overlap its own image. So the second player answers each domino with its image, and lays the last one.
cram-make-symmetric = { $play }. The board then looks the same after a half turn, and no domino can overlap its own image, so answer each domino with its image.
cram-last-domino = { $play }, which leaves no room for another domino.
cram-image = For example, { $domino } is answered by { $answer }. The board is then symmetric again, so the next image will be free too.
cram-gist-symmetric = The board looks the same after a half turn, and no domino can overlap its own image.
cram-gist-nearly-symmetric = One domino can leave a board that looks the same after a half turn, with no room across the centre.
cram-hint = Can you make the board symmetric, and then copy?

## Tokens on a graph

graph-many = { $first }, … ({ $n } in all)
graph-and-so-on = The same rule then labels { $vertices }.
graph-value-end = No arrow leaves { $vertices }: Grundy value 0.
graph-value-mex = The options of { $vertices } are worth { $values }, so the mex is { $mex }.
graph-label-end = No arrow leaves { $vertices }, so the player to move there loses: label P.
graph-label-end-misere = No arrow leaves { $vertices }, so in misère play the player to move there wins: label N.
graph-label-n = From { $vertices } an arrow leads to a P ({ $arrows }): label N.
graph-label-p = From { $vertices } every arrow leads to an N: label P.
graph-label-d = Neither P nor N ever fits { $vertices }. From there no arrow leads to a P, but one leads to an unlabelled vertex, so play can go on for ever: a draw, D.
graph-to-p = { $play }, a P-position: any arrow from there leads to an N, from which you can reach a P again.
graph-on-p = The token is on a P-position: every arrow from it leads to an N, from which the second player can reach a P again.
graph-gist-n = An arrow leads from the token to a P-position.
graph-gist-p = Every arrow from the token leads to an N-position.
graph-hint-outcomes = Label the vertices P and N, from the dead ends back. Then head for a P.
graph-to-zero = { $play }, where the Grundy value is 0. No arrow joins two 0s, and from any other value you can get back to a 0.
graph-on-zero = The token is on a vertex of Grundy value 0. No arrow joins two 0s, and from any other value the second player can get back to a 0.
graph-gist-value = The token's vertex has Grundy value { $value }.
graph-hint-values = Give each vertex its Grundy value, from the dead ends back. Then head for a 0.
graph-make-even = Each token is a Nim heap as large as the Grundy value of its vertex. { $play }, which makes their XOR 0.
graph-even = Each token is a Nim heap as large as the Grundy value of its vertex, and their XOR is 0. Every slide changes that, and the second player can always restore it.
graph-sum = The Grundy values under the tokens give { $terms } = { $value }.
graph-find-slide = To cancel that, a token needs an arrow to its own value ⊕ { $total }. For the one on { $from } that is { $value } ⊕ { $total } = { $target }, the value of { $to }.
graph-gist-sum = The XOR of the tokens' Grundy values is { $value }.
graph-hint-sum = Give each vertex its Grundy value, from the dead ends back. Then make the tokens' values XOR to 0.

## Positions in which play may never end

loopy-gist-n = A move leads to a P-position, so the player to move can force a win.
loopy-gist-p = Every move leads to an N-position, so the player to move cannot even hold a draw.
loopy-gist-d = No move leads to a P-position, but one keeps the draw: neither player need ever lose.
loopy-hint = Label backwards from the dead ends, and head for the P-position that was labelled first.
loopy-holds-out = If the winner always takes the shortest way, play ends within { $n } { $n ->
    [one] move
   *[other] moves
  }.
loopy-keep-draw = { $play }, which keeps the draw. No move leads to a P-position, but neither player is ever forced to leave an N, so best play never ends.
loopy-win-in = { $play }, which leaves a P-position and is the shortest win: play ends within { $n } { $n ->
    [one] move
   *[other] moves
  }, counting both players'.
loopy-win = { $play }, which leaves a P-position. Always head for the one that was labelled first, or play may go round for ever.
loopy-no-progress = To { $play } keeps the win too, but makes no progress: the end is then further off than it is now.
loopy-ends = With a cycle, whole positions are labelled backwards, starting with P where there is no move.
loopy-ends-misere = With a cycle, whole positions are labelled backwards, starting in misère play with N where there is no move.
loopy-method = A position is N if a move leads to a P, P if every move leads to an N, and a draw, D, if it never gets a label.
loopy-moves = The moves, best first, and what each comes to with best play:
loopy-move = { $play }, which leaves { $letter } and { $result }.
loopy-result-wins-in = wins in { $n } { $n ->
    [one] move
   *[other] moves
  }
loopy-result-idle = makes no progress (a win in { $n } moves)
loopy-caption-length = ends in { $n } { $n ->
    [one] move
   *[other] moves
  }
loopy-caption-idle = but no progress: it ends in { $n } moves
loopy-result-wins = keeps the win
loopy-result-draws = keeps the draw
loopy-result-loses-in = loses in { $n } { $n ->
    [one] move
   *[other] moves
  }
loopy-result-loses = loses

## Hackenbush

hackenbush-stalk = A cut can leave a green stalk at any smaller height, so this one is a Nim heap of { $value }.
hackenbush-trunk = Only one edge touches the ground.
hackenbush-fell = { $play }, and nothing is left for the opponent.
hackenbush-hint-fell = Can one cut bring everything down?
hackenbush-value = Simplified to stalks by the colon and fusion principles, the picture has Grundy value { $value }.
hackenbush-make-even = The picture simplifies to stalks, which are Nim heaps, and their XOR is { $value }. { $play }, which makes it 0.
hackenbush-even = The picture simplifies to stalks, which are Nim heaps, and their XOR is 0. Every cut changes that, and the second player can always restore it.
hackenbush-gist = The picture plays like a Nim heap of { $value }.
hackenbush-hint = Work down from the tips: an edge is worth 1 more than the XOR of its branches. Find the cut that leaves 0 at the ground.
hackenbush-fusion = The fusion principle: squeezing each cycle to one point keeps the value. That leaves { $n } loops.
hackenbush-loops = A loop is worth 1, like a single edge, so it can be opened into one.
hackenbush-colon = The colon principle: branches that meet act as one stalk, whose length is their XOR.
hackenbush-fork = At point { $point } that is { $sum }, and edge { $edge } below adds 1 to make { $value }.
hackenbush-other-forks = The other forks go the same way.
hackenbush-ground = The stalks on the ground are Nim heaps: { $sum }.
hackenbush-ground-stalk = On the ground stands one stalk of { $sum }, so the Grundy value is { $sum }.
hackenbush-choose-plant = To find the cut, play as in Nim: the branch that starts with edge { $edge } must go from { $value } to { $value } ⊕ { $total } = { $target }.
hackenbush-climb = Climb it, taking off 1 for each edge: point { $point } must carry { $needed }.
hackenbush-choose-branch = The rest there is worth { $others }, so the branch on { $edge } must become { $needed } ⊕ { $others } = { $target }.
hackenbush-climb-on = Climb on in the same way at each fork.
hackenbush-cut-branch = Cutting edge { $edge } removes that whole branch.
hackenbush-cut-above = So keep { $n } { $n ->
    [one] edge
   *[other] edges
  } of that branch, and cut the next, { $edge }.
hackenbush-cut-cycle = Fusion does not say which edge of a cycle to cut, so try each. Without { $edge }, what is left there is worth { $sum }.
hackenbush-cut-ground-cycle = Fusion does not say which edge of a cycle to cut, so try each. Without { $edge }, what stands on the ground is worth { $sum }.
hackenbush-spare = Only { $player } can cut this stalk, so it is { $n } spare { $n ->
    [one] move
   *[other] moves
  } for { $player }, and is worth { $value }.
hackenbush-berlekamp = From the ground up, each edge counts 1 until the colour first changes, and from there half as much as the one below. Blue adds and red subtracts: { $terms } = { $value }.
