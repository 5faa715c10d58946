name-zero = zero
name-number = a number, which counts spare moves
name-star = star, like a Nim heap of 1
name-nimber = a nimber, like a Nim heap
name-up = up: positive, yet less than every positive number
name-down = down: negative, yet greater than every negative number
name-infinitesimal = an infinitesimal, nearer to 0 than any number but 0
name-numberish = { $number } plus an infinitesimal
name-tiny = a tiny: positive, yet far smaller than up
name-miny = a miny: negative, yet far nearer to 0 than down
name-switch = the switch { $form }
name-hot = a hot game, in which both players want to move
name-region = region { $letter }
name-power-of-up = a power of up: positive, yet far smaller than up
name-power-of-down = a power of down: negative, yet far nearer to 0 than down
name-powers-of-up = the sum of the first { $n } powers of up, from ↑ and ↑² on
name-powers-of-down = the sum of the first { $n } powers of down, from ↓ and ↓² on
why-name = The value is { $name }.
why-so-side-wins = So { $player } wins, whoever starts.
why-so-starter-wins = So whoever starts wins.
why-so-starter-loses = So whoever starts loses.
why-opening = Going first, { $player } can { $play }.
why-value-is-zero = The value is 0.
why-above-zero = greater than 0
why-below-zero = less than 0
why-confused-with-zero = confused with 0: not greater, not less and not equal
why-value-and-sign = The value is { $value }, which is { $relation }.
why-both-have-openings = Left has a move to a value of at least 0, and Right has one to a value of at most 0.
why-long-cold-value = The value is too long to write here. Best play reaches the number { $number } whoever starts, and the value itself is { $relation }.
why-long-hot-value = The value is too long to write here. Best play reaches the number { $left } if Left starts and { $right } if Right does, and the value is { $relation }.
why-given-by-stops = ≈ stands for a value too long to write. With ≈ {"{"}a | b{"}"}, best play reaches the number a if Left starts and b if Right does; with ≈ a, it reaches a either way.
why-spare-for-one = Count spare moves: { $player } is { $number } ahead.
why-spare-for-both = Count spare moves: Left has { $left } and Right has { $right }.
why-spare-fractions = Fractions of a move count too.
aim-spare-moves = Count each player's spare moves, and look for a move that costs you as little as possible.
why-safe-outlast = { $player } has { $safe } { $safe ->
    [one] safe move
   *[other] safe moves
  }, which { $opponent } cannot spoil, and { $opponent } can never make more than { $most }.
why-safe-level = Each player has { $safe } { $safe ->
    [one] safe move
   *[other] safe moves
  }, which the other cannot spoil, and no room for more.
why-safe-after = After the first move below, { $player } has { $safe } { $safe ->
    [one] safe move
   *[other] safe moves
  } and { $opponent } has { $others }.
aim-safe-moves = Count the moves that your opponent cannot spoil, and then the most that your opponent could make.
why-switches = Always take the hottest switch, and leave numbers until last. The score then comes to { $left } if Left starts, and { $right } if Right does.
why-score-zero = At 0 the player to move loses, and that will be { $loser }.
why-score-zero-for-starter = At 0 the player to move loses, and that will be the one who started.
why-hottest-tried = Always play in the hottest part, making the move that keeps the best score there, and go by the value once nothing is hot. In general that is only a guide, but here it holds against every defence.
why-order-of-heat = What is hot, from the highest temperature down:
why-summand-temperature = { $name }: { $value }, with temperature { $temperature }.
why-score = If { $starter } starts, and they take turns in that order, the score is { $terms } = { $score }.
why-hottest-loses = Moving in the hottest part is only a guide. Here that is { $name }, with temperature { $temperature }, yet this move there loses for { $player }:
aim-hottest = Work out the temperature of each part. Where does moving first gain the most?
why-stops = The stops are { $left } and { $right }. A tax on each move brings them together, as the thermograph shows:
why-left-scaffold = Right moves after Left, so take the right wall of each of Left's options, less the tax. The best for Left starts at { $stop }.
why-right-scaffold = Take the left wall of each of Right's options, plus the tax. The best for Right starts at { $stop }.
why-scaffolds-meet = The two lines meet at a tax of { $temperature }, where moving first gains nothing. That is the temperature.
why-mast = Above that nobody wants to move, and the mast stands at the mean, { $mean }.
why-values-add = The values of the parts add up: { $terms } { $result }.
why-leaves = { $play }, which leaves { $value }
why-row-loses = That loses.
why-no-first-move = Moving first, { $who } has no move, and so loses.
why-options = With the values that Left can move to before the bar, and Right's after it, this is { $form }.
why-canonical = No remaining option is dominated or reversible, so { $form } is the canonical form.
why-canonical-named = No remaining option is dominated or reversible. The canonical form is { $form }, which is written { $value }.
why-reversible = { $player }'s option { $option } is reversible: { $opponent } can answer with { $answer }, which is at least as good for { $opponent } as the game was before.
why-reply-safe = { $player } has { $safe } { $safe ->
    [one] safe move
   *[other] safe moves
  }, and { $opponent } can make at most { $most }. So make a safe move: { $play }.
why-reply-hottest = Nothing is hotter than { $name }, with temperature { $temperature }. So move there: { $play }.
why-reply-nothing-hot = No part is hot now.
why-reply-value = { $player } needs to leave a value that is { $aim }: { $play }.
idea-partizan = Work out the value of each part, and add them. Left should leave a total of at least 0, and Right at most 0.
why-regions = The position falls into { $n } independent parts. A move changes only one of them.
why-worth = { $name } is worth { $value }.
why-impartial-worth = { $name } is impartial, and plays like the Nim heap { $value }.
why-take = As an example, take { $name } on its own.
aim-left = at least 0
aim-right = at most 0
why-value-wins = Moving first, { $who } wins by leaving a value that is { $aim }.
why-value-loses = Moving first, { $who } loses: no move leaves a value that is { $aim }.
why-no-options = Neither player has a move here, so the value is 0.
why-strike = Left wants a greater value and Right a smaller one. An option that another beats is dominated, and is struck out.
why-dominated = { $player } never needs { $worse }, since { $better } { $sign } { $worse }.
why-simplest-between = The simplest number between { $low } and { $high } is { $number }, and that is the value.
why-simplest-above = Right has no move. The simplest number above { $low } is { $number }, and that is the value.
why-simplest-below = Left has no move. The simplest number below { $high } is { $number }, and that is the value.
why-simplest-fit = No option of Left's is at least { $number }, and none of Right's is at most { $number }. It is the simplest such number, so it is the value.
why-simplest-whole = Where whole numbers fit, the simplest is the one nearest 0.
why-simplest-fraction = No whole number fits, so the simplest is the fraction with the smallest power of 2 for its denominator.
why-bypassed = So it gives way to { $player }'s options from { $answer }: { $options }.
why-reversed-out = { $player } has no move from { $answer }, so the option goes.
