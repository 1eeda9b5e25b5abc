# Read before each `sh` block of the manual. It stands in for the reader and for their terminal.
set -eo pipefail

caselog() {
  if [ "$1" = serve ]; then serve "$@"; else node "$DOCS_BIN" "$@"; fi
}

# A reader would leave it running, and copy what it prints into a second terminal.
serve() {
  if [[ " $* " != *" --port "* ]]; then set -- "$@" --port "$DOCS_PORT"; fi
  if [ -f .served ]; then
    kill "$SERVER"
    while command curl --silent --output /dev/null "$URL"; do sleep 0.1; done
  fi
  : >.served.json
  node "$DOCS_BIN" "$@" --json >.served.json &
  until [ -s .served.json ]; do
    kill -0 $!
    sleep 0.1
  done
  node -p "const { url, token, trial } = require('./.served.json'); \`SERVER=$! URL=\${url} TOKEN=\${token} TRIAL=\${trial}\`" >.served
  # shellcheck source=/dev/null
  . ./.served
}

curl() { command curl --fail "$@"; }

# Neither may fetch anything.
npx() {
  case "$1" in
  caselog) "$@" ;;
  tsx) (cd "$DOCS_ROOT" && "node_modules/.bin/tsx" "${@:2}") ;;
  *) echo "npx $1 would install a package. Mark the block as not run." >&2 && return 1 ;;
  esac
}
npm() {
  echo "npm $1 is not run here. Give it a block of its own, or mark the block as not run." >&2
  return 1
}

# shellcheck source=/dev/null
if [ -f .served ]; then . ./.served; fi
