package class

import (
	"encoding"
	"reflect"
	"testing"
)

// Events are stored as JSON, so a field without a tag would change the format if it were renamed.
func TestEveryStoredFieldHasATag(t *testing.T) {
	var check func(reflect.Type)
	check = func(shape reflect.Type) {
		if shape.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
			return
		}
		switch shape.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array:
			check(shape.Elem())
		case reflect.Struct:
			for field := range shape.Fields() {
				if !field.Anonymous && field.Tag.Get("json") == "" {
					t.Errorf("%v.%s has no tag", shape, field.Name)
				}
				check(field.Type)
			}
		default:
		}
	}
	for _, example := range kinds {
		check(reflect.TypeOf(example))
	}
}
