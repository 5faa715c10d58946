# Setting homework

homework = Homework
homework-contents = homework that a teacher has set
homework-contents-answers = homework that is yet to be handed in
homework-contents-results = a pupil's homework results
homework-set-title = Set as homework
homework-set-lesson = Set as homework…
homework-set-exercises = Set exercises as homework…
homework-title-field = Title
homework-exercises-title = Exercises
homework-of-lesson = { $steps ->
        [one] Pupils get the lesson's one step, without your notes.
       *[other] Pupils get all { $steps } steps, without your notes. You will see their answers to { $tasks } of them.
    }
homework-of-exercises = Each pupil gets different positions, which follow from the pupil's name.
homework-how-it-goes = Save the file and give it to the class. Each pupil opens it in Last Move and hands in a small file. Open those with “See results” on the Teach tab.
homework-saved = Saved { $path }. Give this file to your pupils.
homework-asks-nothing = This lesson asks no question, so there would be nothing to hand in.
homework-too-many-steps = Homework can have at most { $most } steps.
homework-bad-title = Homework needs a title and an id, each of at most { $most } characters.
homework-choose-more = Choose at least one game and one kind of question.
homework-bad-recipe = Homework has from 1 to { $most } exercises, and a difficulty from 1 to { $levels }.

# Doing it

homework-return = Back to the homework
homework-welcome = Type your name to begin. If you have begun on this computer before, the same name brings your work back.
homework-what-is-recorded = Your teacher will see your first answer to each step, your other tries, the hints that you use and the time that you take.
homework-your-name = Your name
homework-start = Start
homework-name-missing = A name is needed.
homework-name-too-long = A name can have at most { $most } characters.
homework-trail = Step { $n } of { $total }  ·  { $name }
homework-to-hand-in = Hand in
homework-solved-before = You have solved this step already.
homework-sorted = { $bin }: { $card }
homework-all-answered = You have answered every step
homework-unanswered = { $n ->
        [one] 1 step is unanswered
       *[other] { $n } steps are unanswered
    }
homework-unsolved = { $n ->
        [one] You have tried 1 step without finishing it:
       *[other] You have tried { $n } steps without finishing them:
    }
homework-hand-in-help = Handing in saves one small file, which you give to your teacher. Your work also stays on this computer, so you can go on later and hand in again.
homework-hand-in = Save and hand in…
homework-handed-in = Your answers are in { $path }. Give that file to your teacher.
homework-next-pupil = Next pupil

# The results

results = Homework results
results-invitation = Open the files that your pupils have handed in, or the folder that holds them.
results-or-drop = You can also drop them on this window.
results-how-to-set = To set homework, go to the Teach tab. Choose “Set exercises”, or open a lesson there and choose “Set as homework”.
results-no-proof = Every answer is marked again on this computer. That is not proof against cheating: a pupil can ask the sandbox, try first under another name, or edit the file.
results-open-files = Open files…
results-add = Add
results-export = Export as CSV…
results-clear = Clear
results-added = { $n ->
        [0] No results were added.
        [one] Added 1 hand-in.
       *[other] Added { $n } hand-ins.
    }
results-repeated = { $n ->
        [one] 1 was there already.
       *[other] { $n } were there already.
    }
results-refused = { $n ->
        [one] 1 file is listed under “Not read”.
       *[other] { $n } files are listed under “Not read”.
    }
results-sheet = { $title } ({ $n } of { $total })
results-tab-pupils = Hand-ins ({ $n })
results-tab-mistakes = Commonest mistakes
results-tab-refusals = Not read ({ $n })
results-right-at-first = Right at first
results-right-later = Right later
results-wrong = Wrong
results-unanswered = Unanswered
results-unknown = Unknown
results-unfinished = Unfinished
results-warm-up = { $words } (warm-up)
results-warm-up-help = The lesson expects a loss here, so the total leaves it out.
results-numbered = { $name } ({ $n })
results-column = { $name }. Right at first: { $right }
results-cell = { $name }, step { $n }: { $grade }
results-pick = Pick an answer to see it on the board, and to present it.
results-totals-help = The totals count what was right at first. A faint sign is a warm-up, which the lesson expects pupils to lose; their totals leave it out. A dot beside a sign means that hints were used.
results-no-mistakes = Nobody has given a wrong answer.
results-mistake = { $step }. { $said }. { $who }
results-who = { $n ->
        [one] 1 pupil: { $names }
       *[other] { $n } pupils: { $names }
    }
results-not-listed = Not listed: { $n } more.
results-pupil = { $name }: { $grade }
results-effort = Tries: { $tries }. Hints: { $hints }. Time: { $minutes } min { $seconds } s.
results-entries = { $made } of { $total } done
results-answer-number = Answer { $n }
results-lead-right = Right:
results-lead-wrong = Wrong:
results-lead-answer = Answer:
results-lead-correction = Correction:
results-undecided = The engine could not mark this.
results-board-key = The cross marks the pupil's move, and the other sign a move that wins.
results-present = Present this answer
results-somebody-said = Somebody answered: { $answer }
results-discuss = Is that right?
results-correction = Correction: { $text }

# Answers in words

results-place = Place { $n }
results-illegal = A move to { $to }, which is not legal
results-game = { $n ->
        [one] A game of 1 move
       *[other] A game of { $n } moves
    }
results-game-won = { $n ->
        [one] Won a game of 1 move
       *[other] Won a game of { $n } moves
    }
results-game-unfinished = { $n ->
        [one] Left the game after 1 move
       *[other] Left the game after { $n } moves
    }
results-game-unwinnable = Played out a game that could not be won
results-go-first = Go first
results-go-second = Go second
results-counterexample = The claim fails for { $position }. { $verdict }.
results-bad-question = The file holds a question that no lesson could have asked.

# Files that give no results

results-unreadable = The results in { $path } cannot be read. { $cause }
results-no-steps = It has no steps.
results-too-many-answers = A step lists more than the limit of { $most } answers.
results-foreign = { $path } is not a file of homework results, or its start is damaged.
results-other-kind = { $path } holds { $contents }, not homework results.
results-is-progress = { $path } holds a learner's progress, which says what has been done but records no name and no answers. To see answers, use File > Set as homework, and open the files that pupils save with Hand in.
results-is-homework = { $path } is the homework itself, and has no answers. A pupil saves those with Hand in.
results-none-in-folder = The folder { $path } holds no homework results.
results-folder-too-large = The folder { $path } has more than the limit of { $most } entries. The rest were not read.

# The command

results-about = Mark the homework that pupils have handed in
results-paths = Files that pupils have handed in, or folders of them
results-unknown-at = { $path }: an answer to step { $n } could not be marked.
results-column-name = Name
results-column-step = Step
results-column-mark = Mark
results-column-tries = Tries
results-column-hints = Hints
results-column-seconds = Seconds
results-column-position = Position
results-column-answer = Answer
