// Package learn explains moves by perfect play: reviews, reasons, lessons,
// practice and progress, for the window, the page and the commands alike.
// Its chances of winning run from 0 to 1.
package learn
