// Package promises tests that the settings which a release stored open whole in
// later ones. Each database is tested beside its schema.
//
// testdata has a folder for each release, with a settings.json from its program.
package promises
