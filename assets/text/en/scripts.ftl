game-custom = Your own rule
rule-custom = Move as the script “{ $name }” allows.
move-to = move to { $left }
illegal-custom = The script offers no such move.
script-at = Line { $line }, column { $column }: { $cause }
script-fails = The rule fails at { $position }. { $cause }
script-cycle = The rule returns to { $position }, so play might never end. Every move must lead towards an end.
script-deep = Calls or brackets are nested too deeply; the limit is 100.
script-endless = It ran ten million operations without a result. Does a loop never end?
script-memory = It uses too much memory: an array may hold 200,000 items, and a run 64 MB.
script-not-numbers = leave and split take whole numbers, or arrays of them.
script-leave = leave needs as many numbers as moves has parameters: { $arity }.
script-split = split needs two to four parts, or one array of parts, each with as many numbers as moves has parameters: { $arity }.
script-negative = It leaves the negative number { $number }.
script-no-moves = A rule needs one function moves of one to four numbers, as in fn moves(n) {"{"} … {"}"}, or one function list_moves of an array.
script-unknown = There is no rule called “{ $name }” here. A file carries its scripts in its field rules.
script-too-long = A script may be at most 64 KB.
script-unfinished = The text ends too soon.
script-unknown-variable = There is no variable “{ $name }” here. A function or closure sees only its own variables, and the constants.
script-unknown-function = There is no function { $call }.
script-brackets = Comparisons bind more tightly than ^, & and |. Add brackets, as in (a ^ b) != 0.
script-arithmetic = The arithmetic divides by zero or leaves the range of 64 bits ({ $detail }).
script-index = Index { $index } is outside an array of length { $length }.
script-condition = A condition must be true or false: write n != 0, not n.
want-rules = names with their scripts, as in {"{"}"half": "fn moves(n) …"{"}"}
draft-other-rule = The lesson has another rule called “{ $name }”. Give yours another name.
pattern-too-long = A game with blanks may be at most 10,000 characters long.
table-numbers = A table needs a game with its numbers left open, such as kayles, wythoff or nim _ _ _.
script-pending = The script has not given its moves yet.
script-long-list = A list may hold at most { $most } numbers.
script-no-player = is_left() can be called only while a move is being looked for, in moves or list_moves.
script-value-in-rule = Only a guess can call value(…). A rule cannot know its own values.
script-braces = “{"{"}” was expected here. The body of an if, else, for or while always stands in braces.
script-number = “{ $found }” is not a whole number that fits in 64 bits. Write it in plain digits.
script-equals = A single = stores a value in a variable. To compare, write ==.
script-reserved = “{ $name }” is a reserved word, which a script cannot use.
script-constant = A constant cannot be changed. Copy it with let first.
script-name-expected = A name was expected here.
script-nested-function = A function cannot stand inside another. Is a “{"}"}” missing above?
script-twice = “{ $name }” is defined twice.
script-break = break and continue belong inside a loop.
script-syntax = The script cannot be read from here on.
script-undefined = { $call } has no value.
script-thrown = The script stops with “{ $detail }”.
script-dot = After a dot comes a call with its brackets, as in h.len().
script-wrong-kind = A value is of the wrong kind here, such as a number where an array is needed.
habit-spelling = Rhai has no { $wrong }. Write { $right }
habit-const = A constant has no type. Write const k = 2;
habit-let = A variable has no type. Write let x = 0; or, for an array, let v = [];
habit-function = A function starts with fn and has no types. Write fn moves(n) {"{"} … {"}"}
habit-for = A loop runs over a range or an array. Write for i in 0..n {"{"} … {"}"}, with 1..=n to include n, or for x in h {"{"} … {"}"}
habit-conditional = Rhai has no c ? x : y. Write if c {"{"} x {"}"} else {"{"} y {"}"}
habit-include = A script needs no #include, #define, using or std::. Leave it out.
rule-custom-partizan = Left and Right each move as the script “{ $name }” allows them.
rule-swapped = Here the players have changed places.
script-swapped = sides swapped
script-set-twice = { $name } is set twice.
script-no-constants = Only a constant that is a whole number can be set, and the script has none. To set { $name }, it needs a line such as const { $name } = 2;
script-unknown-constant = The script has no constant “{ $name }” that can be set. It has { $known }.
illegal-custom-side = The script offers that move only to the other player.
dial-length = Length
script-nothing = nothing
reference-moves = The moves from one to four numbers.
reference-list = The moves from a list of up to 64 numbers.
reference-leave = Offers a move to this position.
reference-split = Offers a move to independent parts: two to four, or an array of any number.
reference-left = True when Left's moves are asked for.
reference-const = A constant. A position can set it with k=3, and a table with k=_.
reference-for = 0..n stops before n, and 1..=n includes it.
reference-operators = ** is a power, and ^ is XOR.
reference-numbers = isqrt rounds the square root down.
reference-bits = How many ones, and how many digits, a number has in binary.
reference-trailing = How many zeros, or ones, end it in binary.
reference-primes = How many primes multiply to n.
reference-floors = The largest power of b, or Fibonacci number, up to n.
reference-folds = One number from a whole list.
reference-sorted = The list in ascending order; how often it has x.
reference-arrays = Also insert(i, x), remove(i), extract(start, length), contains(x), map, filter and some.
reference-value = In a guess only: the true value of another position.
reference-columns = How many binary columns have a count of ones that m does not divide.
script-unexpected = “{ $found }” was not expected here. Names and signs in a script are plain ASCII.
script-out-of-range = A number is not allowed here, such as a step of 0.
script-constant-first = A constant is set before the numbers, as in rule(fraction) k=3 10.
