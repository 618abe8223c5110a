#!/bin/sh
# Prints the licence of everything of others' that is built into Pig, on any system.
set -eu

notice() {
	printf '\n\n======== %s ========\n\n' "$1"
	cat "$2"
}

echo "Pig is built with the following work by others."
echo "The emoji font in Fyne is copyright 2016 Adobe Systems Incorporated, with art supplied by EmojiOne (http://emojione.com) under CC BY 4.0."
# Debian's and Homebrew's Go keep their licence elsewhere. The Go project's modules carry the same text.
licence=$(go env GOROOT)/LICENSE
[ -f "$licence" ] || licence=$(go list -f '{{.Module.Dir}}' golang.org/x/text/language)/LICENSE
notice "Go" "$licence"
for system in linux windows darwin; do
	CGO_ENABLED=1 GOOS=$system go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' .
done | sort -u | while read -r module folder; do
	# Deeper files cover what a module carries inside, such as Fyne's fonts and GLFW.
	files=$(find "$folder" -type f \( -iname 'licen[cs]e*' -o -iname '*-licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -iname 'unlicense*' \) \
		! -name '*.go' ! -path '*/testdata/*' | sort)
	[ -n "$files" ] || { echo "no licence found for $module" >&2 && exit 1; }
	echo "$files" | while read -r file; do notice "$module: ${file#"$folder"/}" "$file"; done
done
