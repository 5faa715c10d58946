graph-shaded-end = 带底色的局面无路可走，所以标为 { $label }。
graph-shaded-mex = 带底色的局面能走到的值有 { $values }，没出现的最小值是 { $value }。
graph-shaded-n = 带底色的局面能走到圈出的必败态，所以是 N。
graph-shaded-p = 带底色的局面只能走到必胜态，所以是 P。
graph-shaded-d = 带底色的局面走不到 P，但也不必走到 N：平局。
