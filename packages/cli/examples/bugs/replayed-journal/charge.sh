# Charges order 7, unless a charge with the key $1 has been made.
grep -qs " $1$" ledger.txt || echo "order-7 $1" >> ledger.txt
