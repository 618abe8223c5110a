package record

import (
	"flag"
	"os"
	"strings"
	"testing"

	rt "pig/internal/dev/recordtest"
	"pig/model"
)

func TestMain(m *testing.M) {
	rt.Must(0, flag.Set("rapid.seed", "4502"))
	os.Exit(m.Run())
}

func readText(text string) ([]Game, error) { return Read("f", strings.NewReader(text)) }

func wire(game model.Record) string {
	text, _, err := Wire(game)
	return string(rt.Must(text, err))
}
