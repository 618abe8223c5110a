#!/bin/sh
# Installs the system packages that a job lacks: needs.sh build|test|browsers|package.
# Outside Debian and Ubuntu it names them instead.
set -eu

build="gcc libc6-dev pkg-config libgl-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev libasound2-dev libgl1-mesa-dri"
case "$1" in
build) wanted=$build programs="cc" ;;
test) wanted="$build xvfb xdotool iproute2 fonts-dejavu-core fonts-noto-core" programs="cc chromium node npm" ;;
browsers) wanted="gcc libc6-dev xvfb webkit2gtk-driver fonts-dejavu-core" programs="cc firefox WebKitWebDriver Xvfb" ;;
package) wanted="$build dpkg-dev gcc-mingw-w64-x86-64 zip" programs="cc zip" ;;
*) echo "usage: $0 build|test|browsers|package" >&2 && exit 2 ;;
esac

has() { command -v "$1" >/dev/null 2>&1; }

# Go comes first, as the system's package is often too old. From 1.21 on, it may fetch the version in go.mod by itself.
oldest=$(sed -n 's/^go 1\.\([0-9]*\).*/\1/p' go.mod)
get_go="Get it from https://go.dev/dl/ (or with brew install go, or snap install go --classic), and put its bin folder first on PATH."
has go || { echo "Pig needs Go 1.$oldest or later, and there is no go on PATH. $get_go" >&2 && exit 1; }
found=$(go version 2>/dev/null || (cd / && go version))
minor=$(echo "$found" | sed -n 's/.* go1\.\([0-9]*\).*/\1/p')
[ "${minor:-0}" -ge "$oldest" ] || { echo "Pig needs Go 1.$oldest or later, and this is $found. $get_go" >&2 && exit 1; }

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
if [ "$1" = browsers ]; then
	has firefox-esr || has firefox || missing="$missing firefox-esr"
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
