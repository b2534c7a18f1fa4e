# Sends the text $2, unless a message with the key $1 has gone out.
grep -qs "^$1 " outbox.txt || echo "$1 $2" >> outbox.txt
