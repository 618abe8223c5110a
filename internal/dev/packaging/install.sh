#!/bin/sh
# Puts a built pig, its man page, menu entry, icon and completions under a prefix: install.sh BINARY PREFIX [STAGING].
set -eu
binary=$1 prefix=$2 root=${3:-}$2
here=$(dirname "$0")

put() { mkdir -p "$(dirname "$root/$1")" && cat >"$root/$1" && chmod 644 "$root/$1"; }

mkdir -p "$root/bin"
install -m 755 "$binary" "$root/bin/pig"
"$binary" completion bash | put share/bash-completion/completions/pig
# zsh looks in site-functions under /usr/local and /usr, except that Debian's has a folder for packages.
zsh=share/zsh/site-functions
if [ "$prefix" = /usr ] && [ -e /etc/debian_version ]; then zsh=share/zsh/vendor-completions; fi
"$binary" completion zsh | put $zsh/_pig
case $prefix in
/usr | /usr/local) ;;
*) echo "For completion in zsh, put this in ~/.zshrc before compinit: fpath+=(\"$prefix/$zsh\")" ;;
esac
# Under /usr, the package bsdgames owns pig.6.gz. man finds a page with a longer section too.
section=6
if [ "$prefix" = /usr ]; then section=6dice; fi
sh "$here/manpage.sh" "$binary" | gzip -9n | put share/man/man6/pig.$section.gz
"$binary" completion fish | put share/fish/vendor_completions.d/pig.fish
if [ "$(uname)" = Linux ]; then
	put share/icons/hicolor/scalable/apps/pig.svg <"$here/../../../assets/icon.svg"
	# The whole path, since a menu's PATH often lacks ~/.local/bin.
	{ grep -v '^Exec=' "$here/pig.desktop" && printf 'Exec="%s/bin/pig"\n' "$prefix"; } | put share/applications/pig.desktop
fi
