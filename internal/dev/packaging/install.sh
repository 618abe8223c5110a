#!/bin/sh
# Puts a built pig, its menu entry, icon and completions under a prefix: install.sh BINARY PREFIX [STAGING].
set -eu
binary=$1 prefix=$2 root=${3:-}$2
here=$(dirname "$0")

put() { mkdir -p "$(dirname "$root/$1")" && cat >"$root/$1" && chmod 644 "$root/$1"; }

mkdir -p "$root/bin"
install -m 755 "$binary" "$root/bin/pig"
"$binary" completion bash | put share/bash-completion/completions/pig
"$binary" completion zsh | put share/zsh/vendor-completions/_pig
"$binary" completion fish | put share/fish/vendor_completions.d/pig.fish
if [ "$(uname)" = Linux ]; then
	put share/icons/hicolor/scalable/apps/pig.svg <"$here/../../../assets/icon.svg"
	# The whole path, since a menu's PATH often lacks ~/.local/bin.
	{ grep -v '^Exec=' "$here/pig.desktop" && printf 'Exec="%s/bin/pig"\n' "$prefix"; } | put share/applications/pig.desktop
fi
