game-custom = 自定义规则
rule-custom = 按脚本“{ $name }”允许的方式走。
move-to = 走到 { $left }
illegal-custom = 脚本没有给出这种走法。
script-at = 第 { $line } 行第 { $column } 列：{ $cause }
script-fails = 规则在 { $position } 处出错。{ $cause }
script-cycle = 规则会回到 { $position }，游戏可能永远结束不了。每一步都必须走向终局。
script-deep = 调用或括号嵌套太深，上限是 100 层。
script-endless = 运行了一千万次操作仍没有结果。是不是有死循环？
script-memory = 占用内存过多：一个数组最多 200,000 项，一次运行最多 64 MB。
script-not-numbers = leave 和 split 的参数必须是整数或整数数组。
script-leave = leave 的参数个数必须与 moves 相同，即 { $arity } 个。
script-split = split 需要两到四个部分，或者一个由各部分组成的数组；每个部分的数字个数要与 moves 的参数个数相同：{ $arity }。
script-negative = 它留下了负数 { $number }。
script-no-moves = 规则需要一个带一到四个参数的函数 moves，例如 fn moves(n) {"{"} … {"}"}；或者一个以数组为参数的函数 list_moves。
script-unknown = 这里没有名为“{ $name }”的规则。文件要把脚本写在 rules 字段里。
script-too-long = 脚本不能超过 64 KB。
script-unfinished = 内容没有写完。
script-unknown-variable = 这里没有变量“{ $name }”。函数或闭包只能使用自己的变量，以及用 const 定义的常量。
script-unknown-function = 没有函数 { $call }。
script-brackets = 比较运算比 ^、& 和 | 优先。请加括号，如 (a ^ b) != 0。
script-arithmetic = 运算除以零或超出了 64 位整数的范围（{ $detail }）。
script-index = 下标 { $index } 超出了长度为 { $length } 的数组。
script-condition = 条件必须是 true 或 false：请写 n != 0，而不是 n。
want-rules = 名字及其脚本，如 {"{"}"half": "fn moves(n) …"{"}"}
draft-other-rule = 课程里已有一条名为“{ $name }”的不同规则。请给你的规则换个名字。
pattern-too-long = 带空位的游戏不能超过 10,000 个字符。
table-numbers = 表格需要一个没有写出数字的游戏，例如 kayles、wythoff 或 nim _ _ _。
script-pending = 脚本还没有给出可走的步。
script-long-list = 一个列表最多只能有 { $most } 个数。
script-no-player = 只有在 moves 或 list_moves 列举走法时才能调用 is_left()。
script-value-in-rule = 只有猜想可以调用 value(…)，规则无法知道自己的值。
script-braces = 这里应当是“{"{"}”。if、else、for、while 的语句体必须写在花括号里。
script-number = “{ $found }”不是 64 位以内的整数。请只用数字来写。
script-equals = 单个 = 是给变量赋值。比较相等要写 ==。
script-reserved = “{ $name }”是保留字，脚本里不能使用。
script-constant = 常量不能修改。请先用 let 复制一份。
script-name-expected = 这里应当是一个名字。
script-nested-function = 函数不能写在另一个函数里面。上面是不是少了一个“{"}"}”？
script-twice = “{ $name }”定义了两次。
script-break = break 和 continue 只能用在循环里。
script-syntax = 脚本从这里开始有语法错误。
script-undefined = { $call } 无法求值。
script-thrown = 脚本中止，并给出“{ $detail }”。
script-dot = 点号后面应当是带括号的调用，例如 h.len()。
script-wrong-kind = 这里的值类型不对，例如需要数组却给了一个数。
habit-spelling = Rhai 里没有 { $wrong }，请写成 { $right }
habit-const = 常量不写类型，请写成 const k = 2;
habit-let = 变量不写类型，请写成 let x = 0;，数组写成 let v = [];
habit-function = 函数以 fn 开头，不写类型，请写成 fn moves(n) {"{"} … {"}"}
habit-for = 循环遍历一个区间或数组。请写成 for i in 0..n {"{"} … {"}"}（包含 n 写 1..=n），或 for x in h {"{"} … {"}"}
habit-conditional = Rhai 里没有 c ? x : y，请写成 if c {"{"} x {"}"} else {"{"} y {"}"}
habit-include = 脚本不需要 #include、#define、using 或 std::，请删去。
rule-custom-partizan = 左方和右方各自按照脚本“{ $name }”规定的走法行动。
rule-swapped = 这里双方的角色互换了。
script-swapped = 双方互换
script-set-twice = { $name } 设置了两次。
script-no-constants = 只有整数常量才能设置，而这个脚本里没有。要设置 { $name }，脚本里需要有一行，例如 const { $name } = 2;
script-unknown-constant = 这个脚本没有可以设置的常量“{ $name }”。可以设置的有：{ $known }。
illegal-custom-side = 脚本只允许对方走这一步。
dial-length = 长度
script-nothing = 什么也不剩
reference-moves = 由一到四个数组成的局面的走法。
reference-list = 由一个列表（最多 64 个数）组成的局面的走法。
reference-leave = 添加一种走法：走到这个局面。
reference-split = 添加一种走法：分成两到四个独立部分；用数组则个数不限。
reference-left = 列举左方的走法时为 true。
reference-const = 常量。局面里可以用 k=3 设置它，表格里可以写 k=_。
reference-for = 0..n 不包含 n，1..=n 包含 n。
reference-operators = ** 是乘方，^ 是异或。
reference-numbers = isqrt 是平方根向下取整。
reference-bits = 一个数的二进制里有几个 1，共有几位。
reference-trailing = 二进制末尾有几个连续的 0 或 1。
reference-primes = n 是几个质数的乘积。
reference-floors = 不超过 n 的最大的 b 的整数次幂，或最大的斐波那契数。
reference-folds = 把整个列表算成一个数。
reference-sorted = 从小到大排好的列表；列表里有几个 x。
reference-arrays = 还有 insert(i, x)、remove(i)、extract(起点, 长度)、contains(x)、map、filter 和 some。
reference-value = 只能用在猜想里：另一个局面真正的值。
reference-columns = 二进制下，有几列的 1 的个数不是 m 的倍数。
script-unexpected = 这里不应该出现“{ $found }”。脚本里的名字和符号只能用 ASCII 字符。
script-out-of-range = 这里的数不合要求，例如步长为 0。
script-constant-first = 常量要写在数字前面，例如 rule(fraction) k=3 10。
