#!/bin/sh
# Prints the man page, made from a built pig's own help so that the two agree: manpage.sh BINARY.
set -eu
pig=$1

verbatim() { echo .nf && sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/^/\\\&/' && echo .fi; }
# The default data folder in the help would be that of whoever builds the package.
help() { "$pig" "$@" --help | sed 's/ (default "\/.*")$//' | verbatim; }

cat <<END
.TH PIG 6 "" "$("$pig" --version)" Games
.SH NAME
pig \\- the dice game: roll for more, or hold to bank
.SH DESCRIPTION
END
help
echo .SH COMMANDS
"$pig" __complete "" 2>/dev/null | cut -f 1 | grep -vxE ':.*|help|completion' | while read -r command; do
	echo ".SS pig $command"
	help "$command"
done
cat <<'END'
.SH FILES
.TP
.I ~/.local/share/pig
Saved games, settings, records and the log, on Linux.
END
