# Setting homework

homework = 作业
homework-contents = 老师布置的作业
homework-contents-answers = 尚未提交的作业
homework-contents-results = 学生提交的作业结果
homework-set-title = 布置作业
homework-set-lesson = 把本课布置为作业……
homework-set-exercises = 布置练习作业……
homework-title-field = 标题
homework-exercises-title = 练习
homework-of-lesson = 学生会看到全部 { $steps } 步，但看不到你的备注。其中 { $tasks } 步的回答会交给你。
homework-of-exercises = 局面根据学生的姓名生成，每人各不相同。
homework-how-it-goes = 保存文件并发给全班。学生用 Last Move 打开作答，再交回一个小文件。在“教学”页点击“查看作业”即可打开这些文件。
homework-saved = 已保存 { $path }。请把这个文件发给学生。
homework-asks-nothing = 这节课没有需要作答的步骤，没有内容可以提交。
homework-too-many-steps = 一份作业最多 { $most } 步。
homework-bad-title = 作业的标题和编号不能为空，且各自不能超过 { $most } 个字符。
homework-choose-more = 请至少选择一种游戏和一种题型。
homework-bad-recipe = 作业的题数应为 1 到 { $most }，难度应为 1 到 { $levels }。

# Doing it

homework-return = 回到作业
homework-welcome = 输入姓名即可开始。如果你在这台电脑上做过一部分，输入同一个姓名就能接着做。
homework-what-is-recorded = 老师会看到你每一步的第一次回答、之后的尝试、用过的提示和所用的时间。
homework-your-name = 你的姓名
homework-start = 开始
homework-name-missing = 需要填写姓名。
homework-name-too-long = 姓名最多 { $most } 个字符。
homework-trail = 第 { $n } 步，共 { $total } 步  ·  { $name }
homework-to-hand-in = 交作业
homework-solved-before = 这一步你已经做对了。
homework-sorted = { $bin }：{ $card }
homework-all-answered = 每一步都已作答
homework-unanswered = 还有 { $n } 步没有作答
homework-unsolved = 有 { $n } 步已经尝试，但还没有完成：
homework-hand-in-help = 提交会保存一个小文件，请把它交给老师。你的作答也会留在这台电脑上，以后可以接着做，再交一次。
homework-hand-in = 保存并提交……
homework-handed-in = 你的作答已保存到 { $path }。请把这个文件交给老师。
homework-next-pupil = 换一位同学

# The results

results = 作业结果
results-invitation = 打开学生交来的文件，或存放这些文件的文件夹。
results-or-drop = 也可以把它们拖进这个窗口。
results-how-to-set = 要布置作业，请到“教学”页点击“布置练习”，或者在那里打开一节课，再点击“布置为作业”。
results-no-proof = 每个回答都会在这台电脑上重新批改，但这并不能防止作弊：学生可以去沙盒查答案、先用别的姓名试做，或者修改文件。
results-open-files = 打开文件……
results-add = 添加
results-export = 导出 CSV……
results-clear = 清空
results-added = 已添加 { $n } 份作业。
results-repeated = 有 { $n } 份已在列表中。
results-refused = 有 { $n } 个文件列在“未读取”中。
results-sheet = { $title }（{ $n }/{ $total }）
results-tab-pupils = 已交作业（{ $n }）
results-tab-mistakes = 常见错误
results-tab-refusals = 未读取（{ $n }）
results-right-at-first = 一次答对
results-right-later = 后来答对
results-wrong = 答错
results-unanswered = 未作答
results-unknown = 无法判定
results-unfinished = 未完成
results-warm-up = { $words }（热身）
results-warm-up-help = 课程预计学生在这一步会输，所以不计入合计。
results-numbered = { $name }（{ $n }）
results-column = { $name }。一次答对：{ $right }
results-cell = { $name }，第 { $n } 步：{ $grade }
results-pick = 选择一个回答，即可在棋盘上查看并演示。
results-totals-help = 合计统计的是一次答对的数量。浅色标记是热身，课程预计学生会输，所以不计入学生的合计。标记旁有小圆点，表示用过提示。
results-no-mistakes = 没有人答错。
results-mistake = { $step }。{ $said }。{ $who }
results-who = { $n } 人：{ $names }
results-not-listed = 另有 { $n } 项未列出。
results-pupil = { $name }：{ $grade }
results-effort = 尝试 { $tries } 次，提示 { $hints } 次，用时 { $minutes } 分 { $seconds } 秒。
results-entries = 共 { $total } 项，已完成 { $made } 项
results-answer-number = 第 { $n } 次回答
results-lead-right = 正确：
results-lead-wrong = 错误：
results-lead-answer = 回答：
results-lead-correction = 订正：
results-undecided = 引擎无法批改这个回答。
results-board-key = 打叉处是学生的走法，另一处标记是一种必胜走法。
results-present = 演示这个回答
results-somebody-said = 有同学回答：{ $answer }
results-discuss = 这样对吗？
results-correction = 订正：{ $text }

# Answers in words

results-place = 第 { $n } 处
results-illegal = 走到 { $to }，这一步不合规则
results-game = 一局 { $n } 步的对局
results-game-won = 获胜，全局共 { $n } 步
results-game-unfinished = 走了 { $n } 步，没有下完
results-game-unwinnable = 下完了一局无法取胜的对局
results-go-first = 选择先手
results-go-second = 选择后手
results-counterexample = 这个猜想对 { $position } 不成立：{ $verdict }。
results-bad-question = 文件中的这道题不可能出自任何课程。

# Files that give no results

results-unreadable = 无法读取 { $path } 中的作业结果。{ $cause }
results-no-steps = 其中没有任何步骤。
results-too-many-answers = 某一步列出的回答超过了 { $most } 个的上限。
results-foreign = { $path } 不是作业结果文件，或者开头已经损坏。
results-other-kind = { $path } 的内容是{ $contents }，不是作业结果。
results-is-progress = { $path } 的内容是学习进度，只记录做过哪些步骤，没有姓名和回答。要查看回答，请用“文件 > 把本课布置为作业”，再打开学生点击“交作业”后保存的文件。
results-is-homework = { $path } 是作业本身，其中没有回答。学生需要点击“交作业”来保存回答。
results-none-in-folder = 文件夹 { $path } 中没有作业结果。
results-folder-too-large = 文件夹 { $path } 中的项目超过了 { $most } 个的上限，其余的没有读取。

# The command

results-about = 批改学生提交的作业
results-paths = 学生提交的文件，或存放它们的文件夹
results-unknown-at = { $path }：第 { $n } 步有一个回答无法批改。
results-column-name = 姓名
results-column-step = 步骤
results-column-mark = 结果
results-column-tries = 尝试
results-column-hints = 提示
results-column-seconds = 秒数
results-column-position = 局面
results-column-answer = 回答
