## Chomp

chomp-top-row = 上行
chomp-bottom-row = 下行
chomp-left-column = 左列
chomp-right-column = 右列
chomp-eat-all = { $play }，只给对手留下有毒的一格。
chomp-gist-one-line = 巧克力只剩一行或一列，一口就能吃得只剩有毒的一格。
chomp-hint-one-line = 能不能让对手一口也没得咬？
chomp-make-gap = { $play }，让{ $first }恰好比{ $second }多一格：分别是 { $long } 格和 { $short } 格。此后对手每咬一口，你就把这个差距恢复。
chomp-keep-gap = { $first }恰好比{ $second }多一格。先手怎么咬都会破坏这一点，后手总能一口恢复，直到只剩有毒的一格。
chomp-gap-widens = 相差一格时，咬{ $second }会使差距变大。这时把{ $first }也咬掉同样多格。
chomp-gap-closes = 咬{ $first }则会使两者一样长。这时吃掉{ $second }的最后一格。
chomp-gist-gap = { $first }恰好比{ $second }多一格。
chomp-gist-other-gap = 只要一口，就能让{ $first }恰好比{ $second }多一格。
chomp-hint-gap = 比一比{ $first }和{ $second }。两者相差几格时，你总能把差距恢复？
chomp-arms = 这是两条边一样长的细 L 形，一口只能咬到一条边。后手在另一条边上照着咬，就总有棋可走。
chomp-make-arms = { $play }，留下两条边一样长的细 L 形。此后对手咬一条边，你就在另一条边上照着咬。
chomp-gist-arms = 这是两条边一样长的细 L 形。
chomp-gist-near-arms = 只要一口，就能留下两条边一样长的细 L 形。
chomp-hint-arms = 能不能留下一个可以步步模仿对手的形状？
chomp-steal = 由策略窃取可知，完整的长方形是先手必胜。这个证明只说明必胜的一口存在，并不指出是哪一口，要找到它还得靠搜索。
chomp-corner-wins = 设想只吃右下角的 { $corner }。如果留下的是必败态，这就是必胜走法。
chomp-corner-loses = 否则，对手有一口能留下必败态。那一口本来就会连 { $corner } 一起吃掉，所以你第一步就可以直接咬那一口。
chomp-gist-rectangle = 不止一格的完整长方形，总是轮到的一方必胜。
chomp-hint-rectangle = 假设你只吃角上一格。如果对手有妙招应对，你能不能抢先咬那一口？

## Cram

cram-copy = 棋盘旋转 180 度后不变，而且任何骨牌都不会与它的对称位置重叠。所以后手总能在对称位置跟着放，最后一块一定是后手放的。
cram-make-symmetric = { $play }。这样棋盘旋转 180 度后不变，任何骨牌也都不会与它的对称位置重叠，此后对手放一块，你就在对称位置跟着放。
cram-last-domino = { $play }，棋盘上就再也放不下骨牌了。
cram-image = 例如，对手放 { $domino }，就跟着放 { $answer }。棋盘重新变得对称，所以下一块的对称位置也一定空着。
cram-gist-symmetric = 棋盘旋转 180 度后不变，而且任何骨牌都不会与它的对称位置重叠。
cram-gist-nearly-symmetric = 只要放一块骨牌，就能使棋盘旋转 180 度后不变，而且中心再也放不下骨牌。
cram-hint = 能不能把棋盘变得对称，然后照着对手走？

## Tokens on a graph

graph-many = { $first }, …（共 { $n } 个）
graph-and-so-on = 用同样的办法标出 { $vertices }。
graph-value-end = 顶点 { $vertices } 没有出路，SG 值是 0。
graph-value-mex = 从 { $vertices } 能走到的顶点，SG 值为 { $values }，取 mex 得 { $mex }。
graph-label-end = 顶点 { $vertices } 没有出路，轮到谁谁输，标 P。
graph-label-end-misere = 顶点 { $vertices } 没有出路，反常规则下轮到谁谁赢，标 N。
graph-label-n = 从 { $vertices } 能走到 P（{ $arrows }），标 N。
graph-label-p = 从 { $vertices } 出发的箭头全都指向 N，标 P。
graph-label-d = 顶点 { $vertices } 始终标不上：从那里走不到 P，却总能走到没有标记的顶点，对局可以永不结束，所以是平局，标 D。
graph-to-p = { $play }，那里是必败态：对手即使有路可走，也只能走到 N，你又能从 N 走回 P。
graph-on-p = 棋子所在的顶点是必败态：它的箭头全都指向 N，而后手总能从 N 再走到 P。
graph-gist-n = 棋子能沿箭头走到必败态。
graph-gist-p = 棋子不管沿哪个箭头走，都会走到必胜态。
graph-hint-outcomes = 从没有出路的顶点开始，倒着标 P 和 N，再走向 P。
graph-to-zero = { $play }，那里的 SG 值是 0。从 0 走不到 0，而从其他的值总能走回 0。
graph-on-zero = 棋子所在顶点的 SG 值是 0。从 0 走不到 0，而后手从其他的值总能走回 0。
graph-gist-value = 棋子所在顶点的 SG 值是 { $value }。
graph-hint-values = 从没有出路的顶点开始，倒着求出各顶点的 SG 值，再走向 0。
graph-make-even = 每枚棋子相当于一个 Nim 堆，大小是所在顶点的 SG 值。{ $play }，它们的异或和就变成 0。
graph-even = 每枚棋子相当于一个 Nim 堆，大小是所在顶点的 SG 值，而它们的异或和是 0。先手怎么走都会改变它，后手总能把它恢复为 0。
graph-sum = 各枚棋子所在顶点的 SG 值，异或起来是 { $terms } = { $value }。
graph-find-slide = 要抵消它，得让某枚棋子走到值为“自己的值 ⊕ { $total }”的顶点。对 { $from } 上的棋子来说，就是 { $value } ⊕ { $total } = { $target }，正好是 { $to } 的值。
graph-gist-sum = 各枚棋子 SG 值的异或和是 { $value }。
graph-hint-sum = 从没有出路的顶点开始，倒着求出各顶点的 SG 值，再让各枚棋子 SG 值的异或和变成 0。

