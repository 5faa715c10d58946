subject-game-description = Exercises in one game, which grow harder as you get them right.
subject-mixed = Mixed games
subject-mixed-description = Each exercise is from another game, and more games join as the level rises.
subject-sums = Sums of games
subject-sums-description = Two or three different games side by side, to be worked out by their Grundy values.
