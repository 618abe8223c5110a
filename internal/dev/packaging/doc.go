// Package packaging holds the scripts behind make, and their tests.
package packaging
