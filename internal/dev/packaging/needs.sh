#!/bin/sh
# Installs the system packages that a job lacks: needs.sh build|test|package.
# Outside Debian and Ubuntu it names them instead.
set -eu

build="gcc libc6-dev pkg-config libgl-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev libasound2-dev libgl1-mesa-dri"
case "$1" in
build) wanted=$build programs="cc" ;;
test) wanted="$build xvfb xdotool" programs="cc chromium node npm" ;;
package) wanted="$build dpkg-dev gcc-mingw-w64-x86-64 zip" programs="cc zip" ;;
*) echo "usage: $0 build|test|package" >&2 && exit 2 ;;
esac

has() { command -v "$1" >/dev/null 2>&1; }

if ! has dpkg-query || ! has apt-get; then
	lacking=
	for program in $programs; do has "$program" || lacking="$lacking $program"; done
	if [ "$(uname)" = Linux ] && ! pkg-config --exists gl x11 xcursor xrandr xinerama xi xxf86vm alsa 2>/dev/null; then
		lacking="$lacking pkg-config and the headers for OpenGL, X11 (Xcursor, Xrandr, Xinerama, Xi, Xxf86vm) and ALSA"
	fi
	[ -z "$lacking" ] && exit 0
	echo "Pig needs:$lacking. On Debian the packages are: $wanted" >&2
	exit 1
fi

missing=
for package in $wanted; do
	dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
if [ "$1" = test ]; then # these may well come from elsewhere
	has chromium || has chromium-browser || has google-chrome || missing="$missing chromium"
	has npm || missing="$missing npm"
fi
[ -z "$missing" ] && exit 0

sudo=
if [ "$(id -u)" != 0 ]; then
	has sudo || { echo "Pig needs these packages. As root, run: apt-get install$missing" >&2 && exit 1; }
	sudo=sudo
fi
echo "Installing the system packages that Pig needs${sudo:+, with sudo}:$missing"
$sudo apt-get update -qq || echo "Some package lists could not be updated; going on with those at hand." >&2
# shellcheck disable=SC2086 # a list of words
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
