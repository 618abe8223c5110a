// Package e2e tests the built program from outside: its real window under
// Xvfb, its standard error, and the direction of its imports.
package e2e
