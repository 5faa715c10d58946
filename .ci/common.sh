# shellcheck shell=bash
# What the scripts in this folder share: packages, a display, and waiting.

scratch=$(mktemp -d)
# The processes to stop at the end.
started=()

stop_all() {
  kill "${started[@]}" 2>/dev/null || true
  wait
  rm -rf "$scratch"
}
trap stop_all EXIT

# On Debian or Ubuntu.
install_packages() {
  if dpkg -s "$@" >/dev/null 2>&1; then return; fi
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  DEBIAN_FRONTEND=noninteractive "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

# Runs the command until it succeeds, for about a minute.
eventually() {
  for _ in {1..300}; do
    if "$@" >/dev/null 2>&1; then return; fi
    sleep 0.2
  done
  echo "gave up waiting for: $*" >&2
  return 1
}

# The arguments are Xvfb's.
# shellcheck disable=SC2120
start_display() {
  rm -f "$scratch/display"
  Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1280x800x24 "$@" 3>"$scratch/display" 2>/dev/null &
  started+=($!)
  eventually test -s "$scratch/display"
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
}
