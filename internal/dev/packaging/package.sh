#!/bin/sh
# Builds the packages that this system can into dist/.
set -eu
here=internal/dev/packaging arch=$(go env GOARCH)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
rm -rf dist && mkdir dist
dist=$PWD/dist

# build OUTPUT [LINKER FLAGS]
build() { go build -trimpath -ldflags "-s -w ${2:-}" -o "$1" .; }

# folder NAME makes a folder with what every package carries.
folder() {
	mkdir -p "$work/$1"
	cp -R README.md CHANGELOG.md docs "$dist/THIRD-PARTY-NOTICES.txt" "$work/$1"
}

archive() { tar -C "$work" --owner=0 --group=0 -czf "$dist/$1.tar.gz" "$1"; }

linux_archive() {
	name=pig-$version-linux-$arch
	folder "$name"
	cp "$work/pig" "$here/pig.desktop" "$work/$name"
	cp assets/icon.svg "$work/$name/pig.svg"
	archive "$name"
}

server_archive() {
	name=pig-server-$version-linux-$arch
	folder "$name"
	(export CGO_ENABLED=0 && build "$work/$name/pig")
	archive "$name"
}

deb() {
	root=$work/debian/pig
	sh "$here/install.sh" "$work/pig" /usr "$root"
	folder debian/pig/usr/share/doc/pig
	{ printf 'Pig is copyright its developers.\n\n' && cat "$dist/THIRD-PARTY-NOTICES.txt"; } >"$root/usr/share/doc/pig/copyright"
	rm "$root/usr/share/doc/pig/THIRD-PARTY-NOTICES.txt"
	mkdir "$root/DEBIAN" && touch "$work/debian/control"
	linked=$(cd "$work" && dpkg-shlibdeps -O debian/pig/usr/bin/pig 2>"$work/shlibdeps.log") || { cat "$work/shlibdeps.log" >&2 && exit 1; }
	# GLFW loads the last four only once it runs, where dpkg-shlibdeps cannot see it.
	cat >"$root/DEBIAN/control" <<-END
		Package: pig
		Version: $version
		Architecture: $(dpkg --print-architecture)
		Maintainer: The Pig developers <pig@example.invalid>
		Installed-Size: $(du -sk "$root/usr" | cut -f1)
		Depends: ${linked#shlibs:Depends=}, libxcursor1, libxi6, libxinerama1, libxrandr2
		Recommends: xdg-utils, zenity | kdialog | x11-utils
		Section: games
		Priority: optional
		Description: dice game of pushing your luck
		 Race the computer or a friend to 100. Learn from an exact coach and review,
		 or host games for a whole class in their browsers.
	END
	dpkg-deb --root-owner-group --build "$root" "$dist" >/dev/null
}

windows_zip() (
	name=pig-$version-windows-amd64
	folder "$name"
	# Go links the icon from a file beside main.go, so this builds in a copy and the checkout stays clean.
	mkdir "$work/source" "$work/$name/console"
	tar -c --exclude node_modules go.mod go.sum main.go ai assets controller internal model netlog view | tar -x -C "$work/source"
	go run "./$here/icon" >"$work/icon.png"
	cd "$work/source"
	go run github.com/tc-hib/go-winres@v0.3.3 simply --arch amd64 --icon ../icon.png --manifest gui \
		--product-name Pig --file-description Pig --product-version "$version" --file-version "$version"
	export CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
	build "../$name/Pig.exe" "-H windowsgui"
	build "../$name/console/pig.exe" # in a folder of its own, as Windows cannot tell pig.exe from Pig.exe
	cd .. && zip -qr "$dist/$name.zip" "$name"
)

mac_app() {
	name=pig-$version-macos-$arch
	folder "$name"
	app=$work/$name/Pig.app/Contents
	mkdir -p "$app/MacOS" "$app/Resources" "$work/pig.iconset"
	cp "$work/pig" "$app/MacOS/pig"
	sed -e "s/VERSION/$version/" -e "s/OLDEST/$MACOSX_DEPLOYMENT_TARGET/" "$here/Info.plist" >"$app/Info.plist"
	for size in 16 32 128 256 512; do
		go run "./$here/icon" -side $size >"$work/pig.iconset/icon_${size}x$size.png"
		go run "./$here/icon" -side $((size * 2)) >"$work/pig.iconset/icon_${size}x$size@2x.png"
	done
	iconutil -c icns -o "$app/Resources/pig.icns" "$work/pig.iconset"
	codesign --force --sign - "$work/$name/Pig.app"
	ditto -c -k --keepParent "$work/$name" "$dist/$name.zip"
}

if [ "$(uname)" = Darwin ]; then
	# Otherwise the app needs a macOS as new as the builder's. 12 is the oldest that Go supports.
	export MACOSX_DEPLOYMENT_TARGET="${MACOSX_DEPLOYMENT_TARGET:-12.0}"
	# As flags too, since Go's build cache does not see the variable.
	export CGO_CFLAGS="-O2 -mmacosx-version-min=$MACOSX_DEPLOYMENT_TARGET" CGO_LDFLAGS="-mmacosx-version-min=$MACOSX_DEPLOYMENT_TARGET"
fi
sh "$here/notices.sh" >"$dist/THIRD-PARTY-NOTICES.txt"
(export CGO_ENABLED=1 && build "$work/pig")
version=$("$work/pig" --version | cut -d " " -f 2)
if [ "$(uname)" = Darwin ]; then
	mac_app
	checksum="shasum -a 256"
else
	linux_archive
	server_archive
	deb
	windows_zip
	checksum=sha256sum
fi
(cd dist && $checksum -- * >"$work/SHA256SUMS" && mv "$work/SHA256SUMS" .)
ls -1 dist
