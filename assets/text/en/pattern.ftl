pattern-wins = The player to move wins exactly when
pattern-value = The value is
pattern-recurrence = No closed formula was found for the value, but it follows from an earlier one:
pattern-no-wins = Nothing found for who wins.
pattern-no-value = Nothing found for the value.
pattern-evidence = Fitted on { $fitted } { $fitted ->
    [one] position
   *[other] positions
  }, it then held on the other { $tested }.
pattern-not-proof = A formula that fits a table is evidence, not proof.
pattern-try = There may be no short formula. A larger table, or one that starts at 1, sometimes shows more.
pattern-cut-short = The search ran out of time or memory, so a short formula may still exist.
remark-order = The order of the numbers does not matter.
remark-constant = Every position of the table has the outcome { $outcome }.
remark-parity = Only parity matters for who wins: odd or even.
remark-remainders = Who wins depends only on the remainders after dividing by { $modulus }.
remark-depends = Who wins depends only on { $quantity }.
remark-look-at = Look at { $quantity }.
quantity-of-largest = the largest number
quantity-of-smallest = the smallest number
quantity-of-sum = the sum of the numbers
quantity-of-difference = the difference between the largest number and the smallest
quantity-of-xor = the XOR of the numbers
quantity-of-gcd = the greatest common divisor
remark-lines-repeat = For a fixed { $fixed }, who wins repeats as { $moving } grows. From { $fixed } = { $start } on, the periods are { $periods }.
remark-repeats = Who wins repeats.
remark-period = It has period { $length }, from n = { $start }.
remark-values-repeat = The values repeat. { $found }.
remark-runs-grow = The runs of equal outcomes grow longer and longer.
remark-runs-factor = Their lengths are { $lengths }: they grow by a factor of about { $factor }.
remark-slope = Compare one number with { $slope } times another, rounded down.
remark-xor = Write the numbers in binary, one under another, and look at each column.
remark-binary = Write the numbers in binary, and look at their ones and at how they end.
remark-odd-and-even = Tell odd from even.
remark-division = Divide, and look at the remainder.
remark-primes = Break the number into primes.
remark-fibonacci = Think of a sequence in which each number is the sum of the two before it.
remark-count = Count the heaps of one kind.
remark-earlier = Some values follow a simple rule. Each of the others repeats an earlier value: which?
remark-exceptions-wins = A simple rule says who wins, but for these exceptions: { $exceptions }.
remark-exceptions-value = A simple rule gives the value, but for these exceptions: { $exceptions }.
program-comment = { $game }: holds for { $ranges }. That is evidence, not proof.
pattern-formula = { $lead } { $formula }.
find-pattern = Find the pattern
ladder-first = First hint
ladder-next = Next ({ $n } left)
ladder-formula = Show the formula
ladder-waiting = The search starts when the table is full, or is stopped.
copy-program = Copy as { $language }
program-copied = The program is on the clipboard.
pattern-no-program = So there is no program.
pattern-never-n = No position of the table is won by whoever starts.
pattern-wins-partizan = Whoever starts wins (N) exactly when
