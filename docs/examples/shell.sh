# Helpers for the manual's shell examples. With `make serve` running, source this in the same folder.

SERVER=${SERVER:-http://127.0.0.1:8000}
OPERATOR="Authorization: Bearer ${DUNGEONLOG_OPERATOR_KEY:-$(cat data/operator-key)}"

# pick "['game']['id']" prints that part of the JSON on its input.
pick() { python3 -c "import json, sys; print(json.load(sys.stdin)$1)"; }

# new_game RULESET BODY [CURL_OPTION…] creates a game, and sets GAME to its address.
new_game() {
  NEW=$(curl -s "$SERVER/v1/$1/games" -d "${@:2}")
  GAME=$SERVER/v1/$1/games/$(echo "$NEW" | pick "['game']['id']")
}

# The header of that game's seat N, and of its referee.
seat() { echo "Authorization: Bearer $(echo "$NEW" | pick "['seats'][$1]['token']")"; }
referee() { echo "Authorization: Bearer $(echo "$NEW" | pick "['referee_token']")"; }