## Positions in which play may never end

loopy-gist-n = 有一步能走到必败态，所以轮到的一方必胜。
loopy-gist-p = 每一步都通向必胜态，所以轮到的一方连平局也守不住。
loopy-gist-d = 没有一步能走到必败态，但有一步能保持平局：双方都可以永远不输。
loopy-hint = 从无路可走的局面倒着做标记，再走向最早标出的那个必败态。
loopy-holds-out = 只要胜方每次都选最快的赢法，对局最多 { $n } 步就会结束。
loopy-keep-draw = { $play }，保持平局。没有一步能走到必败态，但谁也不会被迫把必胜态留给对手，所以只要双方不出错，对局就永不结束。
loopy-win-in = { $play }，留下必败态，而且赢得最快：双方合计最多 { $n } 步，对局就会结束。
loopy-win = { $play }，留下必败态。每次都要走向最早标出的那个必败态，否则可能一直绕圈。
loopy-no-progress = 如果改为{ $play }，虽然仍是胜势，却毫无进展：离终局反而更远了。
loopy-ends = 有环时，要对整个局面做逆向分析：先把无路可走的局面标为 P。
loopy-ends-misere = 有环时，要对整个局面做逆向分析：反常规则下，先把无路可走的局面标为 N。
loopy-method = 能走到 P 的标 N，只能走到 N 的标 P，始终标不上的就是平局，标 D。
loopy-moves = 各种走法及其在双方都不出错时的结果，好的在前：
loopy-move = { $play }，留下 { $letter } 局面，{ $result }。
loopy-result-wins-in = 共 { $n } 步就能获胜
loopy-result-idle = 没有进展（共 { $n } 步才能获胜）
loopy-caption-length = 共 { $n } 步结束
loopy-caption-idle = 但没有进展，共 { $n } 步才结束
loopy-result-wins = 保持胜势
loopy-result-draws = 保持平局
loopy-result-loses-in = 共 { $n } 步后落败
loopy-result-loses = 必败

## Hackenbush

hackenbush-stalk = 绿色的链砍一刀，能变成任何更短的链，所以这条链就是大小为 { $value } 的 Nim 堆。
hackenbush-trunk = 只有一条边连着地面。
hackenbush-fell = { $play }，对手就无边可砍了。
hackenbush-hint-fell = 能不能一刀把整个图形砍倒？
hackenbush-value = 用冒号原理和融合原理把图形化成链，可得它的 SG 值是 { $value }。
hackenbush-make-even = 这个图形可以化成若干条链，也就是若干个 Nim 堆，异或和是 { $value }。{ $play }，异或和就变成 0。
hackenbush-even = 这个图形可以化成若干条链，也就是若干个 Nim 堆，异或和是 0。先手怎么砍都会改变它，后手总能把它恢复为 0。
hackenbush-gist = 这个图形相当于大小为 { $value } 的 Nim 堆。
hackenbush-hint = 从树梢往下算：每条边的值是上方各分支的异或和再加 1。找出使地面处异或和为 0 的那一刀。
hackenbush-fusion = 融合原理：把每个环捏成一个点，SG 值不变。这样得到 { $n } 个自环。
hackenbush-loops = 自环的值是 1，和单独一条边一样，所以可以换成一条边。
hackenbush-colon = 冒号原理：交于一点的几根树枝，可以换成一条链，链长是它们的异或和。
hackenbush-fork = 在 { $point } 号点，链长是 { $sum }；算上下面的边 { $edge } 再加 1，得 { $value }。
hackenbush-other-forks = 其余的分叉照此处理。
hackenbush-ground = 立在地面上的每条链都是一个 Nim 堆：{ $sum }。
hackenbush-ground-stalk = 地面上是一条长为 { $sum } 的链，所以 SG 值是 { $sum }。
hackenbush-choose-plant = 像 Nim 那样找该砍哪里：从边 { $edge } 长出的那一枝，值要从 { $value } 变成 { $value } ⊕ { $total } = { $target }。
hackenbush-climb = 沿着它往上，每过一条边就减 1：{ $point } 号点上方的值应为 { $needed }。
hackenbush-choose-branch = 那里其余部分的值是 { $others }，所以边 { $edge } 那一枝要变成 { $needed } ⊕ { $others } = { $target }。
hackenbush-climb-on = 此后每遇到一个分叉，都照此往上找。
hackenbush-cut-branch = 砍断边 { $edge }，这一枝就全没了。
hackenbush-cut-above = 所以这一枝留下 { $n } 条边，砍断紧接着的边 { $edge }。
hackenbush-cut-cycle = 融合原理没说该砍环上的哪条边，只能逐条去试。砍断边 { $edge } 后，那里剩下的值是 { $sum }。
hackenbush-cut-ground-cycle = 融合原理没说该砍环上的哪条边，只能逐条去试。砍断边 { $edge } 后，地面上剩下的值是 { $sum }。
hackenbush-spare = 这条链只有{ $player }能砍，相当于{ $player }多出 { $n } 步，所以值是 { $value }。
hackenbush-berlekamp = 从地面往上数，第一次变色之前每条边算 1，此后每条边是下面那条的一半。蓝色加，红色减：{ $terms } = { $value }。
