// Package desktop wires the window together. It is the only package that
// needs C and OpenGL, and without cgo it is one message.
package desktop
