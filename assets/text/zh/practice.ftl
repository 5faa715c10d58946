subject-game-description = 只练一种游戏，答对越多，题目越难。
subject-mixed = 混合游戏
subject-mixed-description = 每道题换一种游戏，级别越高，游戏的种类越多。
subject-sums = 游戏的和
subject-sums-description = 两三个不同的游戏摆在一起，用 SG 值来求解。
