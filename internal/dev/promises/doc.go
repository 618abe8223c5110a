// Package promises tests that what a release offered keeps working: its exported
// Go names, and the settings that it stored. Each database is tested beside its schema.
//
// testdata has a folder for each release, so the tests need no history. After a
// release, make its folder, put a settings.json from its program there, and record its names:
//
//	go test ./internal/dev/promises -run Names -record VERSION -from PATH/TO/ITS/SOURCE
package promises
