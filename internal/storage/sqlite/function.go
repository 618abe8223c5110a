package sqlite

import (
	values "database/sql/driver"

	driver "modernc.org/sqlite"
)

// DefineFunction gives SQL a function from text to text, for a migration that needs
// Go's help. Any other value it leaves as it is. Call it from init, once for a name.
func DefineFunction(name string, convert func(string) string) {
	driver.MustRegisterDeterministicScalarFunction(name, 1, func(_ *driver.FunctionContext, arguments []values.Value) (values.Value, error) {
		if text, isText := arguments[0].(string); isText {
			return convert(text), nil
		}
		return arguments[0], nil
	})
}
