tables = 数表
table = 表格
table-game = 游戏
table-from = 从
table-to = 到
table-cells = 数值
table-empty = 数表从 { $from } 开始，终点不能比它小。
table-too-large = 屏幕或图片中的数表最多容纳 { $most } 个局面。
table-select = 点击一个值，可查看它的局面和 mex。
table-copied = 数表已复制到剪贴板。
colour-map = 色块图
beside-misere = 对比反常
binary = 二进制
row-width = 每行个数
plot-gestures = 滚动缩放，拖动平移。
pattern = 找规律
losing-count = { $total } 个局面中有 { $n } 个
series-n = 必胜态
series-deeper = 越深值越大
axis-n = n（个数）
axis-a = a（第一个数）
axis-b = b（第二个数）
axis-outcome = 必败态为 0，其余为 1
column-value = SG 值
column-outcome = 胜负
line-up = 每行排 { $width } 个
open-position = 在沙盒中打开
period-found = 周期为 { $length }，从 n = { $start } 起
period-outcomes = 胜负的周期为 { $length }，从 n = { $start } 起
period-saltus = 周期为 { $length }，每周期增加 { $saltus }，从 n = { $start } 起
period-none = 到 n = { $n } 为止没有发现周期
period-maybe-later = 周期也许会在更后面出现。
period-seen = 只验证到 n = { $n }，尚未证明。
period-proved = 已证明。
period-one-number = 周期只适用于含一个数的游戏，如 kayles。
test-guess = 检验猜想
test = 检验
your-formula = 你的公式
guess-help = 写一个数（如 n % 4）表示猜 SG 值；写一个条件（如 n % 4 != 0）表示猜轮到的一方何时必胜。
guess-help-two = 写一个数（如 a ^ b）表示猜 SG 值；写一个条件（如 a != b）表示猜轮到的一方何时必胜。
guess-fails = 猜想在 { $place } 处算不出来。{ $cause }
guess-no-values = 这个游戏没有 SG 值，猜想的结果必须是 true 或 false。
guess-kind = 它的结果必须是整数、true 或 false。
guess-holds = 猜想对 { $names } 从 { $from } 到 { $to } 的 { $n } 个局面都成立。这是证据，还不是证明。
guess-wrong-value = 最小的反例是 { $place }：猜想给出 { $claimed }，而 SG 值是 { $value }。
guess-wrong-verdict = 最小的反例是 { $place }：猜想给出 { $claimed }，而实际上{ $verdict }。
guess-inverted = 猜想恰好反了：true 应当表示轮到的一方必胜。
kind-script = 脚本
kind-subtraction = 减法集合
kind-octal = 八进制码
choose-rule = 选择规则
play-rule = 在沙盒中试玩
script-help = moves 接受 1 到 4 个数。对每个能走到的局面调用 leave(…)；分成 2 到 4 个独立部分时调用 split(…)。脚本随输入自动保存。
example-half = 示例：最多取一半
example-powers = 示例：取 2 的幂
example-factors = 示例：拆成两个因数
example-knight = 示例：马走向角落
form-amounts = 一次可以取多少？
form-digits = 取走这么多之后，这一堆可以剩下什么？
leave-nothing = 不剩
leave-one = 一堆
leave-two = 两堆
game-graph-view = 博弈图
label-next = 标记下一个
label-all = 全部标记
labels-outcomes = 胜负
graph-too-large = 从这里可能出现的局面超过 { $most } 个。请换一个小一些的局面。
graph-begin = 每个圆是一个局面，每个箭头是一步走法。标记从终局开始。
graph-end = { $name } 无路可走，所以标为 { $label }。
graph-mex = { $name } 能走到的值有 { $values }，没出现的最小值是 { $value }。
graph-n = { $name } 能走到必败态 { $option }，所以是 N。
graph-p = { $name } 只能走到必胜态，所以是 P。
graph-d = { $name } 走不到 P，但也不必走到 N：平局。
table-picture = 图片
tabulate-rule = 显示它的表格
