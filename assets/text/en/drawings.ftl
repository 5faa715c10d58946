graph-shaded-end = The shaded position has no move, so it gets { $label }.
graph-shaded-mex = The shaded position can move to the values { $values }. The least that is missing is { $value }.
graph-shaded-n = The shaded position can move to the ringed P-position, so it is N.
graph-shaded-p = The shaded position can move only to N-positions, so it is P.
graph-shaded-d = The shaded position has no move to P, but need not move to N: a draw.
