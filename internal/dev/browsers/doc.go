// Package browsers drives Chromium, Firefox and WebKit alike, for tests of the lobby's pages.
// Its own tests play in Firefox and WebKit, and run under "make browsers". It is for Linux.
package browsers
