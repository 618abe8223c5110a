package sheet

import "testing"

func TestTextIsNeverAFormula(t *testing.T) {
	for _, c := range [][2]string{
		{"Pink", "Pink"}, {"=1+1", "'=1+1"}, {" @SUM(A1)", "' @SUM(A1)"}, {"a;-b", "a;'-b"}, {"Pink-Teal", "Pink-Teal"}, {"\t=1", `\t=1`},
	} {
		text, want := c[0], c[1]
		if got := Text(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
