# shellcheck shell=bash disable=SC2154
# What .ci/wine does with the program once it is built. The folder's name is one that a school in China might use.

documents="$WINEPREFIX/drive_c/我的 文档"
windows_documents='C:\我的 文档'
pictures=$folder/pictures
rm -rf "$pictures"
mkdir -p "$documents" "$pictures"
cp "$folder/$target/debug/lastmove.exe" "$documents"
cp tests/fixtures/lesson-1.ron "$documents/课程.ron"
x86_64-w64-mingw32-gcc .ci/wine-support/contestant.c -o "$documents/contestant.exe"
cd "$documents" || exit
unset LASTMOVE_HOME

# expect STATUS TEXT ARGUMENT...: the program ends with that status, and has printed the text.
expect() {
  local status=0
  wine lastmove.exe "${@:3}" >"$scratch/printed" 2>&1 || status=$?
  if ((status != $1)) || [[ $(<"$scratch/printed") != *"$2"* ]]; then
    echo "lastmove ${*:3}: status $status, where $1 and “$2” were expected" >&2
    cat "$scratch/printed" >&2
    return 1
  fi
}

check_commands() {
  expect 0 必胜 solve --lang zh "尼姆 3 4 5"
  expect 0 '"outcome":"P"' solve --json "wythoff 3 5"
  expect 0 '"outcome":"N"' solve --json --outcome "domineering 7x7"
  expect 2 nim solve --lang zh "nmi 3"
  expect 3 unknown solve --lang en --max-seconds 1 "domineering 12x12"

  expect 0 "ok class-nim" check
  expect 0 "ok every-step" check "$windows_documents\\课程.ron"
  echo 'Lesson(format: 1' >坏.ron
  expect 1 坏.ron: check 坏.ron

  # As Notepad saved it before UTF-8 became its default.
  printf '// 每次最多取一半\r\nfn moves(n) { for k in 1..=n / 2 { leave(n - k); } }\r\n' | iconv -t GBK >规则.rhai
  expect 0 '"outcome":"P"' solve --json "rule($windows_documents\\规则.rhai) 7"

  expect 0 "" worksheet --lang zh --seed 1 --title 第一周 -o 练习.pdf nim
  pdftotext 练习.pdf - | grep -F 第一周 >/dev/null
  pdftoppm -png -r 60 -singlefile 练习-key.pdf "$pictures/worksheet-key"

  expect 0 "16 positions" judge --lang en nim --heaps 2 --to 3 -- '.\contestant.exe'
  expect 1 crashes judge --lang en nim --heaps 2 --to 3 -- '.\contestant.exe' crash
}

open_window() {
  wine lastmove.exe "$@" &
  window_process=$!
  eventually xdotool search --onlyvisible --name 'Last Move' windowactivate --sync
  sleep 5
  # The screen is too low for the usual window and its title bar.
  xprop -id "$(xdotool getactivewindow)" _NET_WM_STATE | grep MAXIMIZED_VERT >/dev/null
}

# It must end by itself, and well.
close_window() {
  xdotool key alt+F4
  wait "$window_process"
}

take_picture() {
  import -window root "$pictures/$1.png"
  # A window that drew nothing has a handful of colours.
  (($(identify -format %k "$pictures/$1.png") > 200))
}

is_stored() {
  grep -rqF -- "$1" "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/lastmove
}

# answer_dialog KEY TITLE PATH: the key opens the system's dialog, and the path is typed into it.
answer_dialog() {
  xdotool key "$1"
  eventually xdotool search --onlyvisible --name "$2" windowactivate --sync
  sleep 2
  xdotool key Home shift+End type --delay 60 "$3"
  take_picture "dialog-$1"
  xdotool key Return sleep 2
}

check_progress() {
  open_window --lang zh 课程.ron
  eventually is_stored 'at: "read"'
  xdotool key Next
  eventually is_stored 'at: "predict"'
  close_window

  # The lesson must open where it was left, for this key to reach the third step.
  open_window --lang zh 课程.ron
  take_picture lesson
  xdotool key Next
  eventually is_stored 'at: "move"'
  close_window
}

check_save_and_open() {
  open_window --lang en play kayles 17
  answer_dialog ctrl+s '^Save' 'C:\game.ron'
  eventually grep -q 'kayles 17' "$WINEPREFIX/drive_c/game.ron"
  close_window

  sed -i 's/kayles 17/kayles 19/' "$WINEPREFIX/drive_c/game.ron"
  open_window --lang en
  answer_dialog ctrl+o '^Open' 'C:\game.ron'
  eventually is_stored 'kayles 19'
  take_picture opened
  close_window
}

# A school's machine with no graphics driver has no usable OpenGL.
check_without_opengl() {
  start_desktop -extension GLX
  open_window --lang zh
  take_picture without-opengl
  close_window
}

check_commands
check_progress
check_save_and_open
check_without_opengl
echo "wine: the commands and the window work; the pictures are in $pictures"
