why-unknown = 胜负未知。
why-more = ……还有 { $n } 项。
why-over = 已经无棋可走，轮到的一方输了。
why-over-misere = 已经无棋可走，按反常规则，轮到的一方获胜。
why-all-moves = 必胜走法共有 { $n } 种：
why-some-moves = 下列走法必胜，可能还有别的走法：
the-mover = 轮到的一方
why-stuck-wins = { $who }先走时无棋可走，因而获胜。
why-worth-nothing = 它是必败态，所以相当于空堆。
why-even-columns = 每一列 1 的个数都是偶数：{ $equation }。
why-odd-columns = { $names } { $n ->
    [1] 的那一列不平衡，有
   *[other] 这几列不平衡，各有
  }奇数个 1：{ $equation }，不等于 0。
why-shrink = 最高的不平衡列是 { $column } 的那一列，{ $part }在这一列有 1，所以能从 { $value } 减到 { $value } ⊕ { $total } = { $target }，各列就都平衡了。
why-grow = 走一步也可能让值变大：{ $part }能从 { $value } 变成 { $value } ⊕ { $total } = { $target }，各列就都平衡了。
gist-value-zero = 这个局面的 SG 值是 0。
gist-value = 这个局面的 SG 值是 { $value }，不是 0。
gist-search = 搜索各种走法可知：{ $verdict }。
gist-balanced = 各列是平衡的：{ $equation }。
gist-unbalanced = 有不平衡的列：{ $equation }。
loopy-partizan = 有环的图不能与非公平游戏相加。
tutor-drawn = 从那里起，双方最多都只能逼成平局。
predict-d = 谁也赢不了：平局
confirm-move = 确认走法
clear-picks = 清除
