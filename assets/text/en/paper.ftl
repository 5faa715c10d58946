# On the sheet.
paper-ask-how = Who wins, and how? Give a winning first move, or show that there is none.
paper-ask-how-partizan = Who wins, and how? For each player, give a winning first move or show that there is none.
paper-label-outcomes = Write P in each cell where whoever moves next loses, and N where they win.
paper-label-partizan = Write in each cell who wins: N for whoever starts, P for the other player, L for Left either way, R for Right either way.
paper-label-values = Write the Grundy value of each position in its cell.
paper-grid-axes = Across: { $across }. Up: { $up }.
paper-strip-axis = Under each cell: { $name }.
paper-rule-above = Moves as in no. { $numbers }.
paper-rule-example = The cell's numbers go into the blanks. For example, in { $part }: { $rule }
paper-rule-half = Take at least one stone from a heap, and at most half of it.
paper-rule-powers = Take a power of two from one heap: 1, 2, 4, 8 and so on.
paper-rule-factors = Replace one number by two whose product it is. Both must be greater than 1.
paper-rule-knight = Take 2 from one of the two heaps, and 1 from the other.
paper-script = This script gives the moves. Each “leave” or “split” names the numbers that one move leaves.
paper-script-cut = Lines left out: { $n }.

# In the key.
paper-answers = Answers
paper-worked = Worked answers
paper-sentence = { $words }.
paper-how = To win, { $moves }.
paper-how-left = If Left starts: { $moves }.
paper-how-right = If Right starts: { $moves }.
paper-no-move = No first move wins.
paper-among-others = { $moves } (among others)
paper-p-cells = P at { $cells }
paper-zero-cells = Value 0 at { $cells }; the filled cells are below
paper-no-p-cells = No cell is a P-position; the filled cells are below

# The form.
paper-tab-games = Games
paper-tab-positions = Positions
paper-tab-grids = Grids
paper-tab-page = Page
paper-tab-preview = Preview
paper-no-game = None
paper-own-rules = Own rules
paper-only-own = Drop the random exercises
paper-positions-help = Type one position on each line, such as nim 3 4 5, wythoff 6 9 or rule(half) 10.
paper-positions-field = Your positions, one on each line
paper-add-sandbox = Add the sandbox's position
paper-grids-help = Blank cells for pupils to label. One blank, as in kayles _, makes a strip. Two, as in wythoff _ _, make a grid.
paper-add-grid = Add a grid
paper-grid = Grid { $n }
paper-grid-largest = Largest number of grid { $n }
paper-remove-grid = Remove grid { $n }
paper-up-to = Up to
paper-outcomes = P and N
paper-values = Values
paper-page-help = Variants differ in their random exercises. The same seed gives the same sheet.
paper-sheet = Sheet
paper-key = Key
paper-previous-page = Previous page
paper-next-page = Next page
paper-page-of = Page { $n } of { $total }
paper-contents = Random exercises: { $drawn }. Your positions: { $positions }. Grids: { $grids }.
paper-page-counts = Pages: { $sheet }, and { $key } in the key, which is saved beside the sheet.
paper-working = Setting the pages…

# What can be wrong.
paper-empty = Choose a game, or add a position or a grid.
paper-no-question = Choose a kind of question.
paper-bad-seed = The seed must be a whole number of at most 19 digits.
paper-bad-line = Positions, line { $n } ({ $text }): { $cause }
paper-bad-grid = Grid { $n }: { $cause }
paper-bad-rule = No exercises can be drawn from “{ $name }”. { $cause }
paper-grid-blanks = A grid on paper has room for two numbers, and “{ $game }” leaves more open. Fill in the others.
paper-grid-range = The largest number for “{ $game }” must be a whole number from 1 to { $most }.
paper-too-many-positions = A sheet holds at most { $most } positions of your own.
paper-too-many-grids = A sheet holds at most { $most } grids.
paper-position-too-long = The sandbox's position is too long to add.
paper-unsolved = No answer was found for “{ $notation }”.
paper-too-slow = The pages take too long to preview. You can still save them, but that may take much longer.

# Pictures.
paper-picture-detail = Analysis
paper-with-marks = With marks
paper-with-explanation = With the explanation

# The command line.
paper-cli-analysis = With the marks and the explanation
paper-cli-marks = With the analysis drawn on the board, and no prose
paper-cli-position = A position of your own; may be repeated
paper-cli-grid = A blank grid up to N, to label with P and N; may be repeated
paper-cli-value-grid = The same, to label with Grundy values
paper-rule-fraction = Take at least one stone, and at most a k-th of the heap.
paper-rule-shares = Split a heap into two or more equal heaps, of at least two stones each.
paper-rule-skim = Choose one heap or several that are next to each other, none of them empty, and take one stone from each.
paper-rule-two-sets = Left takes 1 or 4 stones from a heap, and Right takes 2 or 3.
paper-rule-cutcake = Cut a piece of cake in two. Left cuts between its columns, and Right between its rows.
paper-rule-toppling = Push one of your dominoes to either side: it falls, with all that stand on that side. Left has the 1s, and Right the 2s.
