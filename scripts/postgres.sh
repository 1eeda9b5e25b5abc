#!/usr/bin/env bash
# A throwaway PostgreSQL on a free loopback port, for the tests and the benchmark.
#   postgres.sh find                 prints the folder of the server's programs, or fails
#   postgres.sh start                prints a new cluster's folder, then its URL
#   postgres.sh restart|crash FOLDER stops it, cleanly or as a crash would, and starts it again
#   postgres.sh stop FOLDER          stops it and removes the folder
set -euo pipefail

initdb=$(command -v initdb || ls /usr/lib/postgresql/*/bin/initdb 2>/dev/null | sort -V | tail -1)
bin=$(dirname "$initdb")

# PostgreSQL will not run as root.
server() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$bin/$1" "${@:2}"); else "$bin/$1" "${@:2}"; fi >/dev/null
}
control() { server pg_ctl -D "$folder/data" -l "$folder/log" "$@"; }

case "${1:-}" in
find) echo "$bin" ;;
start)
  folder=$(mktemp -d /tmp/caselog-postgres-XXXXXX)
  trap 'cat "$folder/log" >&2 || true; rm -rf "$folder"' EXIT
  password=$(od -An -N12 -tx1 /dev/urandom | tr -d ' \n')
  echo "$password" >"$folder/password"
  [ "$(id -u)" != 0 ] || chown -R postgres "$folder"
  server initdb -D "$folder/data" -U caselog --pwfile "$folder/password" -A scram-sha-256 -E UTF8 --no-locale --no-sync
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
  printf '%s\n' "port = $port" "listen_addresses = '127.0.0.1'" "unix_socket_directories = ''" >>"$folder/data/postgresql.conf"
  control start
  trap - EXIT
  printf '%s\n' "$folder" "postgres://caselog:$password@127.0.0.1:$port/postgres"
  ;;
restart) folder=$2 && control restart -m fast ;;
crash) folder=$2 && control restart -m immediate ;;
stop) folder=$2 && control stop -m immediate && rm -rf "$folder" ;;
*) sed -n '2,6s/^# //p' "$0" >&2 && exit 2 ;;
esac
