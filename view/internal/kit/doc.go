// Package kit is widgets, layout and keys for Fyne. It knows nothing of Pig and has no words of its own.
//
// A Shell fills the window, and a screen is a Page opened on it. Label, Field,
// List, the scroll and the file dialogs are Fyne's own widgets, extended. The
// rest are a Sketch, drawn with a Pen, and each says why Fyne's would not do.
package kit
