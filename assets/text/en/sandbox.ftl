gallery-title = Choose a game
gallery-this-game = This game
add-game = Add a game
players-summary = { $starter } · { $opponent }
show-reason = Show the reason
the-idea = The idea: { $idea }
history-start = The first position
history-move = Move { $n }. { $name }: { $play }
history-help = Each move adds its picture here.
play-again = Play again
another-game = Another game
winning-at-start = Winning at the start: { $name }
graph-help = Point at a card to light its moves. Scroll to zoom.
graph-larger = Zoom in
graph-smaller = Zoom out
graph-whole = Fit
unfold-list = { $n ->
    [one] Show it ›
   *[other] Show all { $n } ›
  }
unfold-steps = How the value is found: show steps 1 to { $n } ›
