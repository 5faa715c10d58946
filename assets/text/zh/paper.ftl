# On the sheet.
paper-ask-how = 谁会赢？怎样赢？请写出必胜的第一步，或说明为什么没有。
paper-ask-how-partizan = 谁会赢？怎样赢？请分别为双方写出必胜的第一步，或说明为什么没有。
paper-label-outcomes = 在每个格子里填上 P（先走的一方会输）或 N（先走的一方会赢）。
paper-label-partizan = 在每个格子里填上谁会赢：先手赢填 N，后手赢填 P，总是左方赢填 L，总是右方赢填 R。
paper-label-values = 在每个格子里填上该局面的 SG 值。
paper-grid-axes = 横向：{ $across }。纵向：{ $up }。
paper-strip-axis = 格子下方的数：{ $name }。
paper-rule-above = 走法同第 { $numbers } 题。
paper-rule-example = 把格子对应的数填入空位。以 { $part } 为例：{ $rule }
paper-rule-half = 从一堆中取走至少 1 颗石子，最多取走这堆的一半。
paper-rule-powers = 从一堆中取走石子，颗数须为 2 的幂：1、2、4、8 等。
paper-rule-factors = 把一个数换成两个都大于 1 的整数，它们的乘积等于原来的数。
paper-rule-knight = 从两堆中的一堆取走 2 颗，同时从另一堆取走 1 颗。
paper-script = 走法由下面的脚本给出：每个 leave 或 split 表示走一步之后剩下的数。
paper-script-cut = 另有 { $n } 行从略。

# In the key.
paper-answers = 答案速查
paper-worked = 详细解答
paper-sentence = { $words }。
paper-how = 必胜走法：{ $moves }。
paper-how-left = 左方先走：{ $moves }。
paper-how-right = 右方先走：{ $moves }。
paper-no-move = 先走的一方没有必胜走法。
paper-among-others = { $moves }（还有其他走法）
paper-p-cells = P 局面：{ $cells }
paper-zero-cells = SG 值为 0 的局面：{ $cells }；完整的表格见后
paper-no-p-cells = 没有 P 局面；完整的表格见后

# The form.
paper-tab-games = 随机出题
paper-tab-positions = 自选局面
paper-tab-grids = 填表题
paper-tab-page = 版面
paper-tab-preview = 预览
paper-no-game = 不选
paper-own-rules = 自定义规则
paper-only-own = 不要随机题
paper-positions-help = 每行输入一个局面，例如 nim 3 4 5、wythoff 6 9 或 rule(half) 10。
paper-positions-field = 自选局面，每行一个
paper-add-sandbox = 加入沙盒中的局面
paper-grids-help = 供学生填写的空白表格。一个空位（如 kayles _）得到一行格子，两个空位（如 wythoff _ _）得到方格表。
paper-add-grid = 添加表格
paper-grid = 表格 { $n }
paper-grid-largest = 表格 { $n } 的最大数
paper-remove-grid = 删除表格 { $n }
paper-up-to = 最大到
paper-outcomes = 填 P 和 N
paper-values = 填 SG 值
paper-page-help = 各套卷子只有随机题不同。种子相同，卷子就相同。
paper-sheet = 练习卷
paper-key = 答案
paper-previous-page = 上一页
paper-next-page = 下一页
paper-page-of = 第 { $n } 页，共 { $total } 页
paper-contents = 随机题 { $drawn } 道，自选局面 { $positions } 个，表格 { $grids } 张。
paper-page-counts = 练习卷 { $sheet } 页；参考答案 { $key } 页，保存在同一位置。
paper-working = 正在排版……

# What can be wrong.
paper-empty = 请选择游戏，或者添加局面或表格。
paper-no-question = 请选择题型。
paper-bad-seed = 种子须为不超过 19 位的非负整数。
paper-bad-line = 自选局面第 { $n } 行（{ $text }）：{ $cause }
paper-bad-grid = 表格 { $n }：{ $cause }
paper-bad-rule = 无法用“{ $name }”随机出题。{ $cause }
paper-grid-blanks = 纸上的表格只放得下两个数，而“{ $game }”留空的数更多。请把其余的数填上。
paper-grid-range = “{ $game }”的最大数须为 1 到 { $most } 的整数。
paper-too-many-positions = 一份练习卷最多有 { $most } 个自选局面。
paper-too-many-grids = 一份练习卷最多有 { $most } 张表格。
paper-position-too-long = 沙盒中的局面太长，无法加入。
paper-unsolved = 没能求出“{ $notation }”的答案。
paper-too-slow = 计算时间太长，无法预览。仍然可以保存，但可能要等很久。

# Pictures.
paper-picture-detail = 分析
paper-with-marks = 带标记
paper-with-explanation = 带讲解

# The command line.
paper-cli-analysis = 带标记和讲解
paper-cli-marks = 只把分析标在棋盘上，不带文字讲解
paper-cli-position = 自选局面，可多次使用
paper-cli-grid = 最大到 N 的空白表格，填 P 和 N；可多次使用
paper-cli-value-grid = 同上，填 SG 值
paper-rule-fraction = 至少取走一颗，最多取走这一堆的 k 分之一。
paper-rule-shares = 把一堆等分成两堆或更多堆，每堆至少两颗。
paper-rule-skim = 选一堆，或者相邻的几堆（都不能是空的），从每堆各取走一颗。
paper-rule-two-sets = 左方从一堆中取走 1 颗或 4 颗，右方取走 2 颗或 3 颗。
paper-rule-cutcake = 把一块蛋糕切成两块：左方沿列与列之间切，右方沿行与行之间切。
paper-rule-toppling = 把自己的一张骨牌向任意一侧推倒，那一侧的骨牌都随之倒下。1 是左方的，2 是右方的。
