// Package network holds the test that crosses a network. It makes its own, of Linux's network namespaces.
package network
