package sheet

import "testing"

func TestTextIsNeverAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"Pink": "Pink", "=1+1": "'=1+1", " @SUM(A1)": "' @SUM(A1)", "a;-b": "a;'-b", "Ann-Marie": "Ann-Marie", "\t=1": `\t=1`,
	} {
		if got := Text(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
